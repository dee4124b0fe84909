import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listMyCourses, type Coursework, type MyCourse, type MyCoursesQuery } from '#contract/learning.ts';
import type { Answers } from '#domain/forms/answer.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { FetchLink } from '#services/files.ts';
import { courseworkQuery, finishCourse, materialLink, myCoursesQuery, saveCertificate } from '#services/learning.ts';
import { useDownload, type DownloadButton } from '../shared/use-download.ts';
import type { Faults } from '../shared/use-draft-form.ts';
import type { EditRecord } from '../shared/use-edit-record.ts';
import { useListAddress, type ListAddress } from '../shared/use-list-address.ts';
import { useNewRecord } from '../shared/use-new-record.ts';

export function useMyCourses(
  studyId?: string,
): ListAddress<MyCoursesQuery> & { courses: UseQueryResult<Page<MyCourse>> } {
  const address = useListAddress(listMyCourses.query, { studyId });
  return { ...address, courses: useQuery(myCoursesQuery(address.settled)) };
}

export const useCoursework = (
  assignmentId: string,
): { work: UseQueryResult<Coursework>; linkTo: (itemId: string) => FetchLink } => ({
  work: useQuery(courseworkQuery(assignmentId)),
  linkTo: (itemId) => materialLink(assignmentId, itemId),
});

export function useCertificate(assignmentId: string): DownloadButton {
  const { language } = useTranslation().i18n;
  return useDownload(() => saveCertificate(assignmentId, language));
}

export type Finishing = EditRecord<{ answers: Answers }>;

/** Hands in the quiz, or the word that a course without one was read. Answers so far are kept as a draft. */
export function useFinishing(assignmentId: string, formVersionId?: string, faultsOf = (): Faults => []): Finishing {
  const { t } = useTranslation('learning');
  return useNewRecord<{ answers: Answers }>({
    draftName: `quiz-${formVersionId ?? assignmentId}`,
    initial: { answers: {} },
    faultsOf,
    save: ({ answers }, key) => finishCourse(assignmentId, formVersionId ? { formVersionId, answers } : {}, key),
    savedMessage: t(formVersionId ? 'quiz.graded' : 'course.finishedMessage'),
    onClose: () => undefined,
  });
}
