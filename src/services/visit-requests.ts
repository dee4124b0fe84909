import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/visit-requests.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

export const visitRequestsQuery = (
  { studyId, siteId }: StudySite,
  participantId?: string,
): UseQueryOptions<contract.WaitingRequest[]> => ({
  queryKey: ['encounters', 'requests', studyId, siteId, participantId],
  queryFn: ({ signal }) =>
    call(contract.listVisitRequests, { params: { studyId, siteId }, query: { participantId }, signal }),
  staleTime: 0,
});

export async function declineVisitRequest(
  visitRequestId: string,
  reply: string,
  idempotencyKey: string,
): Promise<void> {
  await call(contract.declineVisitRequest, { params: { visitRequestId }, body: { reply }, idempotencyKey });
  await refresh('encounters', 'activity');
}
