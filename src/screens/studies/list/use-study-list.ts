import { useDebouncedValue } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'wouter';
import type { StudySummary } from '#contract/studies.ts';
import type { Page } from '#domain/platform/paging.ts';
import { studyQuerySchema, type StudyQuery } from '#domain/studies/filters.ts';
import { studyListQuery } from '#services/studies.ts';

const SEARCH_AFTER_MS = 150;
const DEFAULTS = { size: '15', archived: 'false' };

export interface StudyList {
  query: StudyQuery;
  result: UseQueryResult<Page<StudySummary>>;
  isFiltered: boolean;
  /** An empty value removes a filter. Any change but the page's goes back to the first page. */
  change: (changes: Partial<Record<keyof StudyQuery, string | number>>) => void;
  clear: () => void;
}

/** The view lives in the address. A value that someone mistyped there is dropped. */
export function useStudyList(list: 'admin' | 'portfolio'): StudyList {
  const [parameters, setParameters] = useSearchParams();
  const given = Object.fromEntries(
    [...parameters].filter(([name, value]) => studyQuerySchema.safeParse({ [name]: value }).success),
  );
  const query = studyQuerySchema.parse({ ...DEFAULTS, ...given });
  const [search] = useDebouncedValue(query.search, SEARCH_AFTER_MS);
  return {
    query,
    result: useQuery(studyListQuery(list, { ...query, search })),
    isFiltered: [query.search, search, query.status, query.phase, query.siteId, query.archived, query.page].some(
      Boolean,
    ),
    change: (changes) => {
      const next = Object.entries({ ...given, page: '', ...changes }).filter(([, value]) => value !== '');
      setParameters(new URLSearchParams(next.map(([name, value]) => [name, String(value)])), { replace: true });
    },
    clear: () => setParameters(new URLSearchParams(), { replace: true }),
  };
}
