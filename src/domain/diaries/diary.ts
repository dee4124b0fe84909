import * as z from 'zod';
import { id } from '../platform/values.ts';
import { FREQUENCIES } from './periods.ts';

export const MAX_DIARIES_PER_STUDY = 50;
export const MAX_PERIODS = 3650;
/** For answers that were typed in time, on a phone that then had no connection. */
export const GRACE_DAYS = 1;
export const MAX_EXPORTED_ENTRIES = 200_000;
export const RECENT_ENTRIES = 14;

export const STARTING_STEPS = ['ENROLMENT', 'CONSENT'] as const;

/** `waived`: the diary was stopped, or the person could no longer be asked, before the period ended. */
export const ENTRY_STATUSES = ['open', 'submitted', 'late', 'missed', 'waived'] as const;
export type EntryStatus = (typeof ENTRY_STATUSES)[number];

export const diaryFieldsSchema = z.object({
  formId: id,
  frequency: z.enum(FREQUENCIES),
  startsAtStep: z.enum(STARTING_STEPS).default('ENROLMENT'),
  /** How many days, weeks or months. Null: until the person leaves the study. */
  periods: z.int().min(1).max(MAX_PERIODS).nullable().default(null),
});
export type DiaryFields = z.infer<typeof diaryFieldsSchema>;

export const diarySchema = diaryFieldsSchema.extend({
  diaryId: z.string(),
  formName: z.string(),
  /** Its form is deactivated, so no period opens. */
  isPaused: z.boolean(),
  stoppedAt: z.string().nullable(),
});
export type Diary = z.infer<typeof diarySchema>;

/** The share, in whole percent, of the decided periods that were submitted in time. Only a full record makes 100. */
export function complianceOf({
  submitted,
  late,
  missed,
}: Record<'submitted' | 'late' | 'missed', number>): number | null {
  const decided = submitted + late + missed;
  return decided === 0 ? null : Math.floor((100 * submitted) / decided);
}
