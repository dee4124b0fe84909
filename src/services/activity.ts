import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { getParticipantActivity } from '#contract/activity.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { call } from './api-client.ts';

export type Activity = OutputOf<typeof getParticipantActivity>;

export const activityQuery = (query: {
  participantId: string;
  studyId?: string;
  page: number;
  size: number;
}): UseQueryOptions<Activity> => ({
  queryKey: ['activity', query],
  queryFn: ({ signal }) => call(getParticipantActivity, { query, signal }),
  placeholderData: (previous, previousQuery) =>
    (previousQuery?.queryKey[1] as typeof query | undefined)?.participantId === query.participantId
      ? keepPreviousData(previous)
      : undefined,
  staleTime: 0,
});
