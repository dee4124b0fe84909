import { queryOptions } from '@tanstack/react-query';
import { listMyStudies } from '#contract/studies.ts';
import { call } from './api-client.ts';

export const myStudiesQuery = queryOptions({
  queryKey: ['studies', 'mine'],
  queryFn: async ({ signal }) => (await call(listMyStudies, { query: { size: 1000 }, signal })).content,
});
