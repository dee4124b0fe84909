import { sql as raw } from 'kysely';
import type { Meeting } from '#contract/meetings.ts';
import type { JoinProblem } from '#domain/meetings/protocol.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { userName } from '../submissions/assignments.ts';
import { HAS_MEETING } from './has-meeting.ts';

const MAX_LOG_ENTRIES = 50;
const MINUTES_BETWEEN_CALLS_FOR_STAFF = 10;

export interface Room extends Record<'encounterId' | 'cardId' | 'participantId' | 'studyId' | 'siteId', string> {
  isOpen: boolean;
}

export const roomChannel = (roomId: string): string => `meeting/${roomId}`;

/** Anywhere in the organisation: the caller checks whose it is. */
export async function findRoom(sql: Sql, roomId: string): Promise<Room> {
  const { rows } = await raw<Room>`
    select n.id as encounter_id, n.card_id, n.participant_id, n.study_id, n.site_id, ${HAS_MEETING} and not p.deceased as is_open
    from encounters n join enrolments e on e.id = n.card_id and not e.is_superseded join sites site on site.id = n.site_id
    join participants p on p.id = n.participant_id and p.deleted_at is null where n.id = ${roomId}`.execute(sql);
  return found(rows[0]);
}

export function requireOpen(room: Room): Room {
  if (!room.isOpen) throw new Problem(409, 'MeetingNotOpen');
  return room;
}

interface Happening {
  id?: string;
  userId: string | null;
  kind: Meeting['log'][number]['kind'];
  cause?: JoinProblem;
}

/** False if its id is already on record. */
export async function record(sql: Sql, room: Room, happening: Happening): Promise<boolean> {
  const { encounterId, cardId, participantId, studyId, siteId } = room;
  const added = await sql
    .insertInto('meetingEvents')
    .values({ encounterId, cardId, participantId, studyId, siteId, ...happening })
    .onConflict((on) => on.doNothing())
    .returning('id')
    .execute();
  return added.length > 0;
}

/** Trying again and again makes one entry a minute. */
export async function recordProblem(sql: Sql, room: Room, userId: string | null, cause: JoinProblem): Promise<void> {
  const { rows } = await raw`select from meeting_events where encounter_id = ${room.encounterId} and cause = ${cause}
    and user_id is not distinct from ${userId} and created_at > now() - interval '1 minute'`.execute(sql);
  if (rows.length === 0) await record(sql, room, { userId, kind: 'failed', cause });
}

/** Before the participant's arrival is recorded. A reconnection calls nobody again. */
export async function needsStaff(sql: Sql, roomId: string): Promise<boolean> {
  const { rows } = await raw`
    select from (select distinct on (user_id) user_id, kind, created_at from meeting_events
      where encounter_id = ${roomId} and kind <> 'failed' order by user_id, created_at desc) latest
    where case when user_id is null then created_at > now() - make_interval(mins => ${MINUTES_BETWEEN_CALLS_FOR_STAFF})
      else kind = 'joined' end`.execute(sql);
  return rows.length === 0;
}

export async function readLog(sql: Sql, roomId: string): Promise<Meeting['log']> {
  const { rows } = await raw<Meeting['log'][number]>`
    select m.id, m.created_at as at, m.kind, m.cause, ${userName('m.user_id')} as staff_name from meeting_events m
    where m.encounter_id = ${roomId} order by m.created_at desc limit ${MAX_LOG_ENTRIES}`.execute(sql);
  return rows;
}
