import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import * as courses from '#contract/courses.ts';
import * as learning from '#contract/learning.ts';
import type { Page } from '#domain/platform/paging.ts';
import { call, download, type CallInput } from './api-client.ts';
import type { FetchLink } from './files.ts';
import { queryClient, refresh } from './query-client.ts';

const workKey = (courseAssignmentId: string): string[] => ['learning', 'work', courseAssignmentId];
const changed = (): Promise<void> => refresh('learning', 'reports');

export const myCoursesQuery = (query: learning.MyCoursesQuery): UseQueryOptions<Page<learning.MyCourse>> => ({
  queryKey: ['learning', 'mine', query],
  queryFn: ({ signal }) => call(learning.listMyCourses, { query, signal, mayTakeLong: true }),
  placeholderData: keepPreviousData,
});

export const courseworkQuery = (courseAssignmentId: string): UseQueryOptions<learning.Coursework> => ({
  queryKey: workKey(courseAssignmentId),
  queryFn: ({ signal }) => call(learning.getCoursework, { params: { courseAssignmentId }, signal }),
});

export const materialLink =
  (courseAssignmentId: string, itemId: string): FetchLink =>
  (purpose) =>
    call(learning.openCourseMaterial, { params: { courseAssignmentId }, body: { itemId, purpose } }).finally(
      () => void changed(),
    );

export async function finishCourse(
  courseAssignmentId: string,
  body: CallInput<typeof learning.finishCourse>['body'],
  idempotencyKey: string,
): Promise<void> {
  const work = await call(learning.finishCourse, { params: { courseAssignmentId }, body, idempotencyKey });
  queryClient.setQueryData(workKey(courseAssignmentId), work);
  void changed();
}

export const saveCertificate = (courseAssignmentId: string, language: string): Promise<void> =>
  download(learning.getCertificate, {
    params: { courseAssignmentId },
    query: { language: language === 'fr' ? 'fr' : 'en' },
  });

/** Never kept: a sign-in address works once. */
export const learningPlatformQuery = queryOptions({
  queryKey: ['learningPlatform'],
  queryFn: ({ signal }) => call(courses.getLearningPlatform, { signal, mayTakeLong: true }),
  gcTime: 0,
});

export const coursesQuery = (query: courses.CoursesQuery): UseQueryOptions<Page<courses.Course>> => ({
  queryKey: ['learning', 'courses', query],
  queryFn: ({ signal }) => call(courses.listCourses, { query, signal }),
  placeholderData: keepPreviousData,
});

export const courseChoicesQuery = (studyId: string | undefined): UseQueryOptions<courses.CourseChoices> => ({
  queryKey: ['learning', 'choices', studyId],
  queryFn: ({ signal }) => call(courses.getCourseChoices, { query: { studyId }, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export const learnersQuery = (courseId: string): UseQueryOptions<courses.Learner[]> => ({
  queryKey: ['learning', 'learners', courseId],
  queryFn: ({ signal }) => call(courses.listLearners, { params: { courseId }, signal }),
});

export const addCourse = (input: CallInput<typeof courses.addCourse>): Promise<courses.Course> =>
  call(courses.addCourse, input).finally(changed);

export const updateCourse = (input: CallInput<typeof courses.updateCourse>): Promise<courses.Course> =>
  call(courses.updateCourse, input).finally(changed);

export const deleteCourse = (courseId: string): Promise<null> =>
  call(courses.deleteCourse, { params: { courseId } }).finally(changed);

export const assignCourse = (input: CallInput<typeof courses.assignCourse>): Promise<courses.Learner[]> =>
  call(courses.assignCourse, input).finally(changed);

export const withdrawAssignment = (courseAssignmentId: string): Promise<null> =>
  call(courses.withdrawCourseAssignment, { params: { courseAssignmentId } }).finally(changed);
