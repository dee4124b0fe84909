import type pg from 'pg';

const ADD_FORM = `
  with form as (
    insert into forms (study_id, name, tags, form_type, state, search_text)
    values ($1, 'Benchmark', '{}', 'DEFAULT', 'qcApproved', 'benchmark') returning id)
  insert into form_versions (form_id, study_id, number, state, definition, integrity_key, question_count)
  select id, $1, 1, 'qcApproved', $2, repeat('0', 64), $3 from form returning form_id as "formId", id as "versionId"`;

/** Straight into the database, because approving takes a person's signature. */
export async function insertApprovedForm(
  client: pg.Client,
  studyId: string | undefined,
  elements: object[],
): Promise<Record<string, string>> {
  const definition = JSON.stringify({ pages: [{ name: 'page1', elements }] });
  return (await client.query<Record<string, string>>(ADD_FORM, [studyId, definition, elements.length])).rows[0] ?? {};
}
