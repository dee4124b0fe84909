import { useDebouncedValue } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { listAuditRecords, type HistoryQuery, type NamedAuditRecord } from '#contract/activity.ts';
import type { Trail } from '#contract/audit-history.ts';
import type { Page } from '#domain/platform/paging.ts';
import { auditChoicesQuery, auditHistoryQuery, trailQuery, verifyTrail } from '#services/audit-history.ts';
import { participantListQuery } from '#services/participants.ts';
import { useDownload, type DownloadButton } from '../shared/use-download.ts';
import { SEARCH_AFTER_MS, useListAddress, type ListAddress } from '../shared/use-list-address.ts';

export interface Named {
  id: string;
  name: string;
}

export interface AuditHistory extends ListAddress<HistoryQuery> {
  records: UseQueryResult<Page<NamedAuditRecord>>;
  choices: (Record<'userId' | 'studyId' | 'siteId', Named[]> & { types: string[] }) | undefined;
}

export function useAuditHistory(): AuditHistory {
  const address = useListAddress<HistoryQuery & { search?: string }>(listAuditRecords.query);
  return { ...address, records: useQuery(auditHistoryQuery(address.query)), choices: useQuery(auditChoicesQuery).data };
}

export function usePeopleNamed(typed: string): Named[] {
  const [search] = useDebouncedValue(typed.trim(), SEARCH_AFTER_MS);
  const enabled = search.length >= 2;
  const { data } = useQuery({ ...participantListQuery({ search, size: 8 }), enabled });
  return (enabled ? (data?.content ?? []) : [])
    .filter(({ redacted }) => !redacted)
    .map(({ participantId, firstName, lastName, dob }) => ({
      id: participantId,
      name: `${firstName} ${lastName}${dob ? ` (${dob})` : ''}`,
    }));
}

export const useTrail = (): { trail: UseQueryResult<Trail>; verifying: DownloadButton } => ({
  trail: useQuery(trailQuery),
  verifying: useDownload(verifyTrail),
});
