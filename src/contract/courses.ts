import * as z from 'zod';
import {
  COURSE_STATES,
  courseFields,
  MAX_TITLE_LENGTH,
  newAssignmentsSchema,
  newCourseSchema,
} from '#domain/learning/course.ts';
import { MAY_EDIT_COURSES, MAY_VIEW_COURSES } from '#domain/learning/rights.ts';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { id, version } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const text = z.string().nullable();
const named = z.array(z.object({ id: z.string(), name: z.string() }));

const courseSchema = z.object({
  courseId: z.string(),
  version: z.number(),
  title: z.string(),
  description: text,
  minutes: z.number(),
  studyId: text,
  study: text,
  itemIds: z.array(z.string()),
  items: named,
  quizFormId: text,
  quizName: text,
  passMark: z.number(),
  assigned: z.number(),
  finished: z.number(),
  overdue: z.number(),
});
export type Course = z.infer<typeof courseSchema>;

const coursesQuery = z.object({
  ...pagingFields,
  search: z.string().max(MAX_TITLE_LENGTH).optional(),
  sort: sortField(['title', 'study', 'minutes']).default('title,asc'),
});
export type CoursesQuery = z.infer<typeof coursesQuery>;

const COURSES = '/org/:orgId/admin/courses';

export const listCourses = defineEndpoint({
  name: 'listCourses',
  summary: 'The built-in courses',
  method: 'GET',
  path: COURSES,
  permission: MAY_VIEW_COURSES,
  query: coursesQuery,
  output: pageOf(courseSchema),
});

const choicesSchema = z.object({ studies: named, items: named, quizzes: named, learners: named });
export type CourseChoices = z.infer<typeof choicesSchema>;

export const getCourseChoices = defineEndpoint({
  name: 'getCourseChoices',
  summary: "The files, quizzes and people that a study's course, or the organisation's, can have",
  method: 'GET',
  path: `${COURSES}/choices`,
  permission: MAY_EDIT_COURSES,
  query: z.object({ studyId: id.optional() }),
  output: choicesSchema,
});

export const addCourse = defineEndpoint({
  name: 'addCourse',
  summary: 'Make a course from library files, a quiz, or both',
  method: 'POST',
  path: COURSES,
  permission: MAY_EDIT_COURSES,
  body: newCourseSchema,
  output: courseSchema,
  status: 201,
});

export const updateCourse = defineEndpoint({
  name: 'updateCourse',
  summary: 'Change a course. Certificates that were earned stay as they are',
  method: 'PATCH',
  path: `${COURSES}/:courseId`,
  permission: MAY_EDIT_COURSES,
  body: courseFields.partial().extend({ version }),
  output: courseSchema,
});

export const deleteCourse = defineEndpoint({
  name: 'deleteCourse',
  summary: 'Hide a course and withdraw its unfinished assignments',
  method: 'DELETE',
  path: `${COURSES}/:courseId`,
  permission: MAY_EDIT_COURSES,
  output: z.null(),
});

const learnerSchema = z.object({
  courseAssignmentId: z.string(),
  userId: z.string(),
  name: z.string(),
  status: z.enum(COURSE_STATES),
  dueDate: text,
  finishedOn: text,
  /** Of the latest attempt. */
  score: z.number().nullable(),
});
export type Learner = z.infer<typeof learnerSchema>;

export const listLearners = defineEndpoint({
  name: 'listLearners',
  summary: 'Who has a course, and how far they are',
  method: 'GET',
  path: `${COURSES}/:courseId/assignments`,
  permission: MAY_VIEW_COURSES,
  output: z.array(learnerSchema),
});

export const assignCourse = defineEndpoint({
  name: 'assignCourse',
  summary: 'Assign a course. Whoever has it unfinished keeps their progress and gets the due date, if one is given',
  method: 'POST',
  path: `${COURSES}/:courseId/assignments`,
  permission: MAY_EDIT_COURSES,
  body: newAssignmentsSchema,
  output: z.array(learnerSchema),
});

export const withdrawCourseAssignment = defineEndpoint({
  name: 'withdrawCourseAssignment',
  summary: 'Take an unfinished course off someone’s list',
  method: 'DELETE',
  path: '/org/:orgId/admin/course-assignments/:courseAssignmentId',
  permission: MAY_EDIT_COURSES,
  output: z.null(),
});

export const getLearningPlatform = defineEndpoint({
  name: 'getLearningPlatform',
  summary: "The address of the learning platform's administration, or null if none is configured",
  method: 'GET',
  path: '/org/:orgId/admin/learning-platform',
  permission: MAY_VIEW_COURSES,
  output: z.object({ frameUrl: text, url: text }),
});
