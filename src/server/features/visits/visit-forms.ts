import { dueDatesOf } from '#domain/visits/visit.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { usableVersionId } from '../forms/store.ts';
import { insertSubmissions } from '../submissions/assign.ts';
import { readParticipation } from './participation-store.ts';
import { readPlan } from './plan-store.ts';

/**
 * Keeps the due dates of a visit's drafts in step with it. With `start`, first gives it the planned forms that it has
 * never had: they are made late, so that a list of drafts is not swamped by visits that are months away.
 */
export async function settleVisitForms(sql: Sql, encounterId: string, start: boolean): Promise<void> {
  const encounter = await sql
    .selectFrom('encounters')
    .selectAll()
    .where('id', '=', encounterId)
    .executeTakeFirstOrThrow();
  const { cardId, participantId, studyId, siteId, state } = encounter;
  const visit = (await readPlan(sql, studyId)).find(({ visitId }) => visitId === encounter.visitId);
  const had = await sql.selectFrom('submissions').selectAll().where('visitId', '=', encounterId).execute();
  const visitDate =
    state === 'missed' || state === 'cancelled'
      ? null
      : (encounter.actualDate ?? encounter.bookedDate ?? encounter.latestDate);
  const endedOn = (await readParticipation(sql, cardId))?.endedOn;
  for (const { formId, ...timing } of visit?.formAssignments ?? []) {
    const dueDates = dueDatesOf(timing, visitDate).map((date) => (date && endedOn && date > endedOn ? null : date));
    const own = had.filter((submission) => submission.formId === formId);
    for (const submission of own.filter((one) => one.state === 'draft' && one.occurrence <= dueDates.length))
      await sql
        .updateTable('submissions')
        .set({ dueOn: dueDates[submission.occurrence - 1] })
        .where('id', '=', submission.id)
        .execute();
    const formVersionId = start && own.length === 0 ? await usableVersionId(sql, formId) : undefined;
    if (!formVersionId) continue;
    const shared = {
      cardId,
      participantId,
      studyId,
      siteId,
      formId,
      formVersionId,
      visitId: encounterId,
      purpose: 'conduct' as const,
    };
    await insertSubmissions(
      sql,
      dueDates.map((dueOn, index) => ({ ...shared, dueOn, occurrence: index + 1 })),
    );
  }
}
