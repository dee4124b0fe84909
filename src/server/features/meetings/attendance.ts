import { sql as raw } from 'kysely';
import { MAY_MEET } from '#domain/meetings/rights.ts';
import { asMember, asOrganisation, requirePermission } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { notify } from '../notifications/raise.ts';
import { userName } from '../submissions/assignments.ts';
import { findRoom, needsStaff, record, requireOpen, type Room } from './store.ts';
import type { Pass } from './tokens.ts';

export interface Attendee {
  pass: Pass;
  room: Room;
  /** Both are null for the participant. */
  userId: string | null;
  name: string | null;
}

async function nameInTrail(sql: Sql, { id }: Pass, userId: string | null): Promise<void> {
  await raw`select set_config('trialhead.actor', ${userId ?? ''}, true),
    set_config('trialhead.correlation', ${userId ? id : `participant:${id}`}, true)`.execute(sql);
}

/** Refuses a member of staff who has lost access, and a participant whose session has been ended. */
function asBearer<Result>(
  { database }: Platform,
  pass: Pass,
  operation: string,
  work: (sql: Sql, room: Room, userId: string | null) => Promise<Result>,
): Promise<Result> {
  const { orgId, roomId, who } = pass;
  if ('accountId' in who) {
    return asMember(database, { ...who, orgId, operation, correlationId: pass.id }, async (member, { sql }) => {
      const room = await findRoom(sql, roomId);
      requirePermission(member, MAY_MEET, room);
      return work(sql, room, member.userId);
    });
  }
  return asOrganisation(database, orgId, operation, async (sql) => {
    const { rows } = await raw`select from participant_sessions where token_hash = ${who.sessionHash}`.execute(sql);
    if (rows.length === 0) throw new Problem(401, 'NotAuthenticated');
    await nameInTrail(sql, pass, null);
    return work(sql, await findRoom(sql, roomId), null);
  });
}

export async function admit(platform: Platform, pass: Pass): Promise<Attendee> {
  const news: Parameters<Platform['live']['publish']>[] = [];
  const attendee = await asBearer(platform, pass, 'joinMeeting', async (sql, room, userId) => {
    const isWaiting = userId === null && (await needsStaff(sql, pass.roomId));
    const isFirstUse = await record(sql, requireOpen(room), { id: pass.id, userId, kind: 'joined' });
    if (!isFirstUse) throw new Problem(401, 'RoomTokenInvalid');
    const { cardId, encounterId } = room;
    if (isWaiting)
      await notify({ sql, publish: (...message) => news.push(message) }, 'PARTICIPANT_WAITING', 'calendar', room, {
        cardId,
        encounterId,
      });
    const { rows } = await raw<{ name: string | null }>`
      select ${userName('m.user_id')} as name from meeting_events m where m.id = ${pass.id}`.execute(sql);
    return { pass, room, userId, name: rows[0]?.name ?? null };
  });
  for (const message of news) platform.live.publish(...message);
  return attendee;
}

/** A visit that is cancelled or completed meanwhile does not cut off those who are talking. */
export const recheck = (platform: Platform, { pass }: Attendee): Promise<void> =>
  asBearer(platform, pass, 'subscribe', () => Promise.resolve());

export const recordLeaving = ({ database }: Platform, { pass, userId }: Attendee): Promise<void> =>
  asOrganisation(database, pass.orgId, 'leaveMeeting', async (sql) => {
    await nameInTrail(sql, pass, userId);
    await record(sql, await findRoom(sql, pass.roomId), { userId, kind: 'left' });
  });
