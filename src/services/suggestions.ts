import { skipToken, type UseQueryOptions } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import { suggestParticipants, suggestStudies } from '#contract/suggestions.ts';
import type { Paging } from '#domain/platform/paging.ts';
import { call } from './api-client.ts';

export type SuggestedPeople = OutputOf<typeof suggestParticipants>;
export type StudySuggestions = OutputOf<typeof suggestStudies>;

export const suggestedPeopleQuery = (
  studyId: string | undefined,
  query: Paging & { nearMisses: 'true' | 'false' },
): UseQueryOptions<SuggestedPeople> => ({
  queryKey: ['participants', 'suggested', studyId, query],
  queryFn: studyId ? ({ signal }) => call(suggestParticipants, { params: { studyId }, query, signal }) : skipToken,
  staleTime: 0,
});

/** The facts that it rests on are in the key, so it is read again whenever the record is. */
export const suggestedStudiesQuery = (participantId: string, facts: unknown): UseQueryOptions<StudySuggestions> => ({
  queryKey: ['suggestedStudies', participantId, facts],
  queryFn: facts ? ({ signal }) => call(suggestStudies, { params: { participantId }, signal }) : skipToken,
  staleTime: 0,
  gcTime: 0,
});
