import * as z from 'zod';
import { calendarDate } from '../platform/calendar-date.ts';
import { failsWith, type FieldFault } from '../platform/faults.ts';
import { id } from '../platform/values.ts';
import { instantAt, isWallTime } from '../platform/wall-clock.ts';
import * as limits from './limits.ts';
import { VISIT_TYPES, type VisitType } from './visit.ts';
import { WINDOW_STATUSES } from './windows.ts';

export const ENCOUNTER_STATES = ['unscheduled', 'scheduled', 'completed', 'cancelled', 'missed'] as const;
export type EncounterState = (typeof ENCOUNTER_STATES)[number];
export const CONTACT_METHODS = ['IN_CLINIC', 'TELEHEALTH', 'TELEPHONE'] as const;
export type ContactMethod = (typeof CONTACT_METHODS)[number];

const METHOD_OF: Partial<Record<VisitType, ContactMethod>> = {
  VIRTUAL: 'TELEHEALTH',
  ECONSENT: 'TELEHEALTH',
  TELEPHONE: 'TELEPHONE',
};
export const methodOf = (visitType: VisitType | null): ContactMethod =>
  (visitType && METHOD_OF[visitType]) ?? 'IN_CLINIC';

const isPlausible = (text: string): boolean =>
  Number(text.slice(0, 4)) >= limits.VISIT_YEARS.min && Number(text.slice(0, 4)) <= limits.VISIT_YEARS.max;
export const visitDate = calendarDate.refine(isPlausible, failsWith('VisitYearImplausible', limits.VISIT_YEARS));
export const reasonText = z.string().trim().min(1).max(limits.MAX_REASON_LENGTH);

const wallTime = z
  .string()
  .refine(isWallTime, { ...failsWith('AnswerNotDateTime'), abort: true })
  .refine(isPlausible, failsWith('VisitYearImplausible', limits.VISIT_YEARS))
  .refine((time) => Number(time.slice(-2)) % limits.BOOKING_STEP_MINUTES === 0, failsWith('BookingOffStep'))
  .meta({ description: "YYYY-MM-DDTHH:mm on the site's clocks" });

export const bookingSchema = z.object({
  start: wallTime,
  end: wallTime,
  staffId: id.nullish(),
  contactMethod: z.enum(CONTACT_METHODS).optional(),
  note: z.string().trim().max(limits.MAX_VISIT_NOTE_LENGTH).nullish(),
  /** The participant's request that this booking answers. */
  visitRequestId: id.optional(),
  /** The answer to the warning `OutsideWindow`. */
  deviationReason: reasonText.optional(),
  /** The answer to the warning `DoubleBooked`. */
  allowDoubleBooking: z.boolean().optional(),
});
export type Booking = z.infer<typeof bookingSchema>;

/** The instants that two times on a site's clocks stand for, or what is wrong with them. */
export function spanOf(
  timeZone: string,
  times: Pick<Booking, 'start' | 'end'>,
): { startsAt: Date; endsAt: Date } | FieldFault {
  const [startsAt, endsAt] = [instantAt(timeZone, times.start), instantAt(timeZone, times.end)];
  if (!startsAt || !endsAt) {
    const field = startsAt ? 'end' : 'start';
    return { field, code: 'TimeSkipped', params: { time: times[field].replace('T', ' ') } };
  }
  if (endsAt <= startsAt) return { field: 'end', code: 'BookingEndsBeforeStart' };
  if (endsAt.getTime() - startsAt.getTime() > limits.MAX_BOOKING_DAYS * 86_400_000)
    return { field: 'end', code: 'BookingTooLong', params: { max: limits.MAX_BOOKING_DAYS } };
  return { startsAt, endsAt };
}

const text = z.string().nullable();

/** One person's visit. */
export const encounterSchema = z.object({
  encounterId: z.string(),
  version: z.number(),
  cardId: z.string(),
  participantId: z.string(),
  studyId: z.string(),
  studyName: z.string(),
  siteId: z.string(),
  timeZone: z.string(),
  /** The site's. */
  today: z.string(),
  subjectId: text,
  /** A restricted profile that is still locked: the name, an unplanned visit's title and all notes are withheld. */
  redacted: z.boolean(),
  participantName: text,
  /** The protocol's visit. Null for an unplanned one. */
  visitId: text,
  name: text,
  visitType: z.enum(VISIT_TYPES).nullable(),
  isBaseline: z.boolean(),
  state: z.enum(ENCOUNTER_STATES),
  /** The state in capitals. */
  encounterStatus: z.string(),
  targetDate: text,
  earliestDate: text,
  latestDate: text,
  bookedDate: text,
  actualDate: text,
  /** The actual date, or else the booked one, or else the target. */
  dueDate: text,
  /** Only while it is scheduled and the person is alive. */
  windowStatus: z.enum(WINDOW_STATUSES).nullable(),
  /** Of the actual or booked date. Negative if early. */
  daysOutsideWindow: z.number(),
  /** Needs View on Study conduct, as the deviation log does. */
  deviationReason: text,
  /** On the site's clocks. */
  start: text,
  end: text,
  staffId: text,
  staffName: text,
  contactMethod: z.enum(CONTACT_METHODS).nullable(),
  note: text,
  /** Cancelled because the person left the study. */
  isStopped: z.boolean(),
  /** The person has left the study, or was not enrolled, so nothing more can be booked. */
  hasLeft: z.boolean(),
  /** The person has died, so the visit is not expected. False while the profile is locked. */
  isDeceased: z.boolean(),
  /** Its study is archived. */
  isFrozen: z.boolean(),
  /** Its video meeting can be joined. The room's id is `encounterId`. */
  hasMeeting: z.boolean(),
  /** How many forms the protocol gives it. */
  plannedForms: z.number(),
});
export type Encounter = z.infer<typeof encounterSchema>;
