import type { StatusChange, VisitCorrection } from '#contract/encounters.ts';
import { correctionText } from '#domain/boards/enrolment.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { requireBaselineMovable } from './baseline.ts';
import type { EncounterRow } from './encounter-store.ts';
import { settleDeviation, stepEncounter, withdrawDeviation } from './locked-encounter.ts';
import { saveParticipation } from './participation-store.ts';
import { stopVisits } from './participation.ts';
import { refreshSchedules } from './refresh.ts';
import { settleVisitForms } from './visit-forms.ts';

export function requirePast(field: string, date: string, today: string): void {
  if (date > today) throw invalidInput([{ field, code: 'VisitDateInFuture', params: { today } }]);
}

async function follow(sql: Sql, { encounterId, studyId, cardId }: EncounterRow, startsForms: boolean): Promise<void> {
  await refreshSchedules(sql, studyId, cardId);
  await settleVisitForms(sql, encounterId, startsForms);
}

export async function recordActualDate(
  sql: Sql,
  encounter: EncounterRow,
  event: 'complete' | 'correctDate',
  { actualDate = encounter.today, deviationReason }: Pick<StatusChange, 'actualDate' | 'deviationReason'>,
): Promise<void> {
  await stepEncounter(sql, encounter, event, { actualDate });
  requirePast('actualDate', actualDate, encounter.today);
  if (encounter.endedOn && actualDate > encounter.endedOn)
    throw invalidInput([{ field: 'actualDate', code: 'VisitAfterLeaving', params: { date: encounter.endedOn } }]);
  if (event === 'complete') await requireBaselineMovable(sql, encounter, actualDate);
  await settleDeviation(sql, encounter, 'completed', actualDate, deviationReason);
  if (encounter.isBaseline) await saveParticipation(sql, encounter.cardId, { baselineDate: actualDate });
  await follow(sql, encounter, true);
}

/** The encounter must be locked. */
export async function changeStatus(
  { sql }: Scope,
  encounter: EncounterRow,
  change: Omit<StatusChange, 'version'>,
): Promise<void> {
  const { event, reason } = change;
  if (reason) await giveReason(sql, reason);
  if (event === 'complete') return recordActualDate(sql, encounter, event, change);
  // Only a date can take a visit out of Not scheduled.
  if (encounter.state === 'unscheduled') throw new Problem(409, 'VisitNotScheduled');
  if (event === 'schedule' && encounter.hasLeft) throw new Problem(409, 'NotOnStudy');
  await stepEncounter(sql, encounter, event);
  await withdrawDeviation(sql, encounter.encounterId);
  return follow(sql, encounter, false);
}

export async function correctEntry(
  { sql }: Scope,
  encounter: EncounterRow,
  correction: VisitCorrection,
): Promise<void> {
  await giveReason(sql, correctionText(correction));
  if (correction.actualDate) return recordActualDate(sql, encounter, 'correctDate', correction);
  if (encounter.isStopped) throw new Problem(409, 'NotOnStudy');
  await stepEncounter(sql, encounter, 'correct', { actualDate: null });
  if (encounter.hasLeft) await stopVisits(sql, encounter.cardId, encounter.endedOn ?? encounter.today);
  await withdrawDeviation(sql, encounter.encounterId);
  return follow(sql, encounter, false);
}
