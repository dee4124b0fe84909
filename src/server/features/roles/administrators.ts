import { sql as raw } from 'kysely';
import { isAdministrator, type Powers } from '#domain/access/granting.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';

/** The roles that make an active person an administrator. */
export async function administratorRoles({ sql }: Scope): Promise<Powers[]> {
  const inUse = await sql
    .selectFrom('roles')
    .select(['abilities', 'seesAllParticipants'])
    .where('id', 'in', sql.selectFrom('users').select('roleId').where('status', '=', 'active'))
    .execute();
  return inUse.filter(isAdministrator);
}

/** An organisation's changes to roles and users take turns, so that each sees what the one before it left. */
export async function lockPeople(sql: Sql): Promise<void> {
  await raw`select pg_advisory_xact_lock(hashtextextended('trialhead.people.' || current_org(), 0))`.execute(sql);
}

/** Call after the write, under `lockPeople`: the refusal rolls it back. */
export async function requireAdministratorRemains(scope: Scope): Promise<void> {
  if ((await administratorRoles(scope)).length === 0) throw new Problem(409, 'OrgConfigurationError');
}
