import { useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPromise, type SnapshotFrom } from 'xstate';
import { getStudy } from '#contract/study-editing.ts';
import { readingGrade } from '#domain/plain-language/reading-grade.ts';
import { plainLanguageMachine } from '#machines/workflows/registry/plain-language.ts';
import { call } from '#services/api-client.ts';
import { draftPlainText, saveStudyText, type Rewrite } from '#services/plain-language.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useDraft } from '../shared/use-draft.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

type State = SnapshotFrom<typeof plainLanguageMachine>;

interface Unsaved {
  text: string;
  source?: Rewrite['source'];
  /** Rules always give the same text, so regenerating takes turns between the whole and a summary. */
  length?: 'whole' | 'summary';
  /** The saved text when this one was begun. */
  over?: string;
  isTyped?: boolean;
  /** What had been typed when a regeneration took its place. */
  setAside?: string;
}

export interface PlainLanguage extends Pick<Unsaved, 'text' | 'source'> {
  state: State;
  send: (event: Parameters<State['can']>[0]) => void;
  type: (text: string) => void;
  grades: { before: number; after: number };
  isIntroduction: boolean;
  bringBack: (() => void) | undefined;
  /** What a colleague has saved since this text was begun. */
  theirs: string | undefined;
}

export function usePlainLanguage(studyId: string): PlainLanguage {
  const { t } = useTranslation('registry');
  const { data: study } = useSuspenseQuery({
    queryKey: ['studies', 'texts', studyId],
    queryFn: () => call(getStudy, { params: { studyId } }),
  });
  const draft = useDraft(`plain-language.${studyId}`);
  const [unsaved, setUnsaved] = useState(draft.restored as Unsaved | null);
  const saved = study.plainLanguageDescription ?? '';
  const text = unsaved?.text ?? saved;
  const over = unsaved?.over ?? saved;
  const setAside = unsaved?.setAside;
  const hold = (next: Unsaved | null): void => {
    setUnsaved(next);
    if (next) draft.keep({ ...next });
    else draft.discard();
  };
  const machine = plainLanguageMachine.provide({
    actors: {
      generate: fromPromise(async ({ signal }) => {
        const length = unsaved?.length === 'whole' ? 'summary' : 'whole';
        const rewrite = await draftPlainText(studyId, length, signal);
        hold({
          text: rewrite.text,
          source: rewrite.source,
          length,
          over,
          setAside: unsaved?.isTyped ? text : setAside,
        });
      }),
      save: fromPromise(async () => {
        await saveStudyText(studyId, { version: study.version, plainLanguageDescription: text });
        hold(null);
        toastSuccess(t('plain.saved'));
      }),
      replaceIntroduction: fromPromise(async () => {
        await saveStudyText(studyId, { version: study.version, introduction: saved });
        toastSuccess(t('plain.replaced'));
      }),
    },
    actions: { dropText: () => hold(null) },
  });
  const [state, send] = useWorkflow(machine, { input: { hasSaved: saved !== '', hasUnsaved: unsaved !== null } });
  return {
    state,
    send,
    text,
    source: unsaved?.source,
    type: (typed) => hold({ ...unsaved, text: typed, over, isTyped: true }),
    bringBack: setAside ? () => hold({ text: setAside, over, isTyped: true }) : undefined,
    theirs: saved === over || saved === text ? undefined : saved,
    grades: { before: readingGrade(study.description ?? ''), after: readingGrade(text) },
    isIntroduction: saved === study.introduction,
  };
}
