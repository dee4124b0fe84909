import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import { listFeedback, type Report } from '#contract/feedback.ts';
import * as contract from '#contract/organisation.ts';
import type { getOrganisation } from '#contract/session.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { call, download, type CallInput } from './api-client.ts';
import { queryClient, refresh } from './query-client.ts';
import { organisationQuery } from './session.ts';

export type Organisation = OutputOf<typeof getOrganisation>;

/** The shell draws itself from this query, so a save shows at once. */
function adopt(saved: Organisation): Organisation {
  queryClient.setQueryData(organisationQuery.queryKey, saved);
  void refresh('session');
  return saved;
}

export const updateOrganisation = (
  body: CallInput<typeof contract.updateOrganisation>['body'],
  idempotencyKey: string,
): Promise<Organisation> => call(contract.updateOrganisation, { body, idempotencyKey }).then(adopt);

export const releaseFeatures = (releaseToggles: string[], version: number): Promise<Organisation> =>
  call(contract.releaseFeatures, { body: { releaseToggles, version } }).then(adopt);

export const usageQuery = queryOptions({
  queryKey: ['organisation', 'usage'],
  queryFn: ({ signal }) => call(contract.getUsage, { signal }),
  staleTime: 0,
});

export const exportUsage = (): Promise<void> => download(contract.exportUsage, {});

export const reportsQuery = (query: Paging): UseQueryOptions<Page<Report>> => ({
  queryKey: ['feedback', query],
  queryFn: ({ signal }) => call(listFeedback, { query, signal }),
  placeholderData: keepPreviousData,
});
