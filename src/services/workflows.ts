import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import {
  getLifecycleFigures,
  listLifecycleRecords,
  type LifecycleFigures,
  type LifecycleRecord,
  type PlaceQuery,
  type RecordsQuery,
} from '#contract/workflows.ts';
import type { Page } from '#domain/platform/paging.ts';
import { call } from './api-client.ts';

export const figuresQuery = (lifecycle: string, query: PlaceQuery): UseQueryOptions<LifecycleFigures> => ({
  queryKey: ['workflows', lifecycle, 'figures', query],
  queryFn: ({ signal }) => call(getLifecycleFigures, { params: { lifecycle }, query, signal }),
  staleTime: 0,
});

export const recordsQuery = (
  lifecycle: string,
  state: string,
  query: RecordsQuery,
): UseQueryOptions<Page<LifecycleRecord>> => ({
  queryKey: ['workflows', lifecycle, 'records', state, query],
  queryFn: ({ signal }) => call(listLifecycleRecords, { params: { lifecycle, state }, query, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});
