import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { listSites, type SiteQuery } from '#contract/sites.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Site } from '#domain/sites/site.ts';
import { exportSites, siteListQuery } from '#services/sites.ts';
import { useDownload, type DownloadButton } from '../shared/use-download.ts';
import { useListAddress, type ListAddress } from '../shared/use-list-address.ts';

interface SiteList extends ListAddress<SiteQuery> {
  sites: UseQueryResult<Page<Site>>;
  exporting: DownloadButton;
}

export function useSiteList(): SiteList {
  const address = useListAddress(listSites.query);
  return {
    ...address,
    sites: useQuery(siteListQuery(address.settled)),
    exporting: useDownload(() => exportSites(address.query)),
  };
}
