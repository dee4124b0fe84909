import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { StudySite } from '#domain/access/permissions.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { BOOKING_STEP_MINUTES } from '#domain/visits/limits.ts';
import { addMinutes, minutesBetween } from '#domain/platform/wall-clock.ts';
import { methodOf, type ContactMethod, type Encounter } from '#domain/visits/encounter.ts';
import { scheduleReview } from '#services/consent.ts';
import { addEncounter, bookEncounter, calendarQuery, type SiteCalendar } from '#services/encounters.ts';
import { useAccount } from '../session/use-account.ts';
import { useVisitChange, type VisitChange } from './use-visit-change.ts';

const USUAL_MINUTES = 60;
const USUAL_START = '09:00';

/** A visit to book, or the person who is to have an unplanned one. */
export type BookingTarget =
  | Encounter
  | (StudySite & Pick<Encounter, 'participantId' | 'participantName' | 'today'> & { timeZone?: string });
export interface Slot {
  date: string;
  time?: string;
  minutes?: number;
  /** These come with a participant's request. */
  title?: string;
  contactMethod?: ContactMethod;
  visitRequestId?: string;
}

export interface BookingValues {
  title: string;
  date: string;
  time: string;
  minutes: number;
  staffId: string;
  contactMethod: ContactMethod;
  note: string;
}

export const useSiteCalendar = (place: StudySite): UseQueryResult<SiteCalendar> => useQuery(calendarQuery(place));

/** A review is often held at once, and cannot start in the past. */
function presentStep(timeZone: string): string {
  const step = BOOKING_STEP_MINUTES * 60_000;
  return dateTimeIn(timeZone, new Date(Math.floor(Date.now() / step) * step)).slice(11, 16);
}

export function useBooking(
  target: BookingTarget,
  slot: Slot | undefined,
  onClose: () => void,
  isReview: boolean,
): VisitChange<BookingValues> {
  const { userId, timeZone } = useAccount();
  const encounter = 'encounterId' in target ? target : undefined;
  const { start, end, dueDate } = encounter ?? {};
  return useVisitChange<BookingValues>({
    initial: {
      title: slot?.title ?? '',
      date: slot?.date ?? (dueDate && dueDate > target.today ? dueDate : target.today),
      time: slot?.time ?? start?.slice(11) ?? (isReview ? presentStep(target.timeZone ?? timeZone) : USUAL_START),
      minutes: slot?.minutes ?? (start && end ? minutesBetween(start, end) : USUAL_MINUTES),
      staffId: start ? (encounter?.staffId ?? '') : userId,
      contactMethod:
        slot?.contactMethod ??
        encounter?.contactMethod ??
        methodOf(isReview ? 'ECONSENT' : (encounter?.visitType ?? null)),
      note: encounter?.note ?? '',
    },
    version: encounter?.version ?? 0,
    onClose,
    save: ({ title, date, time, minutes, staffId, ...values }, { version, ...overrides }, key) => {
      const begins = `${date}T${time}`;
      const booking = {
        ...values,
        ...overrides,
        start: begins,
        end: addMinutes(begins, minutes),
        staffId: staffId || null,
        visitRequestId: slot?.visitRequestId,
      };
      if (isReview)
        return scheduleReview(
          target,
          { ...booking, contactMethod: values.contactMethod === 'TELEHEALTH' ? 'TELEHEALTH' : 'IN_CLINIC' },
          key,
        );
      return encounter
        ? bookEncounter(encounter.encounterId, { ...booking, version }, key)
        : addEncounter(target, { ...booking, title }, key);
    },
  });
}
