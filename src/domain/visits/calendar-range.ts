import { addDays, type CalendarDate } from '../platform/calendar-date.ts';
import { addMonths } from '../platform/wall-clock.ts';

export const CALENDAR_VIEWS = ['day', 'week', 'month', 'agenda'] as const;
export type CalendarView = (typeof CALENDAR_VIEWS)[number];

const DAYS_SHOWN = { day: 1, week: 7, month: 42, agenda: 30 };

const mondayOf = (date: CalendarDate): CalendarDate => addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

export function rangeOf(view: CalendarView, date: CalendarDate): { from: CalendarDate; to: CalendarDate } {
  const from = { day: date, agenda: date, week: mondayOf(date), month: mondayOf(`${date.slice(0, 8)}01`) }[view];
  return { from, to: addDays(from, DAYS_SHOWN[view] - 1) };
}

export const turnPage = (view: CalendarView, date: CalendarDate, step: 1 | -1): CalendarDate =>
  view === 'month' ? addMonths(date, step) : addDays(date, step * DAYS_SHOWN[view]);
