import type { FastifyInstance } from 'fastify';
import { sql as raw } from 'kysely';
import * as contract from '#contract/meetings.ts';
import { MEETING_SOCKET_PATH, type JoinProblem } from '#domain/meetings/protocol.ts';
import { MAY_MEET } from '#domain/meetings/rights.ts';
import type { ParticipantScope } from '#server/platform/http/participant-scope.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import type { Platform } from '#server/platform/platform.ts';
import { reachCard } from '../digital/reach-card.ts';
import { isLocked, requireUnlocked } from '../participants/restriction.ts';
import { Seat, type RoomNews } from './seat.ts';
import { findRoom, readLog, recordProblem, requireOpen, roomChannel, type Room } from './store.ts';
import { issueRoomToken } from './tokens.ts';

type Facts = Omit<contract.Meeting, 'log' | keyof Room> & { redacted: boolean };

/** A face tells as much as a name, so a restricted profile must be unlocked first. */
async function staffRoom(
  scope: RequestScope,
  { studyId, roomId }: Record<'studyId' | 'roomId', string>,
): Promise<Room & Facts> {
  const room = await findRoom(scope.sql, roomId);
  if (room.studyId !== studyId) throw new Problem(404, 'NotFound');
  await reachCard(scope, room, MAY_MEET);
  const { rows } = await raw<Facts>`
    select p.first_name || ' ' || p.last_name as participant_name, ${isLocked(scope.member)} as redacted, e.state = 'enrolled' as is_enrolled,
      (select trial_name from studies where id = n.study_id) as study_name, coalesce((select name from visits where id = n.visit_id), n.title) as name,
      to_char(n.starts_at at time zone (select time_zone from sites where id = n.site_id), 'YYYY-MM-DD"T"HH24:MI') as start
    from encounters n join enrolments e on e.id = n.card_id join participants p on p.id = n.participant_id where n.id = ${roomId}`.execute(
    scope.sql,
  );
  const whole = requireUnlocked({ ...room, ...found(rows[0]) });
  requireOpen(whole);
  return whole;
}

async function ownRoom({ sql, holder }: ParticipantScope, roomId: string): Promise<Room> {
  const room = await findRoom(sql, roomId);
  if (room.cardId !== holder.cardId) throw new Problem(404, 'NotFound');
  return requireOpen(room);
}

async function report(
  { sql, publish }: RequestScope | ParticipantScope,
  room: Room,
  userId: string | null,
  cause: JoinProblem,
): Promise<null> {
  await recordProblem(sql, room, userId, cause);
  publish(roomChannel(room.encounterId), { type: 'logChanged' } satisfies RoomNews);
  return null;
}

export const meetingRoutes: Route[] = [
  route(contract.getMeeting, async (scope, { params }) => {
    const room = await staffRoom(scope, params);
    const { participantId, studyId, siteId } = room;
    scope.audit({ action: 'view', recordType: 'meeting_events', participantId, studyId, siteId });
    return { ...room, log: await readLog(scope.sql, params.roomId) };
  }),
  route(contract.getRoomToken, async (scope, { params }) => {
    const { encounterId: roomId } = await staffRoom(scope, params);
    const { server, member, caller } = scope;
    return issueRoomToken(server, { orgId: member.orgId, roomId, who: { accountId: caller.accountId } });
  }),
  route(contract.reportJoinProblem, async (scope, { params, body }) =>
    report(scope, await staffRoom(scope, params), scope.member.userId, body.cause),
  ),
  route(contract.getOwnRoomToken, async (scope, { params }) => {
    const { encounterId: roomId } = await ownRoom(scope, params.roomId);
    const { orgId, tokenHash } = scope.holder;
    return issueRoomToken(scope.server, { orgId, roomId, who: { sessionHash: tokenHash } });
  }),
  route(contract.reportOwnJoinProblem, async (scope, { params, body }) =>
    report(scope, await ownRoom(scope, params.roomId), null, body.cause),
  ),
];

/** After `serveStomp`, which sets sockets up, and closes them when the server stops. */
export function serveMeetings(app: FastifyInstance, platform: Platform): void {
  const taken = new Set<Promise<void>>();
  app.get(`/api${MEETING_SOCKET_PATH}`, { websocket: true }, (socket) => {
    const { vacated } = new Seat(socket, platform);
    taken.add(vacated);
    void vacated.then(() => taken.delete(vacated));
  });
  app.addHook('onClose', () => Promise.all(taken));
}
