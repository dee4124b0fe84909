import { sql as raw, type Updateable } from 'kysely';
import type { Rule } from '#domain/access/permissions.ts';
import type { Fault } from '#domain/platform/faults.ts';
import { encounterSchema, type EncounterState } from '#domain/visits/encounter.ts';
import { daysOutside } from '#domain/visits/windows.ts';
import { visitStatusLifecycle, type VisitEvent } from '#machines/lifecycles/visit-status.ts';
import { requirePermission, type Scope } from '#server/platform/access/member.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { advance } from '#server/platform/lifecycle.ts';
import { followLostVisit } from '../digital/store.ts';
import { requireOpenStudy } from '../forms/locked-form.ts';
import { findCard } from '../submissions/assign.ts';
import { readEncounter, type EncounterRow } from './encounter-store.ts';

export type EncounterChanges = Updateable<Tables['encounters']>;

/** The card is the lock, because one visit's date moves the person's others. */
export async function lockEncounter(
  scope: Scope,
  encounterId: string,
  ruleFor: (encounter: EncounterRow) => Rule,
  version?: number,
): Promise<EncounterRow> {
  const seen = await readEncounter(scope, encounterId);
  requirePermission(scope.member, ruleFor(seen), seen);
  await findCard(scope, seen, true);
  await requireOpenStudy(scope.sql, seen.studyId);
  const encounter = await readEncounter(scope, encounterId);
  if (version === undefined || version === encounter.version) return encounter;
  throw new Problem(
    409,
    'VisitChanged',
    { name: encounter.updatedBy ?? '' },
    { current: encounterSchema.parse(encounter) },
  );
}

function refusalOf(state: EncounterState, event: VisitEvent): Fault {
  if (event === 'correct' || event === 'correctDate') return { code: 'NothingToCorrect' };
  if (state === 'unscheduled') return { code: 'VisitNotScheduled' };
  return { code: state === 'completed' || state === 'cancelled' ? 'VisitIsFinal' : 'VisitStepNotAllowed' };
}

export async function stepEncounter(
  sql: Sql,
  { encounterId, studyId, siteId, state: from }: Pick<EncounterRow, 'encounterId' | 'studyId' | 'siteId' | 'state'>,
  event: VisitEvent,
  changes: EncounterChanges = {},
): Promise<void> {
  const state = await advance(sql, visitStatusLifecycle, {
    recordId: encounterId,
    studyId,
    siteId,
    from,
    facts: {},
    event: { type: event },
    explainRefusal: () => refusalOf(from, event),
  });
  await sql
    .updateTable('encounters')
    .set({ ...changes, state, version: raw`version + 1`, updatedBy: raw`current_actor()` })
    .where('id', '=', encounterId)
    .execute();
  if (state === 'cancelled' || state === 'missed') await followLostVisit(sql, encounterId);
}

export async function withdrawDeviation(sql: Sql, encounterId: string): Promise<void> {
  await raw`update protocol_deviations set withdrawn_at = now() where encounter_id = ${encounterId} and withdrawn_at is null`.execute(
    sql,
  );
}

/** Keeps the visit's one deviation in step with its date. A reason that was given for the same day still holds. */
export async function settleDeviation(
  sql: Sql,
  encounter: EncounterRow,
  kind: 'booked' | 'completed',
  date: string,
  givenReason: string | undefined,
): Promise<void> {
  const { encounterId, cardId, participantId, studyId, siteId, earliestDate, latestDate } = encounter;
  // The baseline visit has no window to miss: its date is the baseline.
  if (!earliestDate || !latestDate || encounter.isBaseline || daysOutside(encounter, date) === 0)
    return withdrawDeviation(sql, encounterId);
  const isSameDay = date === (encounter.actualDate ?? encounter.bookedDate);
  const reason = givenReason ?? (isSameDay ? encounter.deviationReason : null);
  if (!reason) throw new Problem(409, 'OutsideWindow', { date, earliest: earliestDate, latest: latestDate });
  // Another date or reason is another entry, so that the log keeps the first, with who gave it.
  if (!isSameDay || reason !== encounter.deviationReason) await withdrawDeviation(sql, encounterId);
  const deviation = { kind, visitDate: date, earliestDate, latestDate, reason };
  await sql
    .insertInto('protocolDeviations')
    .values({ ...deviation, encounterId, cardId, participantId, studyId, siteId })
    .onConflict((on) => on.column('encounterId').where('withdrawnAt', 'is', null).doUpdateSet(deviation))
    .execute();
}
