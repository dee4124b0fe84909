import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listCourses, type Course, type CourseChoices, type CoursesQuery, type Learner } from '#contract/courses.ts';
import { DEFAULT_PASS_MARK, newAssignmentsSchema, newCourseSchema } from '#domain/learning/course.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import type { Page } from '#domain/platform/paging.ts';
import * as service from '#services/learning.ts';
import { useConfirmAction, type ConfirmAction } from '../../shared/use-confirm-action.ts';
import type { Baseline } from '../../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../../shared/use-edit-record.ts';
import { useListAddress, type ListAddress } from '../../shared/use-list-address.ts';
import { useNewRecord } from '../../shared/use-new-record.ts';

export const useLearningPlatform = (): UseQueryResult<Record<'url' | 'frameUrl', string | null>> =>
  useQuery(service.learningPlatformQuery);

export function useCourses(): ListAddress<CoursesQuery> & {
  courses: UseQueryResult<Page<Course>>;
  deleting: ConfirmAction;
} {
  const address = useListAddress(listCourses.query);
  return {
    ...address,
    courses: useQuery(service.coursesQuery(address.settled)),
    deleting: useConfirmAction(async ([courseId = '']) => {
      await service.deleteCourse(courseId);
    }),
  };
}

export const useLearners = (courseId: string): { learners: UseQueryResult<Learner[]>; withdrawing: ConfirmAction } => ({
  learners: useQuery(service.learnersQuery(courseId)),
  withdrawing: useConfirmAction(async ([assignmentId = '']) => {
    await service.withdrawAssignment(assignmentId);
  }),
});

export const useCourseChoices = (studyId: string | null): UseQueryResult<CourseChoices> =>
  useQuery(service.courseChoicesQuery(studyId || undefined));

export type CourseValues = Record<
  'title' | 'description' | 'studyId' | 'quizFormId' | 'minutes' | 'passMark',
  string
> & { itemIds: string[] };

const baselineOf = (course?: Course): Baseline<CourseValues> => ({
  version: course?.version ?? 0,
  values: {
    title: course?.title ?? '',
    description: course?.description ?? '',
    studyId: course?.studyId ?? '',
    minutes: String(course?.minutes ?? ''),
    itemIds: course?.itemIds ?? [],
    quizFormId: course?.quizFormId ?? '',
    passMark: String(course?.passMark ?? DEFAULT_PASS_MARK),
  },
});

const inputOf = (
  values: CourseValues,
): Omit<CourseValues, 'minutes' | 'passMark'> & Record<'minutes' | 'passMark', number> => ({
  ...values,
  minutes: Number(values.minutes) || 0,
  passMark: Number(values.passMark) || 0,
});

export function useEditCourse(course: Course | undefined, onClose: () => void): EditRecord<CourseValues> {
  return useEditRecord({
    draftName: `course-${course?.courseId ?? 'new'}`,
    record: baselineOf(course),
    faultsOf: (values) => faultsIn(newCourseSchema, inputOf(values)),
    save: async ({ values, changes, version, idempotencyKey }) => {
      const input = inputOf(values);
      if (!course) return baselineOf(await service.addCourse({ body: input, idempotencyKey }));
      const body = { ...Object.fromEntries(Object.entries(input).filter(([field]) => field in changes)), version };
      return baselineOf(await service.updateCourse({ params: { courseId: course.courseId }, body, idempotencyKey }));
    },
    onSaved: onClose,
    onClose,
  });
}

export function useAssignCourse(
  courseId: string,
  onClose: () => void,
): EditRecord<{ userIds: string[]; dueDate: string }> {
  const { t } = useTranslation('learning');
  return useNewRecord<{ userIds: string[]; dueDate: string }>({
    draftName: `assign-course-${courseId}`,
    initial: { userIds: [], dueDate: '' },
    faultsOf: (values) => faultsIn(newAssignmentsSchema, values),
    save: async (body, idempotencyKey) => {
      await service.assignCourse({ params: { courseId }, body, idempotencyKey });
    },
    savedMessage: t('admin.assignedMessage'),
    onClose,
  });
}
