import { useState } from 'react';
import { fromPromise, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import type { ImportReport } from '#contract/imports.ts';
import type { Column, DuplicateChoices, JudgedRow } from '#domain/imports/report.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { findingsIn, importCsvMachine, type Reading } from '#machines/workflows/imports/import-csv.ts';
import { ChosenFile } from '#services/chosen-file.ts';
import { cancelImport, previewImport, submitImport } from '#services/imports.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

/** The server's last word on the file. It has no report while required columns are missing. */
interface Answer<Report> {
  columns: Column[];
  report?: Report;
}

export interface AnyReport {
  columns: Column[];
  rows: JudgedRow[];
}

type Upload = Reading & { file: File; signal: AbortSignal };

/** The calls that import one kind of record. */
export interface ImportCalls<Report> {
  preview: (upload: Upload) => Promise<Report>;
  submit: (
    upload: Upload & DuplicateChoices & { attemptKey: string },
    onProgress: (share: number) => void,
  ) => Promise<Report>;
  cancel: (attemptKey: string) => Promise<unknown>;
}

export interface ImportWorkflow<Report = ImportReport> extends Answer<Report> {
  state: SnapshotFrom<typeof importCsvMachine>;
  send: ActorRefFrom<typeof importCsvMachine>['send'];
  choose: (file: File) => void;
  fileName: string;
  /** The share of the file that has been sent, from 0 to 1. */
  progress: number;
}

const NO_ANSWER: Answer<never> = { columns: [] };

export function useImport<Report extends AnyReport>(calls: ImportCalls<Report>): ImportWorkflow<Report> {
  const [chosen] = useState(() => new ChosenFile());
  const [fileName, setFileName] = useState('');
  const [answer, setAnswer] = useState<Answer<Report>>(NO_ANSWER);
  const [progress, setProgress] = useState(0);

  const [state, send] = useWorkflow(
    importCsvMachine.provide({
      actors: {
        preview: fromPromise(async ({ input, signal }) => {
          const report = await calls
            .preview({ ...input, file: await chosen.read(), signal })
            .catch((error: unknown) => {
              const { columns } = failureOf(error);
              if (columns) setAnswer({ columns: columns as Column[] });
              throw error;
            });
          setAnswer({ columns: report.columns, report });
          return findingsIn(report.rows);
        }),
        submit: fromPromise(async ({ input: { reading, choices, attempt }, signal }) => {
          setProgress(0);
          const upload = {
            ...reading,
            ...choices,
            file: await chosen.read(),
            signal,
            attemptKey: chosen.keyOf(attempt),
          };
          const report = await calls.submit(upload, setProgress);
          setAnswer({ columns: report.columns, report });
        }),
        withdraw: fromPromise(async ({ input }) => {
          await calls.cancel(chosen.keyOf(input.attempt));
        }),
      },
    }),
  );

  const choose = (picked: File): void => {
    chosen.replace(picked);
    setFileName(picked.name);
    setAnswer(NO_ANSWER);
    send({ type: 'choose' });
  };
  return { ...answer, state, send, choose, fileName, progress };
}

export const useParticipantImport = (): ImportWorkflow =>
  useImport({ preview: previewImport, submit: submitImport, cancel: cancelImport });
