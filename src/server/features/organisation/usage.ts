import { sql as raw } from 'kysely';
import type { Usage } from '#contract/organisation.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';

export async function countUsage(sql: Sql): Promise<Usage> {
  const { rows } = await raw<Usage>`select now() as counted_at,
    (select count(*) from users where status = 'active') as active_users,
    (select count(*) from studies where not archived and deleted_at is null) as studies,
    (select count(*) from studies where archived and deleted_at is null) as archived_studies,
    (select count(*) from sites where deleted_at is null) as sites,
    (select count(*) from participants where deleted_at is null) as participants,
    (select count(*) from files) as files,
    (select coalesce(sum(size), 0)::bigint from files) as storage_bytes`.execute(sql);
  return found(rows[0]);
}
