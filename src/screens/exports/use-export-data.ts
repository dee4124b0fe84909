import { useState } from 'react';
import { fromPromise, type SnapshotFrom } from 'xstate';
import type { ExportQuery } from '#contract/exports.ts';
import { exportDataMachine } from '#machines/workflows/exports/export-data.ts';
import { exportStudyData } from '#services/exports.ts';
import { useWhenDone } from '../shared/use-when-done.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

interface ExportData {
  state: SnapshotFrom<typeof exportDataMachine>;
  choices: ExportQuery;
  choose: (change: Partial<ExportQuery>) => void;
  start: () => void;
  stop: () => void;
}

export function useExportData(studyId: string, onSaved: () => void): ExportData {
  const [choices, setChoices] = useState<ExportQuery>({ format: 'csv', identifiers: false, history: false });
  const [state, send, actor] = useWorkflow(
    exportDataMachine.provide({
      actors: { download: fromPromise(({ signal }) => exportStudyData(studyId, choices, signal)) },
    }),
  );
  useWhenDone(actor, onSaved);
  return {
    state,
    choices,
    choose: (change) => setChoices({ ...choices, ...change }),
    start: () => send({ type: 'start' }),
    stop: () => send({ type: 'stop' }),
  };
}
