import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FailedCall, failureOf } from '#domain/platform/failure.ts';
import { mayOnSubmission, type Act } from '#domain/submissions/rights.ts';
import type { DataQuery, Submission } from '#domain/submissions/submission.ts';
import { dataQueryLifecycle, type QueryEvent } from '#machines/lifecycles/data-query.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import type { SubmissionEvent } from '#machines/lifecycles/submission.ts';
import { Attempt } from '#services/attempt.ts';
import * as service from '#services/submissions.ts';
import type { Confirmation } from '#ui/confirm-dialog.tsx';
import { toastSuccess } from '#ui/toasts.ts';
import { useAccount } from '../session/use-account.ts';
import { useConfirmAction } from '../shared/use-confirm-action.ts';
import { useSign, type SignFlow } from '../signatures/use-sign.ts';
import type { AnswerSheet } from './answer-sheet.ts';
import { lifecycleAllows } from './use-assignments.ts';

type Step = Exclude<SubmissionEvent, 'resolve' | 'unassign'>;
export type AskedAct = 'complete' | 'unlock' | 'query' | QueryEvent;

const NEEDS: Record<Step | QueryEvent, Act> = {
  save: 'fill',
  submit: 'fill',
  correct: 'fill',
  answer: 'fill',
  query: 'review',
  close: 'review',
  reopen: 'review',
  complete: 'review',
  unlock: 'review',
  sign: 'sign',
};

export interface SubmissionActs {
  can: (step: Step) => boolean;
  canOnQuery: (query: DataQuery, event: QueryEvent) => boolean;
  /** `target` is the query's id, or the database name of the question to query. */
  ask: (act: AskedAct, target?: string) => void;
  asked: { act?: AskedAct; target?: string };
  dialog: Confirmation;
  /** The reason or the message. */
  given: string;
  give: (text: string) => void;
}

export function useSubmissionActs(submission: Submission | null): SubmissionActs {
  const { t } = useTranslation('submissions');
  const { grants, userId } = useAccount();
  const [given, give] = useState('');
  const [attempt] = useState(() => new Attempt());
  const { subject, ask, dialog } = useConfirmAction(async ([asked, target]) => {
    if (!submission) return;
    const act = asked as AskedAct;
    const { submissionId, queries } = submission;
    const body = { name: target, message: given.trim() };
    const query = queries.find(({ queryId }) => queryId === target);
    if (act === 'complete') await service.completeSubmission(submission);
    else if (act === 'unlock') await service.unlockSubmission(submission, body.message);
    else if (act === 'query') await service.openQuery(submissionId, body, attempt.keyFor(body));
    else if (query) await service.stepQuery(submissionId, query, act, body.message);
    attempt.finish();
    give('');
    toastSuccess(t(`done.${act}`));
  });
  const mayDo = (act: Step | QueryEvent): boolean =>
    submission !== null && !submission.isFrozen && mayOnSubmission(grants, NEEDS[act], submission);
  const hasSigned = submission?.signatures.some(({ signerId, supersededAt }) => signerId === userId && !supersededAt);
  const can = (step: Step): boolean =>
    submission !== null && mayDo(step) && lifecycleAllows(submission, step) && !(step === 'sign' && hasSigned);
  return {
    can,
    canOnQuery: ({ state }, type) =>
      mayDo(type) &&
      nextState(dataQueryLifecycle, state, {}, { type }) !== undefined &&
      (type !== 'reopen' || can('query')),
    ask: (act, target) => {
      // A message outlives a failed try at the same act.
      if (act !== subject[0] || target !== subject[1]) give('');
      ask(target ? [act, target] : [act]);
    },
    asked: { act: subject[0] as AskedAct | undefined, target: subject[1] },
    dialog,
    given,
    give,
  };
}

/** Submitting asks nothing first: a submitted form can still be corrected. */
export function useSubmit(sheet: AnswerSheet, isPrescreening: boolean): { submit: () => void; isSubmitting: boolean } {
  const { t } = useTranslation('submissions');
  const { ask, dialog } = useConfirmAction(async () => {
    if (!sheet.form.showFaults() || (await sheet.save()) !== 'nothing') return;
    if (!sheet.stored) throw new FailedCall({ status: 400, code: 'SubmissionEmpty' });
    try {
      await service.submitSubmission(sheet.stored);
    } catch (error) {
      sheet.form.showServerFaults(failureOf(error).errors ?? []);
      throw error;
    }
    toastSuccess(t(isPrescreening ? 'done.survey' : 'done.submit'));
  });
  const submit = (): void => {
    ask([]);
    dialog.onConfirm();
  };
  return { submit, isSubmitting: dialog.busy };
}

/** It signs the answers that were on screen when the dialog opened, whatever has been read since. */
export function useSignSubmission(shown: Submission, onClose: () => void): SignFlow {
  const { t } = useTranslation('submissions');
  const [{ submissionId, contentHash }] = useState(shown);
  return useSign({
    signable: { meaning: 'signSubmission', submissionId, contentHash },
    act: async (signature) => {
      await service.signSubmission(submissionId, signature);
      toastSuccess(t('done.sign'));
    },
    onClose,
  });
}
