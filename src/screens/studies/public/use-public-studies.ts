import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import { browseStudies, getPublicStudy } from '#contract/public-studies.ts';
import { call } from '#services/api-client.ts';

export const usePublicStudies = (
  customUrl: string,
  search: string,
  page: number,
): UseQueryResult<OutputOf<typeof browseStudies>> =>
  useQuery({
    queryKey: ['publicStudies', customUrl, search, page],
    queryFn: ({ signal }) => call(browseStudies, { params: { customUrl }, query: { search, page }, signal }),
    placeholderData: keepPreviousData,
  });

export const usePublicStudy = (studyId: string): UseQueryResult<OutputOf<typeof getPublicStudy>> =>
  useQuery({
    queryKey: ['publicStudy', studyId],
    queryFn: ({ signal }) => call(getPublicStudy, { params: { studyId }, signal }),
  });
