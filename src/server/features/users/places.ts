import { sql as raw } from 'kysely';
import type { UserPlaces } from '#contract/users.ts';
import { holdsAll } from '#domain/access/granting.ts';
import { allows, inAdmin, type Grants, type StudySite } from '#domain/access/permissions.ts';
import { SUBJECT_GROUPS } from '#domain/access/role.ts';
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

const editsStudies = (grants: Grants): boolean => allows(grants, inAdmin('ADMIN_STUDY:CONTRIBUTE', 'ADMIN_STUDY:OWN'));

/** A place opens its participants, so it is given only by those who see them or who manage studies. */
export function mayGivePlace(grants: Grants, { studyId, siteId }: { studyId?: string; siteId: string }): boolean {
  if (grants.seesAllParticipants || editsStudies(grants)) return true;
  // A home site opens everyone who was added there, which working on one of its studies does not.
  if (!studyId) return grants.homeSiteId === siteId;
  return grants.studySites.some((own) => own.siteId === siteId && own.studyId === studyId);
}

/**
 * Call after the write. Where a study gave the caller a narrower role, they cannot seat anyone who would do more there.
 * Whoever edits studies chooses those roles, so is not bound by them.
 */
export async function requireHeldAt(
  { sql, member: { grants } }: Scope,
  userId: string,
  places: readonly StudySite[],
): Promise<void> {
  const keys = new Set(places.map(studySiteKey));
  const narrowed = grants.studySites.filter((own) => own.abilities && keys.has(studySiteKey(own)));
  if (narrowed.length === 0 || editsStudies(grants)) return;
  const { given } = await sql
    .selectFrom('users')
    .select(raw<Grants>`grants_of(users)`.as('given'))
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  const trialWork = Object.fromEntries(SUBJECT_GROUPS.trialWork.map((page) => [page, given.abilities[page] ?? []]));
  const inOwnRole = given.studySites.filter(({ abilities }) => !abilities);
  const excess = narrowed.filter(({ abilities }) => !holdsAll(abilities ?? {}, trialWork));
  if (without(excess, inOwnRole).length < excess.length) throw new Problem(403, 'GrantsMoreThanHeld');
}

export function without(places: readonly StudySite[], others: readonly StudySite[]): StudySite[] {
  const keys = new Set(others.map(studySiteKey));
  return places.filter((place) => !keys.has(studySiteKey(place)));
}

export async function requireMayPlace(
  { sql, member }: Scope,
  { homeSiteId, studySites = [] }: Partial<Pick<UserFields, 'homeSiteId' | 'studySites'>>,
): Promise<void> {
  // Waits for a deletion of the site, or makes it wait.
  if (homeSiteId) await sql.selectFrom('sites').select('id').where('id', '=', homeSiteId).forKeyShare().execute();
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
