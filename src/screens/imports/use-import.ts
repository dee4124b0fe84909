import { useState } from 'react';
import { fromPromise, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import type { ImportReport } from '#contract/imports.ts';
import type { Column } from '#domain/imports/report.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { findingsIn, importCsvMachine } from '#machines/workflows/imports/import-csv.ts';
import { ChosenFile } from '#services/chosen-file.ts';
import { cancelImport, previewImport, submitImport } from '#services/imports.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

/** The server's last word on the file. It has no report while required columns are missing. */
interface Answer {
  columns: Column[];
  report?: ImportReport;
}

export interface ImportWorkflow extends Answer {
  state: SnapshotFrom<typeof importCsvMachine>;
  send: ActorRefFrom<typeof importCsvMachine>['send'];
  choose: (file: File) => void;
  fileName: string;
  /** The share of the file that has been sent, from 0 to 1. */
  progress: number;
}

const NO_ANSWER: Answer = { columns: [] };

export function useImport(): ImportWorkflow {
  const [chosen] = useState(() => new ChosenFile());
  const [fileName, setFileName] = useState('');
  const [answer, setAnswer] = useState(NO_ANSWER);
  const [progress, setProgress] = useState(0);

  const [state, send] = useWorkflow(
    importCsvMachine.provide({
      actors: {
        preview: fromPromise(async ({ input, signal }) => {
          const report = await previewImport({ ...input, file: await chosen.read(), signal }).catch(
            (error: unknown) => {
              const { columns } = failureOf(error);
              if (columns) setAnswer({ columns: columns as Column[] });
              throw error;
            },
          );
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
          const report = await submitImport(upload, setProgress);
          setAnswer({ columns: report.columns, report });
        }),
        withdraw: fromPromise(async ({ input }) => {
          await cancelImport(chosen.keyOf(input.attempt));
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
