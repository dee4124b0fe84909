import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/exports.ts';
import type { Casebook } from '#domain/exports/casebook.ts';
import { call, download } from './api-client.ts';

export const exportStudyData = (studyId: string, query: contract.ExportQuery, signal: AbortSignal): Promise<void> =>
  download(contract.exportStudyData, { params: { studyId }, query, signal, mayTakeLong: true });

export const casebookQuery = (
  params: { studyId: string; participantId: string },
  query: { identifiers: boolean; language: 'en' | 'fr' },
): UseQueryOptions<Casebook> => ({
  queryKey: ['submissions', 'casebook', params, query],
  queryFn: ({ signal }) => call(contract.getCasebook, { params, query, signal }),
  staleTime: 0,
  gcTime: 0,
});
