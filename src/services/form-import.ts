import * as contract from '#contract/form-import.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

export const previewFormImport = (
  file: File,
  studyId: string | undefined,
  signal: AbortSignal,
): Promise<contract.FormImportReport> => call(contract.importForms, { file, query: { studyId, dryRun: true }, signal });

/** The lists are read again even after a failure: the write may have landed although its answer did not. */
export const importForms = (
  file: File,
  studyId: string | undefined,
  idempotencyKey: string,
): Promise<contract.FormImportReport> =>
  call(contract.importForms, { file, query: { studyId }, idempotencyKey }).finally(() => void refresh('forms'));
