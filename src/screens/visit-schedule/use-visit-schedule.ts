import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import {
  exportVisitSchedule,
  overviewQuerySchema,
  searchVisitSchedule,
  type Overview,
  type OverviewQuery,
} from '#contract/visit-schedule.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { call, download } from '#services/api-client.ts';
import { useLiveVisits } from '../schedule/use-schedule.ts';
import { useDownload, type DownloadButton } from '../shared/use-download.ts';
import { SEARCH_AFTER_MS, useListAddress, type ListAddress } from '../shared/use-list-address.ts';

/** The search may name a person, so it stays in memory: it survives Back, and never reaches the address. */
const remembered = { place: '', search: '' };

export interface VisitSchedule extends Pick<ListAddress<OverviewQuery>, 'query' | 'change'> {
  overview: UseQueryResult<Overview>;
  search: string;
  setSearch: (text: string) => void;
  /** Undefined while nothing is filtered. */
  clear: (() => void) | undefined;
  exporting: DownloadButton;
}

export function useVisitSchedule(params: StudySite): VisitSchedule {
  const { query, change } = useListAddress(overviewQuerySchema);
  const place = params.studyId + params.siteId;
  const [search, setSearch] = useState(remembered.place === place ? remembered.search : '');
  const [settled] = useDebouncedValue(search.trim(), SEARCH_AFTER_MS);
  useEffect(() => void Object.assign(remembered, { place, search }), [place, search]);
  useLiveVisits(params);
  const body = { ...query, search: settled };
  const clear = (): void => {
    setSearch('');
    change({ presence: '', groupId: '', standing: '', visitId: '' });
  };
  return {
    query,
    change,
    search,
    setSearch: (text) => {
      setSearch(text);
      if (query.page > 0) change({});
    },
    clear: [search, query.presence, query.groupId, query.standing, query.visitId].some(Boolean) ? clear : undefined,
    overview: useQuery({
      queryKey: ['encounters', 'overview', params, body],
      queryFn: ({ signal }) => call(searchVisitSchedule, { params, body, signal }),
      placeholderData: keepPreviousData,
      staleTime: 0,
    }),
    exporting: useDownload(() => download(exportVisitSchedule, { params, body })),
  };
}
