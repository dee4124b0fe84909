import { queryOptions } from '@tanstack/react-query';
import * as contract from '#contract/boards.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

export const referralSourcesQuery = (studyId: string) =>
  queryOptions({
    queryKey: ['boards', 'sources', studyId],
    queryFn: ({ signal }) => call(contract.listReferralSources, { params: { studyId }, signal }),
  });

export const boardQuery = ({ studyId, siteId }: StudySite, body: Partial<contract.BoardQuery>) =>
  queryOptions({
    queryKey: ['boards', 'board', studyId, siteId, body],
    queryFn: ({ signal }) => {
      const params = { studyId, siteId };
      return body.search
        ? call(contract.searchRecruitmentBoard, { params, body, signal })
        : call(contract.getRecruitmentBoard, { params, query: body, signal });
    },
  });

export const cardQuery = ({ studyId, siteId }: StudySite, cardId: string) =>
  queryOptions({
    queryKey: ['boards', 'card', cardId, studyId, siteId],
    queryFn: ({ signal }) => call(contract.getCard, { params: { studyId, siteId, cardId }, signal }),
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
