import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPromise, type SnapshotFrom } from 'xstate';
import type { FormDefinition } from '#domain/forms/definition.ts';
import type { FormContext } from '#domain/forms/functions.ts';
import { failureOf, isRefusal } from '#domain/platform/failure.ts';
import type { Submission } from '#domain/submissions/submission.ts';
import { saveAnswersMachine } from '#machines/workflows/submissions/save-answers.ts';
import { rereadSubmission, rereadSurvey, saveAnswers, startSurvey, type Subject } from '#services/submissions.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useDraft } from '../shared/use-draft.ts';
import { useWorkflow } from '../shared/use-workflow.ts';
import { FormModel } from '../survey/form-model.ts';
import { AnswerSheet, type AnswerStore, type UnsavedAnswer } from './answer-sheet.ts';
import { draftNameOf, keepUnsaved, noteDraftOf, useSaveBehind } from './use-save-behind.ts';

/** A form to fill in. Only a pre-screening can be without a submission, until its first answer. */
export interface Fillable extends Subject {
  formVersionId: string;
  json: FormDefinition;
  context: FormContext;
  submission: Submission | null;
  isPrescreening: boolean;
  mayFill: boolean;
}

export interface Saving {
  sheet: AnswerSheet;
  state: SnapshotFrom<typeof saveAnswersMachine>;
  /** As of the last try at saving. */
  unsaved: UnsavedAnswer[];
  noteTyping: () => void;
  mayExplain: (reason: string) => boolean;
  explain: (reason: string) => void;
  resolve: (theirNames: string[]) => void;
  retry: () => void;
  discard: () => void;
}

function sheetOf(
  { json, context, submission, formVersionId, ...fillable }: Fillable,
  kept: UnsavedAnswer[],
): AnswerSheet {
  const store: AnswerStore = {
    save: (stored, answers, reason) =>
      stored
        ? saveAnswers(stored.submissionId, { version: stored.version, answers, reason, formVersionId })
        : startSurvey(fillable, answers),
    reread: () =>
      submission && !fillable.isPrescreening ? rereadSubmission(submission.submissionId) : rereadSurvey(fillable),
  };
  return new AnswerSheet(new FormModel(json, submission?.answers ?? {}, context), store, submission, kept);
}

export function useAnswerSheet(fillable: Fillable): Saving {
  const { t } = useTranslation('submissions');
  const { submission, formVersionId, mayFill } = fillable;
  const [draftName] = useState(draftNameOf(submission));
  const { restored } = useDraft(draftName);
  const [shown, setShown] = useState(() => {
    const kept = mayFill ? ((restored?.unsaved ?? []) as UnsavedAnswer[]) : [];
    const sheet = sheetOf(fillable, kept);
    if (kept.length > 0) noteDraftOf(sheet);
    return { sheet, formVersionId, startsUnsaved: kept.length > 0 };
  });
  const { sheet } = shown;
  // A blank form moves to each newly approved version, and takes along what was just typed.
  if (shown.formVersionId !== formVersionId)
    setShown({ sheet: sheetOf(fillable, sheet.unsaved()), formVersionId, startsUnsaved: true });
  const [unsaved, setUnsaved] = useState<UnsavedAnswer[]>([]);

  const save = fromPromise(async () => {
    const before = sheet.stored;
    try {
      const remaining = await sheet.save();
      if (remaining === 'nothing' && before && before.state !== 'draft' && before !== sheet.stored)
        toastSuccess(t(fillable.isPrescreening ? 'done.survey' : 'done.correct'));
      setUnsaved(remaining === 'newerAnswers' ? sheet.unsaved() : keepUnsaved(sheet));
      return remaining;
    } catch (error) {
      setUnsaved(isRefusal(failureOf(error)) ? keepUnsaved(sheet) : sheet.unsaved());
      throw error;
    }
  });
  const [state, send] = useWorkflow(saveAnswersMachine.provide({ actors: { save } }));

  const saveBehind = useSaveBehind();
  const leave = useEffectEvent((left: AnswerSheet) => {
    if (left !== sheet || !mayFill) return;
    left.form.readAnswers();
    if (!state.matches('saved') || left.unsaved().length > 0) saveBehind(left);
  });
  useEffect(() => {
    const answer = (): void => send({ type: 'answer' });
    if (shown.startsUnsaved) answer();
    const stop = shown.sheet.form.onAnswered(answer);
    return () => {
      stop();
      leave(shown.sheet);
    };
  }, [shown, send]);
  useEffect(() => {
    void sheet.adopt(submission).then(() => sheet.remaining() === 'conflict' && send({ type: 'answer' }));
  }, [sheet, submission, send]);

  const explaining = (reason: string) => ({ type: 'explain', hasReason: reason.trim() !== '' }) as const;
  return {
    sheet,
    state,
    unsaved,
    noteTyping: () => send({ type: 'answer' }),
    mayExplain: (reason) => state.can(explaining(reason)),
    explain: (reason) => {
      if (!state.can(explaining(reason)) || !sheet.form.showFaults()) return;
      sheet.explain(reason.trim());
      send(explaining(reason));
    },
    resolve: (theirNames) => {
      sheet.revert(theirNames);
      send({ type: 'resolve' });
    },
    retry: () => send({ type: 'retry' }),
    discard: () => {
      sheet.revert(sheet.unsaved().map(({ name }) => name));
      setUnsaved(keepUnsaved(sheet));
      send({ type: 'discard' });
    },
  };
}
