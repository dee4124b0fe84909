import { queryOptions } from '@tanstack/react-query';
import * as contract from '#contract/imports.ts';
import type { DateChoices, DuplicateChoices, Mapping } from '#domain/imports/report.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

const RECENT_IMPORTS = 20;

interface Upload extends DateChoices {
  file: File;
  mapping?: Mapping;
  part?: number;
  signal: AbortSignal;
}

/** Even after a failure: the write may have landed although its answer did not. */
const refreshAfter = <Result>(write: Promise<Result>): Promise<Result> =>
  write.finally(() => void refresh('participants', 'activity', 'imports'));

export const recentImportsQuery = queryOptions({
  queryKey: ['imports', 'recent'],
  queryFn: async ({ signal }) =>
    (await call(contract.listImportBatches, { query: { size: RECENT_IMPORTS }, signal })).content,
});

export function previewImport({ file, mapping, signal, ...query }: Upload): Promise<contract.ImportReport> {
  return call(contract.importParticipants, { file, signal, query: { ...query, dryRun: true }, body: { mapping } });
}

export function submitImport(
  { file, mapping, signal, addLines, ...query }: Upload & DuplicateChoices & { attemptKey: string },
  onProgress: (share: number) => void,
): Promise<contract.ImportReport> {
  return refreshAfter(
    call(contract.importParticipants, {
      file,
      signal,
      query,
      body: { mapping, addLines },
      idempotencyKey: query.attemptKey,
      onUploadProgress: ({ progress }) => onProgress(progress ?? 0),
    }),
  );
}

export const cancelImport = (attemptKey: string): Promise<contract.UndoneImport> =>
  refreshAfter(call(contract.cancelImport, { body: { attemptKey } }));

export const undoImport = (batchId: string, reason: string): Promise<contract.UndoneImport> =>
  refreshAfter(call(contract.undoImport, { params: { batchId }, body: { reason } }));
