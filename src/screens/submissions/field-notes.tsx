import { IconHistory, IconMessageQuestion } from '@tabler/icons-react';
import { createContext, use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DataQuery } from '#domain/submissions/submission.ts';
import { QueryThread } from './query-thread.tsx';
import classes from './submissions.module.css';
import type { SubmissionActs } from './use-submission-acts.ts';

export interface Notes extends Pick<SubmissionActs, 'ask' | 'canOnQuery'> {
  queries: DataQuery[];
  mayQuery: boolean;
  titleOf: (name: string) => string;
  showHistory: (name: string) => void;
}

/** Undefined for a draft, so that Tab goes straight from one answer to the next. A new value redraws every question's notes. */
export const NotesContext = createContext<Notes | undefined>(undefined);

function Shown({ name, notes }: { name: string; notes: Notes }): ReactNode {
  const { t } = useTranslation('submissions');
  const title = notes.titleOf(name);
  const history = t('history.of', { title });
  const querying = t('ask.query.titleFor', { title });
  return (
    <>
      <div className={classes.tools}>
        {notes.mayQuery && (
          <button type="button" title={querying} aria-label={querying} onClick={() => notes.ask('query', name)}>
            <IconMessageQuestion size={16} aria-hidden />
          </button>
        )}
        <button type="button" title={history} aria-label={history} onClick={() => notes.showHistory(name)}>
          <IconHistory size={16} aria-hidden />
        </button>
      </div>
      {notes.queries
        .filter((query) => query.name === name)
        .map((query) => (
          <QueryThread key={query.queryId} query={query} title={title} acts={notes} />
        ))}
    </>
  );
}

function FieldNotes({ name }: { name: string }): ReactNode {
  const notes = use(NotesContext);
  return notes && <Shown name={name} notes={notes} />;
}

export const notesBelow = (name: string): ReactNode => <FieldNotes name={name} />;
