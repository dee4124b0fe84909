import { sql as raw } from 'kysely';
import type { UserPlaces } from '#contract/users.ts';
import { allows, inAdmin, type Grants, type StudySite } from '#domain/access/permissions.ts';
import { studySiteKey, type UserFields } from '#domain/users/user-input.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';

export async function readPlaces(sql: Sql): Promise<UserPlaces> {
  const sites = await raw<UserPlaces['sites'][number]>`
    select id as site_id, name as site_name from sites where deleted_at is null order by lower(name)`.execute(sql);
  const studySites = await raw<UserPlaces['studySites'][number]>`
    select ss.study_id, st.trial_name as study_name, ss.site_id, s.name as site_name
    from study_sites ss join studies st on st.id = ss.study_id join sites s on s.id = ss.site_id
    where st.deleted_at is null
    order by lower(st.trial_name), st.id, lower(s.name)`.execute(sql);
  return { sites: sites.rows, studySites: studySites.rows };
}

/** A place opens its participants, so it is given only by those who see them or who manage studies. */
export function mayGivePlace(grants: Grants, { studyId, siteId }: { studyId?: string; siteId: string }): boolean {
  if (grants.seesAllParticipants || allows(grants, inAdmin('ADMIN_STUDY:CONTRIBUTE', 'ADMIN_STUDY:OWN'))) return true;
  if (!studyId && grants.homeSiteId === siteId) return true;
  return grants.studySites.some((own) => own.siteId === siteId && own.studyId === (studyId ?? own.studyId));
}

export function without(places: readonly StudySite[], others: readonly StudySite[]): StudySite[] {
  const keys = new Set(others.map(studySiteKey));
  return places.filter((place) => !keys.has(studySiteKey(place)));
}

export async function requireMayPlace(
  { sql, member }: Scope,
  { homeSiteId, studySites = [] }: Partial<Pick<UserFields, 'homeSiteId' | 'studySites'>>,
): Promise<void> {
  const known = await readPlaces(sql);
  if (homeSiteId && !known.sites.some(({ siteId }) => siteId === homeSiteId))
    throw invalidInput([{ field: 'homeSiteId', code: 'PlaceUnknown' }]);
  if (without(studySites, known.studySites).length > 0)
    throw invalidInput([{ field: 'studySites', code: 'PlaceUnknown' }]);
  const places = [...studySites, ...(homeSiteId ? [{ siteId: homeSiteId }] : [])];
  if (!places.every((place) => mayGivePlace(member.grants, place))) throw new Problem(403, 'PlaceNotHeld');
}

/** A study site that stays keeps the role that the user has there. */
export async function moveStudySites(
  sql: Sql,
  userId: string,
  from: readonly StudySite[],
  to: readonly StudySite[],
): Promise<void> {
  for (const place of without(from, to))
    await sql
      .deleteFrom('studySiteStaff')
      .where((row) => row.and({ userId, ...place }))
      .execute();
  const added = without(to, from).map((place) => ({ userId, ...place, roleId: null }));
  if (added.length > 0) await sql.insertInto('studySiteStaff').values(added).execute();
}
