import { queryOptions } from '@tanstack/react-query';
import * as contract from '#contract/boards.ts';
import * as conduct from '#contract/conduct-board.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { BoardKind } from '#domain/boards/options.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

export const referralSourcesQuery = (studyId: string) =>
  queryOptions({
    queryKey: ['boards', 'sources', studyId],
    queryFn: ({ signal }) => call(contract.listReferralSources, { params: { studyId }, signal }),
  });

const CALLS = {
  recruitment: {
    read: contract.getRecruitmentBoard,
    search: contract.searchRecruitmentBoard,
    card: contract.getCard,
    add: contract.addParticipantToStudy,
  },
  conduct: {
    read: conduct.getConductBoard,
    search: conduct.searchConductBoard,
    card: conduct.getConductCard,
    add: conduct.addToConductBoard,
  },
};

export const boardQuery = (kind: BoardKind, { studyId, siteId }: StudySite, body: Partial<contract.BoardQuery>) =>
  queryOptions({
    queryKey: ['boards', 'board', kind, studyId, siteId, body],
    queryFn: ({ signal }) => {
      const params = { studyId, siteId };
      return body.search
        ? call(CALLS[kind].search, { params, body, signal })
        : call(CALLS[kind].read, { params, query: body, signal });
    },
  });

export const cardQuery = (kind: BoardKind, { studyId, siteId }: StudySite, cardId: string) =>
  queryOptions({
    queryKey: ['boards', 'card', cardId, kind, studyId, siteId],
    queryFn: ({ signal }) => call(CALLS[kind].card, { params: { studyId, siteId, cardId }, signal }),
  });

/** Resolves even when rows fail: each failed row is in `errors`. */
export async function assignToStudy(
  items: contract.Assignment[],
  idempotencyKey?: string,
  kind: BoardKind = 'recruitment',
): Promise<OutputOf<typeof contract.addParticipantToStudy>> {
  const outcome = await call(CALLS[kind].add, { body: items, idempotencyKey });
  void refresh('boards', 'participants', 'activity');
  return outcome;
}
