import * as z from 'zod';
import { calendarDate } from '../platform/calendar-date.ts';
import { failsWith } from '../platform/faults.ts';
import { orBlank, requiredLine } from '../platform/inputs.ts';
import { id } from '../platform/values.ts';

export const COURSE_STATES = ['ready', 'inProgress', 'finished'] as const;
export type CourseState = (typeof COURSE_STATES)[number];

export const MAX_TITLE_LENGTH = 150;
export const MAX_DESCRIPTION_LENGTH = 2000;
export const MAX_MINUTES = 6000;
export const MAX_MATERIALS = 30;
const MAX_LEARNERS_AT_ONCE = 1000;
export const DEFAULT_PASS_MARK = 80;

const wholeUpTo = (max: number): z.ZodNumber =>
  z
    .number()
    .refine((given) => Number.isInteger(given) && given >= 1 && given <= max, failsWith('CourseNumberInvalid', { max }))
    .meta({ minimum: 1, maximum: max });
const distinctIds = (max: number): z.ZodArray<typeof id> =>
  z
    .array(id)
    .max(max)
    .overwrite((ids) => [...new Set(ids)]);

export const courseFields = z.object({
  title: requiredLine(MAX_TITLE_LENGTH, 'CourseTitleRequired'),
  description: orBlank(z.string().max(MAX_DESCRIPTION_LENGTH)),
  minutes: wholeUpTo(MAX_MINUTES),
  /** Files of the libraries: documents and videos. */
  itemIds: distinctIds(MAX_MATERIALS),
  quizFormId: orBlank(id),
  /** In percent. */
  passMark: wholeUpTo(100),
});
export type CourseFields = z.infer<typeof courseFields>;

export const newCourseSchema = courseFields
  .partial({ description: true, itemIds: true, quizFormId: true, passMark: true })
  .extend({ studyId: orBlank(id).optional() });

export const newAssignmentsSchema = z.object({
  userIds: distinctIds(MAX_LEARNERS_AT_ONCE).refine((ids) => ids.length > 0, failsWith('CourseLearnersRequired')),
  dueDate: orBlank(calendarDate).optional(),
});

/** What a certificate says. It is kept at the finish, so a later change to the course or the name leaves it alone. */
export interface Certificate {
  learner: string;
  course: string;
  minutes: number;
  study: string | null;
  organisation: string;
  finishedOn: string;
  score: number | null;
}
