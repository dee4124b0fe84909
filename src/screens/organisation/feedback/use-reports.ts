import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'wouter';
import type { Report } from '#contract/feedback.ts';
import { DEFAULT_PAGE_SIZE, pagingFields, type Page } from '#domain/platform/paging.ts';
import { reportsQuery } from '#services/organisation.ts';

export function useReports(): { reports: UseQueryResult<Page<Report>>; page: number; setPage: (page: number) => void } {
  const [parameters, setParameters] = useSearchParams();
  const page = pagingFields.page.safeParse(parameters.get('page')).data ?? 0;
  return {
    reports: useQuery(reportsQuery({ page, size: DEFAULT_PAGE_SIZE })),
    page,
    setPage: (next) => setParameters({ page: String(next) }, { replace: true }),
  };
}
