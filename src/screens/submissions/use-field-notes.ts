import { useCallbackRef } from '@mantine/hooks';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { titleOf } from '#domain/forms/elements.ts';
import type { Submission } from '#domain/submissions/submission.ts';
import type { FormModel } from '../survey/form-model.ts';
import type { Notes } from './field-notes.tsx';
import type { SubmissionActs } from './use-submission-acts.ts';

/** The same object from one keystroke to the next. */
export function useFieldNotes(
  form: FormModel,
  submission: Submission | null,
  acts: SubmissionActs,
  showHistory: Notes['showHistory'],
): Notes | undefined {
  const { language } = useTranslation().i18n;
  const ask = useCallbackRef(acts.ask);
  const queries = submission?.state === 'draft' ? undefined : submission?.queries;
  const mayQuery = acts.can('query');
  const offered = (queries ?? [])
    .flatMap((query) =>
      (['answer', 'close', 'reopen'] as const)
        .filter((event) => acts.canOnQuery(query, event))
        .map((event) => query.queryId + event),
    )
    .join();
  return useMemo(
    () =>
      queries && {
        queries,
        mayQuery,
        ask,
        showHistory,
        canOnQuery: ({ queryId }, event) => offered.includes(queryId + event),
        titleOf: (name) => titleOf(form.questions.get(name) ?? { name }, language),
      },
    [queries, mayQuery, ask, showHistory, offered, form, language],
  );
}
