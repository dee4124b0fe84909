import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { atStudySite, type StudySite } from '#domain/access/permissions.ts';
import { ASSIGNING } from '#domain/submissions/rights.ts';
import type { Assignment } from '#domain/submissions/submission.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import { factsOf, submissionLifecycle, type SubmissionEvent } from '#machines/lifecycles/submission.ts';
import { Attempt } from '#services/attempt.ts';
import {
  assignableFormsQuery,
  assignForm,
  assignmentsQuery,
  unassignForm,
  type AssignableForm,
  type Subject,
} from '#services/submissions.ts';
import type { Confirmation } from '#ui/confirm-dialog.tsx';
import { toastSuccess } from '#ui/toasts.ts';
import { useAccount } from '../session/use-account.ts';
import { useConfirmAction } from '../shared/use-confirm-action.ts';

export const lifecycleAllows = (assignment: Assignment, type: SubmissionEvent): boolean =>
  nextState(submissionLifecycle, assignment.state, factsOf(assignment), { type }) !== undefined;

export const useAssignments = (subject: Subject): UseQueryResult<Assignment[]> => useQuery(assignmentsQuery(subject));

export const useMayAssign = (place?: StudySite): boolean => useAccount().may(atStudySite(...ASSIGNING), place);

export const useAssignableForms = (studyId: string, enabled = true): UseQueryResult<AssignableForm[]> =>
  useQuery({ ...assignableFormsQuery(studyId), enabled });

export interface Assigning {
  ask: (formId?: string) => void;
  dialog: Confirmation;
  choice: { formId: string; dueOn: string };
  choose: (changes: Partial<Assigning['choice']>) => void;
}

export function useAssigning(subject: Subject): Assigning {
  const { t } = useTranslation('submissions');
  const [choice, setChoice] = useState({ formId: '', dueOn: '' });
  const [attempt] = useState(() => new Attempt());
  const { ask, dialog } = useConfirmAction(async () => {
    await assignForm(subject, { formId: choice.formId, dueOn: choice.dueOn || undefined }, attempt.keyFor(choice));
    attempt.finish();
    setChoice({ formId: '', dueOn: '' });
    toastSuccess(t('done.assign'));
  });
  const choose: Assigning['choose'] = (changes) => setChoice({ ...choice, ...changes });
  return {
    ask: (formId) => {
      if (formId) choose({ formId });
      ask([]);
    },
    dialog,
    choice,
    choose,
  };
}

export function useUnassigning(assignment: Assignment): {
  ask: () => void;
  dialog: Confirmation;
  reason: string;
  setReason: (reason: string) => void;
} {
  const { t } = useTranslation('submissions');
  const [reason, setReason] = useState('');
  const { ask, dialog } = useConfirmAction(async () => {
    await unassignForm(assignment, reason.trim());
    toastSuccess(t('done.unassign'));
  });
  return { ask: () => ask([]), dialog, reason, setReason };
}
