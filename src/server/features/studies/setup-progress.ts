import { sql as raw } from 'kysely';
import type { OutputOf } from '#contract/endpoint.ts';
import type { getSetupProgress } from '#contract/studies.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';

type Progress = OutputOf<typeof getSetupProgress>;

export async function readSetupProgress(sql: Sql): Promise<Progress> {
  const { rows } = await raw<Progress>`
    with current as (select id, status, created_at from studies where deleted_at is null and not archived)
    select (select id from current order by status = 'DRAFT', created_at limit 1) as study_id, json_build_object(
      'site', exists (select from sites where deleted_at is null),
      'study', exists (select from current),
      'publish', exists (select from current where status <> 'DRAFT'),
      'invite', (select count(*) > 1 from users),
      'staff', exists (select from study_site_staff where user_id <> (select id from users order by created_at limit 1)),
      'participant', exists (select from enrolments)) as done`.execute(sql);
  return found(rows[0]);
}
