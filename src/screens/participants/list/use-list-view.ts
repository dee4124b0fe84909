import { useDebouncedValue } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { participantQuerySchema, type ParticipantQuery } from '#domain/participants/filters.ts';

const SEARCH_AFTER_MS = 150;
const LIST_PAGE_SIZE = '15';

export const FILTER_NAMES = [
  'studyId',
  'assigned',
  'homeSiteId',
  'incomplete',
  'restricted',
  'doNotContact',
  'gender',
  'minAge',
  'maxAge',
  'tag',
  'condition',
  'deceased',
  'importBatchId',
] as const;
export type ViewChanges = Partial<Record<(typeof FILTER_NAMES)[number] | 'page' | 'size' | 'sort', string | number>>;

/** Search text may name a person, so it stays in memory: it survives Back, and never reaches an address or storage. */
const remembered = { search: '', address: '/participants' };

export interface ListView {
  query: ParticipantQuery;
  /** As they stand in the address, for the controls. */
  given: Partial<Record<string, string>>;
  search: string;
  filterCount: number;
  setSearch: (text: string) => void;
  /** An empty value removes a filter. Any change but the page's goes back to the first page. */
  change: (changes: ViewChanges) => void;
  clear: () => void;
}

/** A value that someone mistyped in the address is dropped, and the rest of the view is kept. */
function readQuery(given: Record<string, string>): ParticipantQuery {
  const valid = Object.entries(given).filter(
    ([name, value]) => participantQuerySchema.safeParse({ [name]: value }).success,
  );
  return participantQuerySchema.parse({ size: LIST_PAGE_SIZE, ...Object.fromEntries(valid) });
}

export function useListView(): ListView {
  const [parameters, setParameters] = useSearchParams();
  const [search, setSearch] = useState(remembered.search);
  const [settledSearch] = useDebouncedValue(search, SEARCH_AFTER_MS);
  useEffect(() => {
    Object.assign(remembered, {
      search,
      address: parameters.size > 0 ? `/participants?${parameters.toString()}` : '/participants',
    });
  }, [search, parameters]);
  const given = Object.fromEntries(parameters);
  const query = { ...readQuery(given), search: settledSearch.trim() };
  const change = (changes: ViewChanges): void => {
    const next = Object.entries({ ...given, page: '', ...changes }).filter(([, value]) => value !== '');
    setParameters(new URLSearchParams(next.map(([name, value]) => [name, String(value)])), { replace: true });
  };
  return {
    query,
    given,
    search,
    filterCount: FILTER_NAMES.filter((name) => query[name] !== undefined).length,
    change,
    setSearch: (text) => {
      setSearch(text);
      if (query.page > 0) change({});
    },
    clear: () => {
      setSearch('');
      change(Object.fromEntries(FILTER_NAMES.map((name) => [name, ''])));
    },
  };
}

/** The list as it was last seen. */
export const useListAddress = (): string => remembered.address;
