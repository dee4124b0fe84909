import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/sites.ts';
import type { Page } from '#domain/platform/paging.ts';
import { siteInputOf, type SiteValues } from '#domain/sites/form-values.ts';
import type { Site } from '#domain/sites/site.ts';
import { call, download } from './api-client.ts';
import { queryClient, refresh } from './query-client.ts';

const recordKey = (siteId: string): string[] => ['sites', 'record', siteId];

/** A site's name and time zone show in studies, on boards and in the session. */
const refreshPlaces = (): void => void refresh('sites', 'studies', 'boards', 'participants', 'session');

export const siteListQuery = (query: contract.SiteQuery): UseQueryOptions<Page<Site>> => ({
  queryKey: ['sites', 'list', query],
  queryFn: ({ signal }) => call(contract.listSites, { query, signal }),
  placeholderData: keepPreviousData,
});

export const siteQuery = (siteId: string): UseQueryOptions<Site> => ({
  queryKey: recordKey(siteId),
  queryFn: ({ signal }) => call(contract.getSite, { params: { siteId }, signal }),
});

export async function addSite(values: SiteValues, idempotencyKey: string): Promise<Site> {
  const site = await call(contract.addSite, { body: { ...siteInputOf(values), name: values.name }, idempotencyKey });
  await refresh('sites');
  return site;
}

export async function updateSite(
  siteUuid: string,
  version: number,
  changes: Partial<SiteValues>,
  idempotencyKey: string,
): Promise<Site> {
  const site = await call(contract.updateSite, {
    body: { ...siteInputOf(changes), siteUuid, version },
    idempotencyKey,
  });
  queryClient.setQueryData(recordKey(siteUuid), site);
  refreshPlaces();
  return site;
}

export async function deleteSite(siteId: string): Promise<void> {
  await call(contract.deleteSite, { params: { siteId } });
  await queryClient.invalidateQueries({ queryKey: ['sites'], refetchType: 'none' });
}

export const exportSites = ({ search, sort }: contract.SiteQuery): Promise<void> =>
  download(contract.exportSites, { query: { search, sort } });
