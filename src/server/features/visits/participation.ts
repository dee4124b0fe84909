import { sql as raw } from 'kysely';
import { dateIn } from '#domain/platform/calendar-date.ts';
import type { Ending } from '#domain/visits/participation.ts';
import { participationLifecycle, type ParticipationEvent } from '#machines/lifecycles/participation.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput } from '#server/platform/http/problem.ts';
import { advance, CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { requireMayComplete } from '../boards/conduct-rules.ts';
import { requireOpenStudy } from '../forms/locked-form.ts';
import { NO_BOOKING } from './booking.ts';
import { stepEncounter, withdrawDeviation } from './locked-encounter.ts';
import {
  readParticipation,
  saveParticipation,
  type ParticipationChanges,
  type ParticipationRow,
} from './participation-store.ts';
import { refreshSchedules } from './refresh.ts';
import { settleVisitForms } from './visit-forms.ts';

/* The card must be locked for everything here. */

async function step(
  sql: Sql,
  person: ParticipationRow,
  event: ParticipationEvent,
  changes: ParticipationChanges,
): Promise<void> {
  const state = await advance(sql, participationLifecycle, {
    recordId: person.participationId,
    studyId: person.studyId,
    siteId: person.siteId,
    from: person.state,
    facts: {},
    event: { type: event },
    explainRefusal: () => ({ code: event === 'correct' ? 'NothingToCorrect' : 'NotOnStudy' }),
  });
  await saveParticipation(sql, person.cardId, { ...changes, state, movedAt: new Date() });
}

/**
 * Cancels a card's visits that could still have happened on or after `from`. One that was booked before then, or
 * whose window had closed, stays for its outcome to be recorded.
 */
export async function stopVisits(sql: Sql, cardId: string, from = '-infinity', onlyPlanned = false): Promise<void> {
  const visits = await sql
    .selectFrom('encounters')
    .select(['id as encounterId', 'studyId', 'siteId', 'state', 'visitId'])
    .where('cardId', '=', cardId)
    .where('state', '=', 'scheduled')
    .where(raw<boolean>`coalesce(booked_date, latest_date) >= ${from}::date`)
    .execute();
  for (const visit of visits.filter(({ visitId }) => visitId !== null || !onlyPlanned)) {
    await stepEncounter(sql, visit, 'cancel', { isStopped: visit.visitId !== null });
    await withdrawDeviation(sql, visit.encounterId);
    await settleVisitForms(sql, visit.encounterId, false);
  }
}

/** The protocol's visits return without their bookings, which the person was told were off. */
export async function resume(sql: Sql, person: ParticipationRow, event: 'correct' | 'enrol'): Promise<void> {
  await step(sql, person, event, { endedOn: null, endReason: null });
  const visits = await sql
    .selectFrom('encounters')
    .select(['id as encounterId', 'studyId', 'siteId', 'state', 'isStopped'])
    .where('cardId', '=', person.cardId)
    .execute();
  for (const visit of visits.filter(({ isStopped }) => isStopped))
    await stepEncounter(sql, visit, 'correct', { ...NO_BOOKING, isStopped: false });
  // The ending took away later due dates. Those that staff chose cannot be worked out again, but the audit trail has them.
  await raw`
    update submissions s set due_on = (
      select (a.old_values ->> 'due_on')::date from audit_events a
      where a.participant_id = s.participant_id and a.record_id = s.id and a.old_values ->> 'due_on' > ${person.endedOn} order by a.id desc limit 1)
    where s.card_id = ${person.cardId} and s.state = 'draft' and s.due_on is null`.execute(sql);
  await refreshSchedules(sql, person.studyId, person.cardId);
  for (const { encounterId } of visits) await settleVisitForms(sql, encounterId, false);
}

export async function endParticipation(
  sql: Sql,
  person: ParticipationRow,
  event: Ending,
  endedOn: string,
  reason?: string,
): Promise<void> {
  if (event === 'complete' && person.state === 'onStudy') await requireMayComplete(sql, person);
  await step(sql, person, event, { endedOn, endReason: reason });
  if (event !== 'complete' && !reason) throw invalidInput([{ field: 'reason', code: 'Required' }]);
  const { rows } = await raw<{ date: string }>`
    select greatest(max(actual_date), ${person.enrolledOn}::date) as date from encounters where card_id = ${person.cardId}`.execute(
    sql,
  );
  if (rows[0] && rows[0].date > endedOn)
    throw invalidInput([{ field: 'endedOn', code: 'EndBeforeLastVisit', params: rows[0] }]);
  await stopVisits(sql, person.cardId, endedOn);
  await raw`update submissions set due_on = null where card_id = ${person.cardId} and state = 'draft' and due_on > ${endedOn}`.execute(
    sql,
  );
}

/** Puts every enrolled card of the study that is not on it yet, or one card, on study. */
export async function startParticipations(sql: Sql, studyId: string, cardId?: string): Promise<void> {
  const { rows } = await raw<{ recordId: string; studyId: string; siteId: string; at: Date }>`
    insert into participations (card_id, participant_id, study_id, site_id, state, enrolled_on, created_at)
    select e.id, e.participant_id, e.study_id, e.site_id, 'onStudy', (e.stage_entered_at at time zone s.time_zone)::date, e.stage_entered_at
    from enrolments e join sites s on s.id = e.site_id
    where e.study_id = ${studyId} and e.state = 'enrolled' and ${cardId ? raw`e.id = ${cardId}` : raw`true`}
    on conflict (card_id) do nothing returning id as record_id, study_id, site_id, created_at as at`.execute(sql);
  await recordTransitions(
    sql,
    participationLifecycle,
    rows.map((row) => ({ ...row, ...CREATION, to: 'onStudy' })),
  );
  await refreshSchedules(sql, studyId, cardId);
}

export const AFFECTS_VISITS = ['enrol', 'correctEnrolment', 'markNotEnrolled'];

/** What a step on the recruitment board means for the person's time in the study. */
export async function followEnrolment(
  sql: Sql,
  { cardId, studyId, siteId }: { cardId: string; studyId: string; siteId: string },
  event: string,
): Promise<void> {
  if (!AFFECTS_VISITS.includes(event)) return;
  await requireOpenStudy(sql, studyId);
  if (event === 'markNotEnrolled') {
    const { timeZone } = await sql
      .selectFrom('sites')
      .select('timeZone')
      .where('id', '=', siteId)
      .executeTakeFirstOrThrow();
    return stopVisits(sql, cardId, dateIn(timeZone, new Date()));
  }
  const person = await readParticipation(sql, cardId);
  if (event === 'enrol') return person ? resume(sql, person, 'enrol') : startParticipations(sql, studyId, cardId);
  if (person) await step(sql, person, 'void', { columnId: null, statusId: null });
  return stopVisits(sql, cardId, undefined, true);
}
