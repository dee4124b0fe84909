import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/contacts.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { call, type CallInput } from './api-client.ts';
import { refresh } from './query-client.ts';

/** Under `boards`, so that a colleague's call, which the board hears of, shows at once. */
export const contactsQuery = (participantId: string, query: Paging): UseQueryOptions<Page<contract.LoggedContact>> => ({
  queryKey: ['boards', 'contacts', participantId, query],
  queryFn: ({ signal }) => call(contract.listContacts, { params: { participantId }, query, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export const ownersQuery = ({
  studyId,
  siteId,
}: StudySite): UseQueryOptions<OutputOf<typeof contract.listCardOwners>> => ({
  queryKey: ['studies', 'owners', studyId, siteId],
  queryFn: ({ signal }) => call(contract.listCardOwners, { params: { studyId, siteId }, signal }),
});

export async function logContact(input: CallInput<typeof contract.logContact>): Promise<void> {
  await call(contract.logContact, input).finally(() => void refresh('boards', 'activity'));
}

export async function withdrawContact(params: StudySite & { contactId: string }): Promise<void> {
  await call(contract.withdrawContact, { params }).finally(() => refresh('boards', 'activity'));
}

export async function setDoNotContact(participantId: string, doNotContact: boolean, reason: string): Promise<void> {
  await call(contract.setDoNotContact, { params: { participantId }, body: { doNotContact, reason } }).finally(() =>
    refresh('participant', 'participants', 'boards', 'activity'),
  );
}
