import { sql as raw } from 'kysely';
import type { NewRequest, OwnVisits } from '#contract/visit-requests.ts';
import { addDays } from '#domain/platform/calendar-date.ts';
import * as limits from '#domain/visits/request.ts';
import { visitRequestLifecycle } from '#machines/lifecycles/visit-request.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { ParticipantScope } from '#server/platform/http/participant-scope.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { HAS_MEETING } from '../meetings/has-meeting.ts';
import { notify } from '../notifications/raise.ts';
import { userName } from '../submissions/assignments.ts';
import { onSiteClocks } from '../visits/encounter-store.ts';
import { findRequest } from './answer.ts';

/** A visit that is only a form, has no date yet, or was cancelled before it had a time is nothing to attend. */
export async function readOwnVisits({ sql, holder }: ParticipantScope): Promise<OwnVisits> {
  const { cardId, timeZone, today, hasLeft } = holder;
  const { rows: visits } = await raw<OwnVisits['visits'][number]>`
    select n.id as encounter_id, v.name, n.state, n.due_date as date, n.earliest_date, n.latest_date, n.contact_method,
      ${onSiteClocks('n.starts_at')} as start, ${onSiteClocks('n.ends_at')} as end, ${userName('n.staff_id')} as staff_name,
      exists (select from dct_invites where card_id = n.card_id and review_id = n.id) as is_review, ${HAS_MEETING} as has_meeting
    from encounters n join enrolments e on e.id = n.card_id join sites site on site.id = n.site_id left join visits v on v.id = n.visit_id
    where n.card_id = ${cardId} and v.deleted_at is null and n.due_date is not null
      and (n.starts_at is not null or (n.state <> 'cancelled' and v.visit_type <> 'FORM_ONLY'))
    order by n.due_date, n.starts_at, v.position`.execute(sql);
  const requests = await sql
    .selectFrom('visitRequests')
    .selectAll()
    .select('id as requestId')
    .where('cardId', '=', cardId)
    .orderBy('createdAt', 'desc')
    .limit(limits.MAX_LISTED_REQUESTS)
    .execute();
  return { timeZone, today, mayRequest: !hasLeft, visits, requests };
}

function requireRoomFor({ mayRequest, today, visits, requests }: OwnVisits, wish: NewRequest): void {
  const visit = wish.encounterId ? found(visits.find(({ encounterId }) => encounterId === wish.encounterId)) : null;
  if (!mayRequest || visit?.state === 'completed' || visit?.state === 'cancelled')
    throw new Problem(409, 'RequestNotPossible');
  if (wish.preferredDate < today || wish.preferredDate > addDays(today, limits.MAX_REQUEST_DAYS_AHEAD))
    throw invalidInput([{ field: 'preferredDate', code: 'RequestDateOutOfRange' }]);
  const waiting = requests.filter(({ state }) => state === 'requested');
  if (visit && waiting.some(({ encounterId }) => encounterId === visit.encounterId))
    throw new Problem(409, 'RequestAlreadyOpen');
  const recent = requests.filter(({ createdAt }) => Date.now() - Date.parse(createdAt) < 86_400_000);
  const [max, perDay] = [limits.MAX_WAITING_REQUESTS, limits.MAX_REQUESTS_PER_DAY];
  if (waiting.length >= max || recent.length >= perDay) throw new Problem(409, 'TooManyVisitRequests', { max, perDay });
}

export async function insertRequest(
  sql: Sql,
  { cardId, participantId, studyId, siteId }: Record<'cardId' | 'participantId' | 'studyId' | 'siteId', string>,
  { requestId: id, note, ...asked }: NewRequest,
): Promise<void> {
  const added = await sql
    .insertInto('visitRequests')
    .values({ ...asked, id, cardId, participantId, studyId, siteId, note: note || null, state: 'requested' })
    .onConflict((on) => on.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) throw invalidInput([{ field: 'requestId', code: 'ValueInvalid' }]);
  await recordTransitions(sql, visitRequestLifecycle, [
    { ...CREATION, recordId: id, studyId, siteId, to: 'requested' },
  ]);
}

export async function addRequest(scope: ParticipantScope, wish: NewRequest): Promise<void> {
  const { sql, holder } = scope;
  const { cardId } = holder;
  if (await findRequest(sql, wish.requestId, cardId)) return;
  requireRoomFor(await readOwnVisits(scope), wish);
  await insertRequest(sql, holder, wish);
  await notify(scope, 'PARTICIPANT_REQUESTED_VISIT', 'calendar', holder, {
    cardId,
    encounterId: wish.encounterId ?? undefined,
  });
}
