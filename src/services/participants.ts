import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { searchConditions } from '#contract/conditions.ts';
import * as contract from '#contract/participants.ts';
import type { ParticipantFilters, ParticipantQuery } from '#domain/participants/filters.ts';
import type { ParticipantChanges } from '#domain/participants/participant-input.ts';
import type { Participant } from '#domain/participants/participant.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { failureOf } from '#domain/platform/failure.ts';
import type { Page } from '#domain/platform/paging.ts';
import { call, download } from './api-client.ts';
import { queryClient, refresh } from './query-client.ts';

const recordKey = (participantId: string): string[] => ['participant', participantId];
const refreshLists = (): void => void refresh('participants', 'boards', 'activity');

export const participantListQuery = (query: Partial<ParticipantQuery>): UseQueryOptions<Page<Participant>> => ({
  queryKey: ['participants', 'list', query],
  queryFn: ({ signal }) => call(contract.searchParticipants, { body: query, signal }),
  placeholderData: keepPreviousData,
});

/** Read afresh at each opening: that read is what records the view. */
export const participantQuery = (participantId: string): UseQueryOptions<Participant> => ({
  queryKey: recordKey(participantId),
  queryFn: ({ signal }) => call(contract.getParticipant, { params: { participantId }, signal }),
  staleTime: 0,
});

export const tagsQuery = queryOptions({
  queryKey: ['participants', 'tags'],
  queryFn: ({ signal }) => call(contract.listParticipantTags, { signal }),
});

export const conditionsQuery = (
  term: string,
  language: 'en' | 'fr',
): UseQueryOptions<OutputOf<typeof searchConditions>> => ({
  queryKey: ['conditions', language, term],
  queryFn: ({ signal }) => call(searchConditions, { query: { term, language }, signal }),
  enabled: term.trim() !== '',
  staleTime: Infinity,
});

/** The outcome of the latest duplicate check. */
export const matchesQuery: UseQueryOptions<contract.Match[]> = {
  queryKey: ['matches'],
  queryFn: () => [],
  enabled: false,
};

export async function checkForDuplicates(person: ParticipantChanges): Promise<number> {
  const { firstName, lastName, email, primaryMobile, dob, postalCode, healthCardNumber } = person;
  const { matches } = await call(contract.matchParticipant, {
    body: { firstName, lastName, email, primaryMobile, dob, postalCode, healthCardNumber },
  });
  queryClient.setQueryData(matchesQuery.queryKey, matches);
  return matches.length;
}

export async function addParticipant(fields: ParticipantChanges, idempotencyKey: string): Promise<Participant> {
  const { firstName = '', lastName = '' } = fields;
  return call(contract.addParticipant, { body: { ...fields, firstName, lastName }, idempotencyKey }).finally(
    refreshLists,
  );
}

/** After a conflict the cache holds the record that won it. */
export async function updateParticipant(
  participantId: string,
  version: number,
  changes: ParticipantChanges,
): Promise<Participant> {
  try {
    const saved = await call(contract.updateParticipant, { params: { participantId }, body: { ...changes, version } });
    queryClient.setQueryData(recordKey(participantId), saved);
    // A cached list would show the name again while it is read afresh.
    if (saved.redacted) queryClient.removeQueries({ type: 'inactive' });
    return saved;
  } catch (error) {
    const { current } = failureOf(error);
    if (current) queryClient.setQueryData(recordKey(participantId), current);
    throw error;
  } finally {
    refreshLists();
  }
}

export const deleteParticipants = (participantIds: string[]): Promise<string[]> =>
  call(contract.deleteParticipants, { body: participantIds }).finally(refreshLists);

export const exportParticipants = (filters: Partial<ParticipantFilters>): Promise<void> =>
  download(contract.exportParticipants, { body: filters });
