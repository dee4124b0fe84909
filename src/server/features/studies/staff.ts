import { sql as raw } from 'kysely';
import type { StaffMember } from '#contract/study-staff.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput } from '#server/platform/http/problem.ts';
import { requireMayGrant } from '../roles/grant.ts';
import { lockStudy } from './store.ts';

interface Selection {
  userIds: string[];
  siteIds: string[];
}

export async function readStaff(sql: Sql, studyId: string): Promise<StaffMember[]> {
  const { rows } = await raw<StaffMember>`
    select u.id as user_id, u.first_name || ' ' || u.last_name as full_name, u.email, u.status,
      (select name from roles where id = u.role_id) as organisation_role_name,
      json_agg(json_build_object('siteId', s.site_id, 'roleId', s.role_id) order by s.site_id) as sites
    from study_site_staff s join users u on u.id = s.user_id where s.study_id = ${studyId}
    group by u.id order by lower(u.last_name), lower(u.first_name), u.id`.execute(sql);
  return rows;
}

/** An archived study's staff can still change: an inspector may need to read it, and a leaver must not. */
async function lockSelection(
  sql: Sql,
  studyId: string,
  { userIds, siteIds }: Selection,
): Promise<{ roleId: string }[]> {
  const { sites } = await lockStudy(sql, studyId);
  if (!siteIds.every((id) => sites.some(({ siteId }) => siteId === id)))
    throw invalidInput([{ field: 'siteIds', code: 'StudySiteNotAssigned' }]);
  const users = await sql.selectFrom('users').select('roleId').where('id', 'in', userIds).execute();
  if (users.length < userIds.length) throw invalidInput([{ field: 'userIds', code: 'NotFound' }]);
  return users;
}

export async function setStaff(
  scope: Scope,
  studyId: string,
  { roleId, ...selection }: Selection & { roleId: string | null },
): Promise<StaffMember[]> {
  const { sql } = scope;
  const users = await lockSelection(sql, studyId, selection);
  for (const given of new Set(users.map((user) => roleId ?? user.roleId))) await requireMayGrant(scope, given);
  await raw`
    insert into study_site_staff (study_id, user_id, site_id, role_id)
    select ${studyId}, user_id, site_id, ${roleId}
    from unnest(${selection.userIds}::uuid[]) user_id, unnest(${selection.siteIds}::uuid[]) site_id
    on conflict (user_id, study_id, site_id) do update set role_id = excluded.role_id`.execute(sql);
  return readStaff(sql, studyId);
}

export async function removeStaff(sql: Sql, studyId: string, selection: Selection): Promise<StaffMember[]> {
  await lockSelection(sql, studyId, selection);
  await sql
    .deleteFrom('studySiteStaff')
    .where('studyId', '=', studyId)
    .where('userId', 'in', selection.userIds)
    .where('siteId', 'in', selection.siteIds)
    .execute();
  return readStaff(sql, studyId);
}
