import { useDebouncedValue } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { Page } from '#domain/platform/paging.ts';
import { userFiltersSchema, userQuerySchema, type User, type UserQuery } from '#domain/users/user.ts';
import { exportUsers, userListQuery } from '#services/user-admin.ts';
import { useDownload, type DownloadButton } from '../shared/use-download.ts';

const SEARCH_AFTER_MS = 150;
const LIST_PAGE_SIZE = '15';

const remembered = { address: '/admin/users' };

/** The list as it was last seen. */
export const useUsersAddress = (): string => remembered.address;

export interface UserList {
  query: UserQuery;
  result: UseQueryResult<Page<User>>;
  search: string;
  /** An empty value removes a filter. Any change but the page's goes back to the first page. */
  change: (changes: Partial<Record<keyof UserQuery, string | number>>) => void;
  exportButton: DownloadButton;
}

export function useUserList(): UserList {
  const [parameters, setParameters] = useSearchParams();
  const [search, setSearch] = useState(parameters.get('search') ?? '');
  const [settledSearch] = useDebouncedValue(search, SEARCH_AFTER_MS);
  useEffect(() => {
    remembered.address = `/admin/users${parameters.size > 0 ? '?' : ''}${parameters.toString()}`;
  }, [parameters]);
  const given = Object.fromEntries(parameters);
  const valid = Object.entries({ ...given, search: settledSearch }).filter(
    ([name, value]) => userQuerySchema.safeParse({ [name]: value }).success,
  );
  const query = userQuerySchema.parse({ size: LIST_PAGE_SIZE, ...Object.fromEntries(valid) });
  return {
    query,
    result: useQuery(userListQuery(query)),
    search,
    change: (changes) => {
      if (changes.search !== undefined) setSearch(String(changes.search));
      const next = Object.entries({ ...given, page: '', ...changes }).filter(([, value]) => value !== '');
      setParameters(new URLSearchParams(next.map(([name, value]) => [name, String(value)])), { replace: true });
    },
    exportButton: useDownload(() => exportUsers(userFiltersSchema.parse(query))),
  };
}
