import { sql as raw, type RawBuilder } from 'kysely';
import type { FormQuery } from '#contract/forms.ts';
import type { FormDefinition } from '#domain/forms/definition.ts';
import type { Form, FormSummary, FormVersion } from '#domain/forms/form.ts';
import { readSort, type Page } from '#domain/platform/paging.ts';
import { foldText } from '#domain/platform/text.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';

const IS_APPROVED = raw`state in ('qcApproved', 'medicalApproved')`;
const nameOf = (column: string): RawBuilder<string> =>
  raw`(select first_name || ' ' || last_name from users where id = ${raw.ref(column)})`;

const FORMS = raw`forms f
  join lateral (select * from form_versions where form_id = f.id order by number desc limit 1) v on true
  left join lateral (select max(number) as number from form_versions where form_id = f.id and ${IS_APPROVED}) approved on true
  left join studies s on s.id = f.study_id`;

const SUMMARY = raw`f.id, f.id as form_id, f.version, f.name, f.tags, f.form_type, f.study_id, s.trial_name as study_name, f.state,
  case when v.${IS_APPROVED} then 'APPROVED' else 'PENDING' end as form_lifecycle, v.id as form_version_id,
  '0.' || v.number as form_version, '0.' || approved.number as approved_version, v.integrity_key, v.question_count, f.is_screening,
  exists (select from forms where study_id = f.study_id and is_screening) as is_prescreen_exist,
  ${nameOf('f.updated_by')} as updated_by, f.updated_at`;

const SORTED_BY = { name: 'f.search_text', formType: 'f.form_type', state: 'f.state', updatedAt: 'f.updated_at' };

export async function findForms(sql: Sql, query: FormQuery): Promise<Page<FormSummary>> {
  const { studyId, everywhere, search = '', tag, formType, state, isUsable, page, size } = query;
  const conditions = [
    raw`s.deleted_at is null`,
    studyId ? raw`f.study_id = ${studyId}` : !everywhere && raw`f.study_id is null`,
    ...foldText(search)
      .split(/\s+/)
      .map((word) => raw`strpos(f.search_text, ${word}) > 0`),
    tag && raw`${tag} = any (f.tags)`,
    formType && raw`f.form_type = ${formType}`,
    state ? raw`f.state = ${state}` : raw`f.state <> 'deactivated'`,
    isUsable && raw`approved.number is not null`,
  ].filter(Boolean);
  const matching = raw`${FORMS} where ${raw.join(conditions, raw` and `)}`;
  const { field, direction } = readSort(query.sort);
  const listed = await raw<FormSummary>`select ${SUMMARY} from ${matching}
    order by ${raw.ref(SORTED_BY[field])} ${raw.raw(direction)}, f.id limit ${size} offset ${page * size}`.execute(sql);
  const counted = await raw<{ count: number }>`select count(*) from ${matching}`.execute(sql);
  return { content: listed.rows, totalElements: found(counted.rows[0]).count, size };
}

export async function readHistory(sql: Sql, formId: string): Promise<FormVersion[]> {
  const { rows } = await raw<FormVersion>`
    select v.id as form_version_id, '0.' || v.number as form_version, v.state, v.integrity_key, v.review_note, v.updated_at,
      ${nameOf('v.updated_by')} as updated_by,
      (with recursive source as (select v.id, v.copied_from_id, v.created_at as until, true as is_own
          union all select o.id, o.copied_from_id, source.until, false from form_versions o join source on o.id = source.copied_from_id)
        select coalesce(json_agg(json_build_object('kind', a.kind, 'signerName', s.signer_name,
          'signedAt', to_char(s.signed_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')) order by s.signed_at), '[]')
        from source join form_approvals a on a.form_version_id = source.id and (source.is_own or a.created_at <= source.until)
        join signatures s on s.id = a.signature_id) as approvals
    from form_versions v where v.form_id = ${formId} order by v.number desc`.execute(sql);
  return rows;
}

export async function readForm(sql: Sql, formId: string): Promise<Form> {
  const { rows } = await raw<Omit<Form, 'formVersionHistory'>>`
    select ${SUMMARY}, v.definition as json from ${FORMS} where f.id = ${formId} and s.deleted_at is null`.execute(sql);
  return { ...found(rows[0]), formVersionHistory: await readHistory(sql, formId) };
}

export async function readDefinition(sql: Sql, formVersionId: string): Promise<FormDefinition> {
  const row = await sql
    .selectFrom('formVersions')
    .select('definition')
    .where('id', '=', formVersionId)
    .executeTakeFirst();
  return found(row).definition;
}

/** The version to assign or copy: the latest approved one, unless the form is deactivated. */
export async function usableVersionId(sql: Sql, formId: string): Promise<string | undefined> {
  const { rows } = await raw<{ id: string }>`
    select v.id from forms f join form_versions v on v.form_id = f.id
    where f.id = ${formId} and f.state <> 'deactivated' and v.${IS_APPROVED} order by v.number desc limit 1 for share of f`.execute(
    sql,
  );
  return rows[0]?.id;
}

export async function readFormTags(sql: Sql): Promise<string[]> {
  const { rows } = await raw<{
    tag: string;
  }>`select distinct unnest(tags) as tag from forms order by tag limit 1000`.execute(sql);
  return rows.map(({ tag }) => tag);
}
