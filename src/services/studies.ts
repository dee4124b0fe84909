import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { getPortfolio, getSetupProgress, listAllStudies, listMyStudies, type StudySummary } from '#contract/studies.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { StudyQuery } from '#domain/studies/filters.ts';
import { call } from './api-client.ts';

export const myStudiesQuery = queryOptions({
  queryKey: ['studies', 'mine'],
  queryFn: async ({ signal }) => (await call(listMyStudies, { query: { size: 1000 }, signal })).content,
});

/** Read at each opening, because its counts move with every board. */
export const studyListQuery = (
  list: 'admin' | 'portfolio',
  query: Partial<StudyQuery>,
): UseQueryOptions<Page<StudySummary>> => ({
  queryKey: ['studies', list, query],
  queryFn: ({ signal }) =>
    list === 'admin' ? call(listAllStudies, { query, signal }) : call(getPortfolio, { query, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export const setupProgressQuery = queryOptions({
  queryKey: ['studies', 'setup'],
  queryFn: ({ signal }) => call(getSetupProgress, { signal }),
  staleTime: 0,
});
