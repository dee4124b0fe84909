import * as z from 'zod';
import { addDays, type CalendarDate } from '../platform/calendar-date.ts';
import { id } from '../platform/values.ts';
import { addMonths } from '../platform/wall-clock.ts';
import * as limits from './limits.ts';

export const VISIT_TYPES = ['IN_CLINIC', 'FORM_ONLY', 'VIRTUAL', 'ECONSENT', 'TELEPHONE'] as const;
export type VisitType = (typeof VISIT_TYPES)[number];
export const ASSIGNMENT_TYPES = ['ONE_TIME', 'RECURRING', 'CONTINUOUS'] as const;
export const REPEAT_UNITS = ['days', 'weeks', 'months'] as const;

const day = z.int().min(-limits.MAX_VISIT_DAY).max(limits.MAX_VISIT_DAY);
const tolerance = z.int().min(0).max(limits.MAX_WINDOW_DAYS);

/** The target is `dayFrom`. The window runs from `dayFrom - windowBefore` to `dayTo + windowAfter`. */
export const visitFieldsSchema = z.object({
  name: z.string().trim().min(1).max(limits.MAX_VISIT_NAME_LENGTH),
  visitType: z.enum(VISIT_TYPES),
  isBaseline: z.boolean(),
  /** Null counts from the baseline. */
  dependsOnId: id.nullable(),
  dayFrom: day,
  dayTo: day,
  windowBefore: tolerance,
  windowAfter: tolerance,
  tags: z.array(z.string().trim().min(1).max(limits.MAX_VISIT_TAG_LENGTH)).max(limits.MAX_VISIT_TAGS),
  info: z.string().trim().max(limits.MAX_VISIT_NOTE_LENGTH).nullable(),
});
export type VisitFields = z.infer<typeof visitFieldsSchema>;
export type PlannedVisit = VisitFields & { visitId: string };

export const formTimingSchema = z.object({
  assignmentType: z.enum(ASSIGNMENT_TYPES),
  /** These three are for a recurring form. */
  repeatEvery: z.int().min(1).max(365).nullable(),
  repeatUnit: z.enum(REPEAT_UNITS).nullable(),
  repeatCount: z.int().min(2).max(limits.MAX_FORM_REPEATS).nullable(),
});
export type FormTiming = z.infer<typeof formTimingSchema>;

export const visitSchema = visitFieldsSchema.extend({
  visitId: z.string(),
  studyId: z.string(),
  version: z.number(),
  /** In their order. */
  formAssignments: z.array(formTimingSchema.extend({ formId: z.string(), formName: z.string() })),
});
export type Visit = z.infer<typeof visitSchema>;

/** One for each occurrence. A continuous form is a log that stays open, so it is never due. */
export function dueDatesOf(timing: FormTiming, visitDate: CalendarDate | null): (CalendarDate | null)[] {
  const { assignmentType, repeatEvery, repeatUnit, repeatCount } = timing;
  if (assignmentType === 'CONTINUOUS') return [null];
  return Array.from({ length: repeatCount ?? 1 }, (_, index) => {
    const steps = index * (repeatEvery ?? 0);
    if (!visitDate) return null;
    return repeatUnit === 'months'
      ? addMonths(visitDate, steps)
      : addDays(visitDate, steps * (repeatUnit === 'weeks' ? 7 : 1));
  });
}
