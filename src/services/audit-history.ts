import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { listAuditRecords, type AuditFilters, type HistoryQuery, type NamedAuditRecord } from '#contract/activity.ts';
import * as contract from '#contract/audit-history.ts';
import type { Page } from '#domain/platform/paging.ts';
import { call, download } from './api-client.ts';
import { queryClient } from './query-client.ts';

export const auditHistoryQuery = (query: HistoryQuery): UseQueryOptions<Page<NamedAuditRecord>> => ({
  queryKey: ['activity', 'history', query],
  queryFn: ({ signal }) => call(listAuditRecords, { query, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export const auditChoicesQuery = queryOptions({
  queryKey: ['auditChoices'],
  queryFn: async ({ signal }) => {
    const [userId, studyId, siteId, types] = await Promise.all([
      call(contract.listUserNames, { signal }),
      call(contract.listStudyNames, { signal }),
      call(contract.listSiteNames, { signal }),
      call(contract.listAuditTypes, { signal }),
    ]);
    return { userId, studyId, siteId, types };
  },
});

export const auditCountQuery = (query: AuditFilters): UseQueryOptions<number> => ({
  queryKey: ['activity', 'count', query],
  queryFn: async ({ signal }) => (await call(contract.previewAuditExport, { query, signal })).recordCount,
  staleTime: 0,
});

export const exportAuditHistory = (query: AuditFilters, signal: AbortSignal): Promise<void> =>
  download(contract.exportAuditHistory, { query, signal, mayTakeLong: true });

export const trailQuery = queryOptions({
  queryKey: ['auditTrail'],
  queryFn: ({ signal }) => call(contract.getAuditVerification, { signal }),
});

export async function verifyTrail(): Promise<void> {
  queryClient.setQueryData(trailQuery.queryKey, await call(contract.verifyAuditHistory, { mayTakeLong: true }));
}
