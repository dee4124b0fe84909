import { useDebouncedValue } from '@mantine/hooks';
import { useSearchParams } from 'wouter';
import type * as z from 'zod';

export const SEARCH_AFTER_MS = 150;
const LIST_PAGE_SIZE = 15;

export interface ListAddress<Query> {
  query: Query;
  /** As `query`, but its search waits for a pause in the typing. */
  settled: Query;
  /** An empty value removes a filter. Any change but the page's goes back to the first page. */
  change: (changes: { [Name in keyof Query]?: Query[Name] | '' }) => void;
  clear: () => void;
}

/** A list's view, kept in the address. A value that someone mistyped there is dropped. Never for a search of participants. */
export function useListAddress<Query extends { search?: string }>(
  schema: z.ZodType<Query>,
  defaults: object = {},
): ListAddress<Query> {
  const [parameters, setParameters] = useSearchParams();
  const given = Object.fromEntries(
    [...parameters].filter(([name, value]) => schema.safeParse({ [name]: value }).success),
  );
  const query = schema.parse({ size: LIST_PAGE_SIZE, ...defaults, ...given });
  const [search] = useDebouncedValue(query.search, SEARCH_AFTER_MS);
  return {
    query,
    settled: { ...query, search },
    change: (changes) => {
      const next = Object.entries({ ...given, page: 0, ...changes }).filter(([, value]) => value);
      setParameters(new URLSearchParams(next.map(([name, value]) => [name, String(value)])), { replace: true });
    },
    clear: () => setParameters(new URLSearchParams(), { replace: true }),
  };
}
