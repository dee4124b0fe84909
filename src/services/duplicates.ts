import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/duplicates.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { call, type CallInput } from './api-client.ts';
import { refresh, refreshRecords } from './query-client.ts';

export const duplicatesQuery = (query: Paging): UseQueryOptions<Page<contract.DuplicatePair>> => ({
  queryKey: ['participants', 'duplicates', query],
  queryFn: ({ signal }) => call(contract.listDuplicates, { query, signal }),
  placeholderData: keepPreviousData,
});

export const mergesQuery = (query: Paging): UseQueryOptions<Page<contract.Merge>> => ({
  queryKey: ['participants', 'merges', query],
  queryFn: ({ signal }) => call(contract.listMerges, { query, signal }),
  placeholderData: keepPreviousData,
});

export async function markDistinct(participantId: string, otherId: string): Promise<void> {
  await call(contract.markDistinct, { params: { participantId }, body: { otherId } }).finally(() =>
    refresh('participants', 'activity'),
  );
}

export async function mergeParticipants(input: CallInput<typeof contract.mergeParticipants>): Promise<void> {
  await call(contract.mergeParticipants, input).finally(() => void refreshRecords());
}

export const undoMerge = (mergeId: string): Promise<contract.UndoneMerge> =>
  call(contract.undoMerge, { params: { mergeId } }).finally(refreshRecords);
