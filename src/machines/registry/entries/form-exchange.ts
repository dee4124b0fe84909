import { exportDataMachine } from '../../workflows/exports/export-data.ts';
import { importFormsMachine } from '../../workflows/form-import/import-forms.ts';
import { NO_ANSWER, register, succeeds } from '../entry.ts';

const ANSWERS = { succeeds: succeeds(), 'gets no answer': NO_ANSWER };

export const importForms = register(importFormsMachine, {
  kind: 'workflow',
  starts: { 'the dialog is open': undefined },
  calls: { read: ANSWERS, store: ANSWERS },
});

export const exportData = register(exportDataMachine, {
  kind: 'workflow',
  starts: { 'the dialog is open': undefined },
  calls: { download: ANSWERS },
});
