import type { Selectable } from 'kysely';
import type { Booking, Encounter } from '#domain/visits/encounter.ts';
import { visitRequestLifecycle, type RequestEvent } from '#machines/lifecycles/visit-request.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { advance } from '#server/platform/lifecycle.ts';
import { readInvite } from '../digital/store.ts';
import { messageParticipant } from '../messages/send.ts';

type VisitRequest = Selectable<Tables['visitRequests']>;

export const findRequest = (sql: Sql, id: string, cardId?: string): Promise<VisitRequest | undefined> =>
  sql
    .selectFrom('visitRequests')
    .selectAll()
    .where((row) => row.and(cardId ? { id, cardId } : { id }))
    .executeTakeFirst();

/** The card must have been locked before the request was read. */
export async function stepRequest(
  sql: Sql,
  { id, studyId, siteId, state: from }: VisitRequest,
  event: RequestEvent,
  changes: Partial<Pick<VisitRequest, 'reply' | 'bookedId'>> = {},
): Promise<void> {
  const state = await advance(sql, visitRequestLifecycle, {
    recordId: id,
    studyId,
    siteId,
    from,
    facts: {},
    event: { type: event },
    explainRefusal: () => ({ code: 'RequestSettled' }),
  });
  await sql
    .updateTable('visitRequests')
    .set({ ...changes, state, answeredAt: new Date() })
    .where('id', '=', id)
    .execute();
}

/** Without `server`, as when the demo is made, no message is sent. */
export type Answerer = Pick<RequestScope, 'sql'> & Partial<Pick<RequestScope, 'server'>>;

export async function answerRequest(
  { sql, server }: Answerer,
  request: VisitRequest,
  answer: { bookedId: string } | { reply: string },
): Promise<void> {
  await stepRequest(sql, request, 'reply' in answer ? 'decline' : 'book', answer);
  const invite = await readInvite(sql, request.cardId);
  if (server && invite) await messageParticipant({ sql, server }, { inviteId: invite.id, kind: 'requestAnswered' });
}

/** A new time also answers a request about that visit, even if whoever booked it had not seen the request. */
export async function answerByBooking(
  scope: Answerer,
  { encounterId, cardId, start }: Encounter,
  booking: Booking,
): Promise<void> {
  const { sql } = scope;
  const answer = (request: VisitRequest): Promise<void> => answerRequest(scope, request, { bookedId: encounterId });
  if (booking.visitRequestId) await answer(found(await findRequest(sql, booking.visitRequestId, cardId)));
  if (booking.start === start) return;
  const waiting = await sql
    .selectFrom('visitRequests')
    .selectAll()
    .where((row) => row.and({ cardId, encounterId, state: 'requested' }))
    .executeTakeFirst();
  if (waiting) await answer(waiting);
}
