import { checkDefinition } from '#domain/forms/check-definition.ts';
import type { FormDefinition } from '#domain/forms/definition.ts';
import { questionsOf } from '#domain/forms/elements.ts';
import { isApproved, type Form, type FormFields, type VersionState } from '#domain/forms/form.ts';
import { foldText } from '#domain/platform/text.ts';
import { formLifecycle } from '#machines/lifecycles/form.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { integrityKeyOf } from './integrity.ts';
import { advanceForm, lockForm, requireOpenStudy, saveForm } from './locked-form.ts';
import { readForm, usableVersionId } from './store.ts';

export function requireDefinition(json: unknown): FormDefinition {
  const checked = checkDefinition(json);
  if (checked.ok) return checked.value;
  throw invalidInput(
    checked.faults.map((fault) => ({ ...fault, field: fault.field ? `json.${fault.field}` : 'json' })),
  );
}

const searchTextOf = ({ name, tags }: FormFields): string => foldText([name, ...tags].join(' '));

const contentOf = (
  definition: FormDefinition,
): { definition: string; integrityKey: string; questionCount: number } => ({
  definition: JSON.stringify(definition),
  integrityKey: integrityKeyOf(definition),
  questionCount: questionsOf(definition).length,
});

export interface NewForm extends Partial<FormFields> {
  name: string;
  studyId?: string | null;
  definition: FormDefinition;
}

/** A draft, unless it is the copy of an approved version. */
export async function insertForm(
  { sql }: Scope,
  { name, tags = [], formType = 'DEFAULT', studyId = null, definition }: NewForm,
  source?: { id: string; state: VersionState },
): Promise<Form> {
  await requireOpenStudy(sql, studyId);
  const fields = { name, tags: [...new Set(tags)], formType };
  const state = source?.state ?? 'draft';
  const { id } = await sql
    .insertInto('forms')
    .values({ ...fields, studyId, state, searchText: searchTextOf(fields) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await sql
    .insertInto('formVersions')
    .values({ formId: id, studyId, number: 1, state, copiedFromId: source?.id, ...contentOf(definition) })
    .execute();
  await recordTransitions(sql, formLifecycle, [
    { ...CREATION, recordId: id, studyId: studyId ?? undefined, to: state },
  ]);
  return readForm(sql, id);
}

export async function copyForm(
  scope: Scope,
  formId: string,
  into: { studyId?: string | null; name?: string },
): Promise<Form> {
  const { sql } = scope;
  const { name, tags, formType, state } = await readForm(sql, formId);
  const versionId = await usableVersionId(sql, formId);
  if (!versionId) throw new Problem(409, state === 'deactivated' ? 'FormDeactivated' : 'FormNotApproved');
  const source = await sql.selectFrom('formVersions').selectAll().where('id', '=', versionId).executeTakeFirstOrThrow();
  return insertForm(
    scope,
    { name: into.name ?? name, tags, formType, studyId: into.studyId, definition: source.definition },
    source,
  );
}

async function writeDefinition({ sql, member }: Scope, form: Form, definition: FormDefinition): Promise<void> {
  const draft = { ...contentOf(definition), state: 'draft', updatedBy: member.userId, updatedAt: new Date() } as const;
  const { formId, studyId, formVersionId, formVersionHistory } = form;
  if (isApproved(form.state))
    await sql
      .insertInto('formVersions')
      .values({ ...draft, formId, studyId, number: formVersionHistory.length + 1 })
      .execute();
  else await sql.updateTable('formVersions').set(draft).where('id', '=', formVersionId).execute();
}

export async function editForm(
  scope: Scope,
  formId: string,
  { version, json, ...fields }: Partial<FormFields> & { version: number; json?: unknown },
): Promise<Form> {
  const { sql } = scope;
  const given = json === undefined ? undefined : requireDefinition(json);
  const form = await lockForm(sql, formId);
  if (form.state === 'deactivated') throw new Problem(409, 'FormDeactivated');
  const { json: definition, ...changes } = await mergeEdit(sql, formId, form, version, {
    ...fields,
    tags: fields.tags && [...new Set(fields.tags)],
    json: given && integrityKeyOf(given) !== form.integrityKey ? given : undefined,
  });
  if (!definition && Object.keys(changes).length === 0) return form;
  if (changes.formType) {
    const use = sql
      .selectFrom('submissions')
      .select('id')
      .where('studyId', '=', form.studyId)
      .where('formId', '=', formId);
    if (await use.where('unassignedAt', 'is', null).limit(1).executeTakeFirst())
      throw new Problem(409, 'FormTypeInUse');
  }
  const state = definition ? await advanceForm(sql, form, 'edit') : form.state;
  if (definition) await writeDefinition(scope, form, definition);
  const isScreening = form.isScreening && !changes.formType;
  return saveForm(scope, form, { ...changes, state, isScreening, searchText: searchTextOf({ ...form, ...changes }) });
}

export async function setScreening(scope: Scope, formId: string, isScreening: boolean): Promise<Form> {
  const { sql } = scope;
  const { studyId } = await readForm(sql, formId);
  // The rule spans the study's forms.
  await sql.selectFrom('studies').select('id').where('id', '=', studyId).forNoKeyUpdate().execute();
  const form = await lockForm(sql, formId);
  if (form.isScreening === isScreening) return form;
  if (isScreening) {
    if (!studyId || form.formType !== 'SCREENING') throw new Problem(409, 'FormNotForScreening');
    if (!(await usableVersionId(sql, formId))) throw new Problem(409, 'FormNotApproved');
    const other = await sql
      .selectFrom('forms')
      .select('id')
      .where('studyId', '=', studyId)
      .where('isScreening', '=', true)
      .executeTakeFirst();
    if (other) await saveForm(scope, await lockForm(sql, other.id), { isScreening: false });
  }
  return saveForm(scope, form, { isScreening });
}
