import * as z from 'zod';
import { storedFileSchema } from '#domain/files/stored-file.ts';
import { storedDefinition } from '#domain/forms/definition.ts';
import { COURSE_STATES, MAX_TITLE_LENGTH } from '#domain/learning/course.ts';
import { MAY_LEARN as permission } from '#domain/learning/rights.ts';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { id } from '#domain/platform/values.ts';
import { answersSchema } from '#domain/submissions/submission.ts';
import { defineEndpoint } from './endpoint.ts';
import { linkQuery, signedLinkSchema } from './files.ts';

const text = z.string().nullable();

const myCourseSchema = z.object({
  /** Null for a course of the learning platform, which has `url` instead. */
  courseAssignmentId: text,
  url: text,
  name: z.string(),
  status: z.enum(COURSE_STATES),
  /** The platform gives the day on which its course ends. */
  dueDate: text,
  /** In minutes. */
  length: z.number().nullable(),
  studyId: text,
  study: text,
  hasCertificate: z.boolean(),
});
export type MyCourse = z.infer<typeof myCourseSchema>;

const myCoursesQuery = z.object({
  ...pagingFields,
  search: z.string().max(MAX_TITLE_LENGTH).optional(),
  status: z.enum(COURSE_STATES).optional(),
  studyId: id.optional(),
  sort: sortField(['name', 'status', 'dueDate', 'length', 'study']).default('status,asc'),
});
export type MyCoursesQuery = z.infer<typeof myCoursesQuery>;

export const listMyCourses = defineEndpoint({
  name: 'listMyCourses',
  summary: "The caller's courses, with those of the learning platform. With studyId, other studies' are left out",
  method: 'GET',
  path: '/org/:orgId/learning/courses',
  permission,
  query: myCoursesQuery,
  output: pageOf(myCourseSchema),
});

const courseworkSchema = myCourseSchema.extend({
  description: text,
  materials: z.array(storedFileSchema.extend({ itemId: z.string(), isOpened: z.boolean() })),
  passMark: z.number(),
  hasQuiz: z.boolean(),
  /** Without its right answers. Null once finished, and while the form is deactivated. */
  quiz: z.object({ formVersionId: z.string(), json: storedDefinition }).nullable(),
  /** Newest first. */
  attempts: z.array(z.object({ score: z.number(), isPassed: z.boolean() })),
});
export type Coursework = z.infer<typeof courseworkSchema>;

const ASSIGNMENT = '/org/:orgId/learning/assignment/:courseAssignmentId';

export const getCoursework = defineEndpoint({
  name: 'getCoursework',
  summary: "One of the caller's courses, with its materials and quiz",
  method: 'GET',
  path: ASSIGNMENT,
  permission,
  output: courseworkSchema,
});

export const openCourseMaterial = defineEndpoint({
  name: 'openCourseMaterial',
  summary: 'A short-lived link to a document or video of the course, which then counts as opened',
  method: 'POST',
  path: `${ASSIGNMENT}/open`,
  permission,
  body: linkQuery.extend({ itemId: id }),
  output: signedLinkSchema,
});

export const finishCourse = defineEndpoint({
  name: 'finishCourse',
  summary: 'Finish, once everything is opened. A quiz is graded first: a failed attempt is kept, and finishes nothing',
  method: 'POST',
  path: `${ASSIGNMENT}/finish`,
  permission,
  body: z.object({ formVersionId: id.optional(), answers: answersSchema.optional() }),
  output: courseworkSchema,
});

export const getCertificate = defineEndpoint({
  name: 'getCertificate',
  summary: "A finished course's certificate, for its learner or a learning administrator",
  method: 'GET',
  path: `${ASSIGNMENT}/certificate`,
  permission: { ...permission, anyOf: ['LEARNING:VIEW', 'ADMIN_LEARNING:VIEW', 'LMS_ADMIN:VIEW'] },
  query: z.object({ language: z.enum(['en', 'fr']).default('en') }),
  output: { download: 'application/pdf' },
});
