import { sql as raw } from 'kysely';
import { MAX_FORMS_PER_VISIT } from '#domain/visits/limits.ts';
import type { FormTiming, Visit } from '#domain/visits/visit.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { requireAssignable } from '../submissions/assign.ts';

const REPETITION = ['repeatEvery', 'repeatUnit', 'repeatCount'] as const;

function timingOf({ assignmentType = 'ONE_TIME', ...given }: Partial<FormTiming>): FormTiming {
  const once = { assignmentType, repeatEvery: null, repeatUnit: null, repeatCount: null };
  if (assignmentType !== 'RECURRING') return once;
  const missing = REPETITION.filter((field) => !given[field]);
  if (missing.length > 0) throw invalidInput(missing.map((field) => ({ field, code: 'Required' })));
  return { ...once, ...given };
}

/** The plan must be locked, as for the others here. */
export async function addVisitForm(
  sql: Sql,
  visit: Visit,
  { formId, ...given }: Partial<FormTiming> & { formId: string },
): Promise<void> {
  const { visitId, studyId, formAssignments } = visit;
  const timing = timingOf(given);
  await requireAssignable(sql, studyId, formId);
  if (formAssignments.length >= MAX_FORMS_PER_VISIT && !formAssignments.some((form) => form.formId === formId))
    throw new Problem(422, 'TooManyVisitForms', { max: MAX_FORMS_PER_VISIT });
  const position = raw<number>`(select coalesce(max(position), 0) + 1 from visit_forms where visit_id = ${visitId})`;
  await sql
    .insertInto('visitForms')
    .values({ ...timing, visitId, studyId, formId, position })
    .onConflict((on) => on.columns(['visitId', 'formId']).where('deletedAt', 'is', null).doUpdateSet(timing))
    .execute();
}

export async function removeVisitForm(sql: Sql, { visitId, formAssignments }: Visit, formId: string): Promise<void> {
  found(formAssignments.find((form) => form.formId === formId));
  await raw`update visit_forms set deleted_at = now() where visit_id = ${visitId} and form_id = ${formId} and deleted_at is null`.execute(
    sql,
  );
}

export async function reorderVisitForms(
  sql: Sql,
  { visitId, formAssignments }: Visit,
  formIds: string[],
): Promise<void> {
  if (formIds.length !== formAssignments.length || !formAssignments.every(({ formId }) => formIds.includes(formId)))
    throw new Problem(409, 'VisitFormsChanged');
  await raw`update visit_forms set position = array_position(${formIds}::uuid[], form_id) where visit_id = ${visitId} and deleted_at is null`.execute(
    sql,
  );
}
