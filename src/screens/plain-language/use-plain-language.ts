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
}

export interface PlainLanguage extends Unsaved {
  state: State;
  send: (event: Parameters<State['can']>[0]) => void;
  type: (text: string) => void;
  grades: { before: number; after: number };
  isIntroduction: boolean;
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
        hold({ text: rewrite.text, source: rewrite.source, length });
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
    type: (typed) => hold({ ...unsaved, text: typed }),
    grades: { before: readingGrade(study.description ?? ''), after: readingGrade(text) },
    isIntroduction: saved === study.introduction,
  };
}
