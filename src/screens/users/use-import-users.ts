import type { UserImportReport } from '#contract/user-imports.ts';
import { cancelUserImport, previewUserImport, submitUserImport } from '#services/user-admin.ts';
import { useImport, type ImportWorkflow } from '../imports/use-import.ts';
import { useMailLanguage } from './use-user-choices.ts';

export type UserImport = ImportWorkflow<UserImportReport>;

export function useImportUsers(): UserImport {
  const language = useMailLanguage();
  return useImport({
    preview: previewUserImport,
    submit: (upload, onProgress) => submitUserImport({ ...upload, language }, onProgress),
    cancel: cancelUserImport,
  });
}
