import { Stack } from '@mantine/core';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { titleOf as titleIn } from '#domain/forms/elements.ts';
import { DiscardDialog } from '../shared/discard-dialog.tsx';
import { FileStoreContext } from '../survey/file-field.tsx';
import { FormView } from '../survey/form-view.tsx';
import { ActDialog } from './act-dialog.tsx';
import { AnswerHistory } from './answer-history.tsx';
import { EligibilityNote } from './eligibility-note.tsx';
import { EntryFooter } from './entry-footer.tsx';
import { NotesContext, notesBelow } from './field-notes.tsx';
import { SubmissionRecord } from './submission-record.tsx';
import classes from './submissions.module.css';
import { useAnswerFiles } from './use-answer-files.ts';
import { useAnswerSheet, type Fillable } from './use-answer-sheet.ts';
import { useFieldNotes } from './use-field-notes.ts';
import { useSubmissionActs } from './use-submission-acts.ts';
import { useUnsavedWarning } from './use-unsaved-warning.ts';

const EVERY_ANSWER = '';

interface FormEntryProps {
  fillable: Fillable;
  /** In a panel, where the form's record goes under it. */
  isNarrow?: boolean;
  followSuggestion?: ReactNode;
  /** Beside the form, under its record. */
  children?: ReactNode;
}

/** One person's form, with all that can be done to it. SurveyJS is large: reach this file through a lazy import. */
export function FormEntry({ fillable, isNarrow = false, followSuggestion, children }: FormEntryProps): ReactNode {
  const { i18n } = useTranslation(['submissions', 'survey', 'files', 'signatures', 'editing']);
  const { submission } = fillable;
  const saving = useAnswerSheet(fillable);
  const { form } = saving.sheet;
  const acts = useSubmissionActs(submission);
  const [historyOf, showHistory] = useState<string>();
  const notes = useFieldNotes(form, submission, acts, showHistory);
  const files = useAnswerFiles(saving.sheet);
  const leaving = useUnsavedWarning(saving);
  const isEditable = submission ? acts.can('save') || acts.can('correct') : fillable.mayFill;
  const titleOf = (name: string): string => titleIn(form.questions.get(name) ?? { name }, i18n.language);

  const eligibility = submission?.eligibility && (
    <EligibilityNote eligibility={submission.eligibility} titleOf={titleOf}>
      {followSuggestion}
    </EligibilityNote>
  );
  const record = submission && (
    <SubmissionRecord
      submission={submission}
      form={form}
      acts={acts}
      titleOf={titleOf}
      onHistory={() => showHistory(EVERY_ANSWER)}
    />
  );
  return (
    <div className={isNarrow ? undefined : classes.columns}>
      <div>
        <div className={classes.entry} onInput={saving.noteTyping}>
          <NotesContext value={notes}>
            <FileStoreContext value={files}>
              <FormView form={form} readOnly={!isEditable} belowAnswer={notesBelow} />
            </FileStoreContext>
          </NotesContext>
        </div>
        {isNarrow && eligibility}
        <EntryFooter fillable={fillable} saving={saving} acts={acts} isEditable={isEditable} titleOf={titleOf} />
      </div>
      <Stack gap="lg" mt={isNarrow ? 'md' : undefined}>
        {!isNarrow && eligibility}
        {record}
        {children}
      </Stack>
      {submission && acts.dialog.opened && acts.asked.act && (
        <ActDialog act={acts.asked.act} acts={acts} queries={submission.queries} titleOf={titleOf} />
      )}
      {submission && historyOf !== undefined && (
        <AnswerHistory
          submissionId={submission.submissionId}
          questions={form.questions}
          name={historyOf || undefined}
          onClose={() => showHistory(undefined)}
        />
      )}
      <Suspense>
        <DiscardDialog {...leaving} />
      </Suspense>
    </div>
  );
}
