import '@mantine/schedule/styles.css';
import { DayView, MonthView, WeekView, type ScheduleEventData } from '@mantine/schedule';
import 'dayjs/locale/fr';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays } from '#domain/platform/calendar-date.ts';
import { minutesBetween, wallTimeIn } from '#domain/platform/wall-clock.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import { BOOKING_STEP_MINUTES } from '#domain/visits/limits.ts';
import { colourOf, personName, visitName } from '../schedule/labels.ts';
import type { Slot } from '../schedule/use-booking.ts';
import { useVisitActs } from '../schedule/use-visit-dialogs.ts';
import classes from './calendar.module.css';

interface CalendarGridProps {
  view: 'day' | 'week' | 'month';
  date: string;
  timeZone: string;
  encounters: Encounter[];
  onOpen: (encounterId: string) => void;
  onMove: (encounter: Encounter, slot: Slot) => void;
  /** Absent for someone who may not book. */
  onAdd?: (slot: Slot) => void;
}

const USUAL_HOURS = { first: 7, last: 18 };

const toWallTime = (text: string): string => text.slice(0, 16).replace(' ', 'T');

function slotOf(start: string, end?: string): Slot {
  const from = toWallTime(start);
  return {
    date: from.slice(0, 10),
    time: from.slice(11),
    minutes: end ? minutesBetween(from, toWallTime(end)) : undefined,
  };
}

/** The clinic's usual day, widened to hold every booking. */
function hoursFor(booked: Encounter[]): { startTime: string; endTime: string } {
  const isOvernight = booked.some(({ start, end }) => start?.slice(0, 10) !== end?.slice(0, 10));
  const hours = booked.flatMap(({ start, end }) => [start, end].map((time) => Number(time?.slice(11, 13))));
  const [first, last] = isOvernight
    ? [0, 23]
    : [Math.min(USUAL_HOURS.first, ...hours), Math.max(USUAL_HOURS.last, ...hours)];
  return { startTime: `${String(first).padStart(2, '0')}:00:00`, endTime: `${last}:59:59` };
}

/** Times are given as they read on the site's clocks, so the browser's own time zone plays no part. */
export default function CalendarGrid({
  view,
  date,
  timeZone,
  encounters,
  onOpen,
  onMove,
  onAdd,
}: CalendarGridProps): ReactNode {
  const { t, i18n } = useTranslation('schedule');
  const { t: own } = useTranslation('calendar');
  const actsOn = useVisitActs();
  const isTimed = ({ start, dueDate }: Encounter): boolean => start?.slice(0, 10) === dueDate;
  const events = encounters.map((encounter): ScheduleEventData => {
    const { encounterId, start, end, dueDate, state } = encounter;
    const day = dueDate ?? date;
    const mark = state === 'scheduled' ? !start && own('toBook') : t(`status.${state}`);
    return {
      id: encounterId,
      title: [personName(encounter, t), visitName(encounter, t), mark].filter(Boolean).join(' · '),
      start: isTimed(encounter) ? `${start?.replace('T', ' ')}:00` : `${day} 00:00:00`,
      end: isTimed(encounter) ? `${end?.replace('T', ' ')}:00` : `${addDays(day, 1)} 00:00:00`,
      color: colourOf(encounter),
    };
  });
  const movable = (id: string | number): Encounter | undefined =>
    encounters.find((one) => one.encounterId === id && one.state === 'scheduled' && actsOn(one).mayBook);
  const move = ({
    eventId,
    newStart,
    newEnd,
  }: {
    eventId: string | number;
    newStart: string;
    newEnd: string;
  }): void => {
    const encounter = movable(eventId);
    if (encounter) onMove(encounter, isTimed(encounter) ? slotOf(newStart, newEnd) : { date: newStart.slice(0, 10) });
  };
  const common = {
    className: classes.grid,
    date,
    events,
    locale: i18n.language === 'fr' ? 'fr' : 'en',
    labels: {
      allDay: own('allDay'),
      timeSlot: own('timeSlot'),
      weekday: own('weekday'),
      week: own('view.week'),
      more: own('moreLabel'),
      moreLabel: (count: number) => own('more', { count }),
    },
    withHeader: false,
    withEventsDragAndDrop: true,
    canDragEvent: ({ id }: ScheduleEventData) => movable(id) !== undefined,
    onEventDrop: move,
    onEventClick: ({ id }: ScheduleEventData) => onOpen(String(id)),
  };
  if (view === 'month')
    return (
      <MonthView
        {...common}
        weekendDays={[]}
        maxEventsPerDay={3}
        onDayClick={(day) => onAdd?.({ date: day.slice(0, 10) })}
      />
    );
  const timed = {
    ...common,
    // A quarter of an hour would be too small to hit.
    intervalMinutes: 2 * BOOKING_STEP_MINUTES,
    eventDragInterval: BOOKING_STEP_MINUTES,
    eventResizeInterval: BOOKING_STEP_MINUTES,
    withSubHourGridLines: false,
    ...hoursFor(encounters.filter(isTimed)),
    getCurrentTime: () => `${wallTimeIn(timeZone, new Date()).replace('T', ' ')}:00`,
    withEventResize: true,
    canResizeEvent: common.canDragEvent,
    onEventResize: move,
    withDragSlotSelect: onAdd !== undefined,
    onSlotDragEnd: (start: string, end: string) => onAdd?.(slotOf(start, end)),
    onTimeSlotClick: ({ slotStart }: { slotStart: string }) => onAdd?.(slotOf(slotStart)),
    onAllDaySlotClick: (day: string) => onAdd?.({ date: day.slice(0, 10) }),
  };
  return view === 'day' ? (
    <DayView {...timed} />
  ) : (
    <WeekView {...timed} weekendDays={[]} withWeekNumber={false} allDaySlotHeight={72} />
  );
}
