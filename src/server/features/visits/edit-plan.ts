import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import type { NewVisit } from '#contract/visits.ts';
import { differingFields } from '#domain/platform/changes.ts';
import { planFaults, studyDayOf } from '#domain/visits/check-plan.ts';
import { MAX_VISITS_PER_STUDY } from '#domain/visits/limits.ts';
import { visitFieldsSchema, visitSchema, type PlannedVisit, type VisitFields } from '#domain/visits/visit.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { releaseVisitColumn, requireNamesFree } from '../boards/conduct-rules.ts';
import { lockPlan, visitIn, type PlanRow } from './plan-store.ts';
import { refreshSchedules } from './refresh.ts';

export const withDefaults = (visit: NewVisit): VisitFields => ({
  isBaseline: false,
  dependsOnId: null,
  dayTo: visit.dayFrom,
  windowBefore: 0,
  windowAfter: 0,
  tags: [],
  info: null,
  ...visit,
});

const baselineOf = (plan: readonly PlannedVisit[]): string | undefined =>
  plan.find(({ isBaseline }) => isBaseline)?.visitId;

/** People's baseline dates mean the day of one visit, so that visit cannot be swapped under them. */
async function requireBaselineFree(sql: Sql, studyId: string): Promise<void> {
  const dated = sql
    .selectFrom('participations')
    .select('id')
    .where('studyId', '=', studyId)
    .where('baselineDate', 'is not', null);
  if (await dated.limit(1).executeTakeFirst()) throw new Problem(409, 'BaselineInUse');
}

/** Stores what differs, keeps the visits in the order of their days, and gives everyone on study their new windows. */
async function savePlan(
  { sql, member }: Scope,
  studyId: string,
  before: PlanRow[],
  plan: PlannedVisit[],
): Promise<void> {
  if (plan.length > MAX_VISITS_PER_STUDY) throw new Problem(422, 'TooManyVisits', { max: MAX_VISITS_PER_STUDY });
  const faults = planFaults(plan);
  if (faults.length > 0) throw invalidInput(faults);
  await requireNamesFree(sql, studyId, plan);
  if (baselineOf(before) && baselineOf(before) !== baselineOf(plan)) await requireBaselineFree(sql, studyId);
  const ordered = plan.toSorted((one, other) => studyDayOf(one, plan) - studyDayOf(other, plan));
  const rows = ordered.map((visit, position) => ({
    ...visitFieldsSchema.parse(visit),
    id: visit.visitId,
    studyId,
    position,
  }));
  const added = rows.filter(({ id }) => !before.some(({ visitId }) => visitId === id));
  if (added.length > 0) await sql.insertInto('visits').values(added).execute();
  for (const { id, position, ...row } of rows) {
    const old = before.find(({ visitId }) => visitId === id);
    if (!old) continue;
    const isEdited = differingFields(visitFieldsSchema.parse(old), visitFieldsSchema.parse(row)).length > 0;
    const edit = isEdited ? { ...row, version: old.version + 1, updatedBy: member.userId } : {};
    await sql
      .updateTable('visits')
      .set({ ...edit, position })
      .where('id', '=', id)
      .execute();
  }
  await refreshSchedules(sql, studyId);
}

/** Answers with their ids. */
export async function addVisits(
  scope: Scope,
  studyId: string,
  visits: (NewVisit & { visitId?: string })[],
): Promise<string[]> {
  const plan = await lockPlan(scope.sql, studyId);
  const ids = visits.map(() => randomUUID());
  const added = visits.map((visit, index) => ({
    ...withDefaults(visit),
    visitId: ids[index] ?? '',
    dependsOnId:
      ids[visits.findIndex(({ visitId }) => visitId && visitId === visit.dependsOnId)] ?? visit.dependsOnId ?? null,
  }));
  await savePlan(scope, studyId, plan, [...plan, ...added]);
  return ids;
}

export async function editVisit(
  scope: Scope,
  { studyId, visitId }: { studyId: string; visitId: string },
  { version, ...changes }: Partial<VisitFields> & { version: number },
): Promise<void> {
  const plan = await lockPlan(scope.sql, studyId);
  const visit = visitIn(plan, visitId);
  if (version !== visit.version)
    throw new Problem(409, 'VisitChanged', { name: visit.updatedBy ?? '' }, { current: visitSchema.parse(visit) });
  // A visit of one day stays so when only its day is sent.
  const dayTo = visit.dayTo === visit.dayFrom ? (changes.dayFrom ?? visit.dayTo) : visit.dayTo;
  await savePlan(
    scope,
    studyId,
    plan,
    plan.map((one) => (one === visit ? { ...visit, dayTo, ...changes } : one)),
  );
}

/** Every visit keeps its distance from the others. */
export async function markAsBaseline(scope: Scope, studyId: string, visitId: string): Promise<void> {
  const plan = await lockPlan(scope.sql, studyId);
  const chosen = visitIn(plan, visitId);
  const shift = studyDayOf(chosen, plan);
  if (shift !== 0) await requireBaselineFree(scope.sql, studyId);
  const recounted = plan.map((visit) => {
    if (visit === chosen)
      return { ...visit, isBaseline: true, dependsOnId: null, dayFrom: 0, dayTo: visit.dayTo - visit.dayFrom };
    return visit.dependsOnId
      ? visit
      : { ...visit, isBaseline: false, dayFrom: visit.dayFrom - shift, dayTo: visit.dayTo - shift };
  });
  await savePlan(scope, studyId, plan, recounted);
}

export async function deleteVisit({ sql }: Scope, studyId: string, visitId: string): Promise<void> {
  const plan = await lockPlan(sql, studyId);
  visitIn(plan, visitId);
  const { rows: uses } = await raw`
    select from encounters n where n.visit_id = ${visitId} and (n.booked_date is not null or n.state in ('completed', 'missed')
      or exists (select from submissions where visit_id = n.id and unassigned_at is null)) limit 1`.execute(sql);
  if (uses.length > 0) throw new Problem(409, 'VisitInUse');
  await releaseVisitColumn(sql, studyId, visitId);
  const dependant = plan.find(({ dependsOnId }) => dependsOnId === visitId);
  if (dependant) throw new Problem(409, 'VisitHasDependants', { name: dependant.name });
  await sql.updateTable('visits').set({ deletedAt: new Date() }).where('id', '=', visitId).execute();
  // Cancelled too, so that whatever looks for visits to come need not ask whether theirs still exists.
  await raw`update encounters set state = 'cancelled', is_stopped = false, version = version + 1 where visit_id = ${visitId}`.execute(
    sql,
  );
}
