import type { Updateable } from 'kysely';
import type { Form, FormState, VersionState } from '#domain/forms/form.ts';
import type { Fault } from '#domain/platform/faults.ts';
import { formLifecycle, type FormEvent } from '#machines/lifecycles/form.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { advance } from '#server/platform/lifecycle.ts';
import { readForm } from './store.ts';

export async function requireOpenStudy(sql: Sql, studyId: string | null | undefined): Promise<void> {
  if (!studyId) return;
  const study = sql.selectFrom('studies').select('archived').where('id', '=', studyId).where('deletedAt', 'is', null);
  if (found(await study.forShare().executeTakeFirst()).archived) throw new Problem(409, 'StudyArchived');
}

/** With `version`, refuses an act that was decided on an older form. */
export async function lockForm(sql: Sql, formId: string, version?: number): Promise<Form> {
  await sql.selectFrom('forms').select('id').where('id', '=', formId).forNoKeyUpdate().execute();
  const form = await readForm(sql, formId);
  await requireOpenStudy(sql, form.studyId);
  if (version === undefined || version === form.version) return form;
  if (version > form.version) throw new Problem(409, 'VersionUnknown', { version });
  throw new Problem(409, 'FormChanged', { name: form.updatedBy ?? '' });
}

export const latestStateOf = (form: Form): VersionState => found(form.formVersionHistory[0]).state;

function refusalOf({ state }: Form, event: FormEvent): Fault {
  if (state === 'deactivated') return { code: 'FormDeactivated' };
  if (state === 'draft' && event === 'submit') return { code: 'FormEmpty' };
  if (event === 'approveMedically' && state !== 'medicalApproved') return { code: 'FormNeedsQcApproval' };
  return { code: 'FormStepNotAllowed' };
}

export function advanceForm(sql: Sql, form: Form, event: FormEvent): Promise<FormState> {
  return advance(sql, formLifecycle, {
    recordId: form.formId,
    studyId: form.studyId ?? undefined,
    from: form.state,
    facts: { hasQuestions: form.questionCount > 0, versionState: latestStateOf(form) },
    event: { type: event },
    explainRefusal: () => refusalOf(form, event),
  });
}

export async function saveForm(
  { sql, member }: Scope,
  form: Form,
  changes: Updateable<Tables['forms']>,
): Promise<Form> {
  await sql
    .updateTable('forms')
    .set({ ...changes, version: form.version + 1, updatedBy: member.userId, updatedAt: new Date() })
    .where('id', '=', form.formId)
    .execute();
  return readForm(sql, form.formId);
}
