import { useTranslation } from 'react-i18next';
import { createActor, fromPromise } from 'xstate';
import type { Submission } from '#domain/submissions/submission.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { inspect } from '#machines/inspection/tap.ts';
import { RETRY_SAVING_AFTER_MS, saveAnswersMachine } from '#machines/workflows/submissions/save-answers.ts';
import { discardDraft, saveDraft } from '#services/drafts.ts';
import { toastError } from '#ui/toasts.ts';
import type { AnswerSheet, UnsavedAnswer } from './answer-sheet.ts';

export const draftNameOf = (submission: Submission | null): string => `submission.${submission?.submissionId ?? 'new'}`;

const withDraft = new WeakSet<AnswerSheet>();

export function noteDraftOf(sheet: AnswerSheet): void {
  withDraft.add(sheet);
}

/** What the record cannot take yet waits among the person's own drafts, and so outlives a sign-out. */
export function keepUnsaved(sheet: AnswerSheet): UnsavedAnswer[] {
  const unsaved = sheet.unsaved();
  if (sheet.stored && unsaved.length > 0) {
    noteDraftOf(sheet);
    saveDraft(draftNameOf(sheet.stored), { unsaved });
  } else if (withDraft.delete(sheet)) discardDraft(draftNameOf(sheet.stored));
  return unsaved;
}

/** The form is no longer on screen, so its machine runs on alone, until it is done or would need the person. */
function saveBehind(sheet: AnswerSheet, warning: string): void {
  const machine = saveAnswersMachine.provide({
    actors: { save: fromPromise(() => sheet.save()) },
    delays: { pause: RETRY_SAVING_AFTER_MS },
  });
  const actor = createActor(machine, {
    inspect,
    snapshot: machine.resolveState({ value: 'offline', context: { failure: null } }),
  });
  actor.subscribe((state) => {
    if (state.hasTag('goesOnAlone')) return;
    actor.stop();
    const { failure } = state.context;
    if (keepUnsaved(sheet).length > 0) toastError(failure ? describeFailure(failure) : warning);
  });
  actor.start().send({ type: 'retry' });
}

export function useSaveBehind(): (sheet: AnswerSheet) => void {
  const { t } = useTranslation('submissions');
  return (sheet) => saveBehind(sheet, t('saving.leftUnsaved'));
}
