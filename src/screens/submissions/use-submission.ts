import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Survey } from '#contract/form-assignments.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { AnswerChange, OpenSubmission } from '#domain/submissions/submission.ts';
import { answerChangesQuery, submissionQuery, surveyQuery, type Subject } from '#services/submissions.ts';

export const useSubmission = (submissionId: string): UseQueryResult<OpenSubmission> =>
  useQuery(submissionQuery(submissionId));

export const useSurvey = (subject: Subject): UseQueryResult<Survey> => useQuery(surveyQuery(subject));

const CHANGES_PER_PAGE = 15;

interface AnswerChanges {
  changes: UseQueryResult<Page<AnswerChange>>;
  paging: { page: number; size: number; onPage: (page: number) => void };
}

export function useAnswerChanges(submissionId: string, name?: string): AnswerChanges {
  const [page, onPage] = useState(0);
  const size = CHANGES_PER_PAGE;
  return { changes: useQuery(answerChangesQuery(submissionId, { name, page, size })), paging: { page, size, onPage } };
}
