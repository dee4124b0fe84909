import { queryOptions } from '@tanstack/react-query';
import * as contract from '#contract/boards.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

export const referralSourcesQuery = (studyId: string) =>
  queryOptions({
    queryKey: ['boards', 'sources', studyId],
    queryFn: ({ signal }) => call(contract.listReferralSources, { params: { studyId }, signal }),
  });

/** Resolves even when rows fail: each failed row is in `errors`. */
export async function assignToStudy(
  items: contract.Assignment[],
  idempotencyKey?: string,
): Promise<OutputOf<typeof contract.addParticipantToStudy>> {
  const outcome = await call(contract.addParticipantToStudy, { body: items, idempotencyKey });
  void refresh('boards', 'participants', 'activity');
  return outcome;
}
