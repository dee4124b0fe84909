import { useState } from 'react';
import { fromPromise, type SnapshotFrom } from 'xstate';
import type { FormImportReport } from '#contract/form-import.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { importFormsMachine } from '#machines/workflows/form-import/import-forms.ts';
import { saveFile } from '#services/save-file.ts';
import { ChosenFile } from '#services/chosen-file.ts';
import { importForms, previewFormImport } from '#services/form-import.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

export interface ImportForms {
  state: SnapshotFrom<typeof importFormsMachine>;
  fileName: string;
  report: FormImportReport | undefined;
  chooseFile: (file: File) => void;
  confirm: () => void;
  cancel: () => void;
  saveReport: (rows: string[][]) => void;
}

export function useImportForms(studyId: string | undefined): ImportForms {
  const [chosen] = useState(() => new ChosenFile());
  const [fileName, setFileName] = useState('');
  const [report, setReport] = useState<FormImportReport>();
  const [state, send] = useWorkflow(
    importFormsMachine.provide({
      actors: {
        read: fromPromise(async ({ signal }) =>
          setReport(await previewFormImport(await chosen.read(), studyId, signal)),
        ),
        store: fromPromise(async () => setReport(await importForms(await chosen.read(), studyId, chosen.keyOf(0)))),
      },
    }),
  );
  return {
    state,
    fileName,
    report: state.matches('choosing') || state.matches('reading') ? undefined : report,
    chooseFile: (file) => {
      chosen.replace(file);
      setFileName(file.name);
      send({ type: 'chooseFile' });
    },
    confirm: () => send({ type: 'confirm' }),
    cancel: () => send({ type: 'cancel' }),
    saveReport: (rows) => saveFile('import-report.csv', new Blob([writeCsv(rows)], { type: 'text/csv' })),
  };
}
