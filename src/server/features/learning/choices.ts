import { sql as raw } from 'kysely';
import type { CourseChoices } from '#contract/courses.ts';
import { allows, inOrganisation, inStudy } from '#domain/access/permissions.ts';
import { canBeQuiz } from '#domain/learning/quiz.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { approvedForm } from '../forms/evaluate.ts';
import { usableVersionId } from '../forms/store.ts';

type Named = CourseChoices['items'];

export const studyChoices = async (sql: Sql): Promise<Named> =>
  (
    await raw<
      Named[number]
    >`select id, coalesce(trial_name, trial_id, '') as name from studies where deleted_at is null and not archived order by 2`.execute(
      sql,
    )
  ).rows;

/** A course shows its files to its learners, so it takes only those that its author may read, and no other study's. */
export async function itemChoices({ sql, member: { grants } }: Scope, studyId: string | null): Promise<Named> {
  const libraries = Object.entries({
    organisation: allows(grants, inOrganisation('DOCUMENT_LIBRARY:VIEW')),
    resource: allows(grants, inOrganisation('RESOURCE_LIBRARY:VIEW')),
    study: studyId !== null && allows(grants, inStudy('DOCUMENT_LIBRARY:VIEW'), { studyId }),
  }).flatMap(([library, isReadable]) => (isReadable ? [library] : []));
  const { rows } = await raw<Named[number]>`
    select i.id, concat_ws(' / ', folder.name, i.name) as name
    from library_items i join files f on f.id = i.file_id left join library_items folder on folder.id = i.parent_id
    where i.deleted_at is null and f.malware_scan_result <> 'Malicious' and i.library = any (${libraries}::text[])
      and (i.study_id is null or i.study_id = ${studyId}) order by 2`.execute(sql);
  return rows;
}

export async function quizChoices(sql: Sql, studyId: string | null): Promise<Named> {
  const { rows } = await raw<Named[number]>`
    select id, name from forms where (study_id is null or study_id = ${studyId}) and not is_screening and form_type <> 'SCREENING'
    order by name`.execute(sql);
  const quizzes: Named = [];
  for (const form of rows) {
    const versionId = await usableVersionId(sql, form.id);
    if (versionId && canBeQuiz((await approvedForm(sql, versionId)).definition)) quizzes.push(form);
  }
  return quizzes;
}

/** A study's course is for its staff. */
export async function learnerChoices(sql: Sql, studyId: string | null): Promise<Named> {
  const { rows } = await raw<Named[number]>`
    select id, first_name || ' ' || last_name as name from users u where is_active
      and (${studyId}::uuid is null or exists (select from study_site_staff where user_id = u.id and study_id = ${studyId}))
    order by 2`.execute(sql);
  return rows;
}
