import { useDebouncedValue } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'wouter';
import { listSites, type SiteQuery } from '#contract/sites.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Site } from '#domain/sites/site.ts';
import { exportSites, siteListQuery } from '#services/sites.ts';
import { useDownload, type DownloadButton } from '../shared/use-download.ts';

const SEARCH_AFTER_MS = 150;
const LIST_PAGE_SIZE = 15;

interface SiteList {
  query: SiteQuery;
  /** Any change but the page's goes back to the first page. */
  change: (changes: Partial<SiteQuery>) => void;
  sites: UseQueryResult<Page<Site>>;
  exporting: DownloadButton;
}

export function useSiteList(): SiteList {
  const [parameters, setParameters] = useSearchParams();
  const given = Object.fromEntries(
    [...parameters].filter(([name, value]) => listSites.query.safeParse({ [name]: value }).success),
  );
  const query = listSites.query.parse({ size: LIST_PAGE_SIZE, ...given });
  const [search] = useDebouncedValue(query.search, SEARCH_AFTER_MS);
  return {
    query,
    change: (changes) => {
      const next = Object.entries({ ...given, page: 0, ...changes }).filter(([, value]) => value);
      setParameters(new URLSearchParams(next.map(([name, value]) => [name, String(value)])), { replace: true });
    },
    sites: useQuery(siteListQuery({ ...query, search })),
    exporting: useDownload(() => exportSites(query)),
  };
}
