import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import { DEFAULT_ROLES, type RoleTemplate } from '#domain/access/default-roles.ts';
import type { StudyStatus } from '#domain/studies/status.ts';
import { DEFAULT_DETAILS, DEFAULT_THEME } from '#domain/organisation/branding.ts';
import { DEFAULT_RELEASE_TOGGLES } from '#domain/organisation/features.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { addDefaultBoardOptions } from '../boards/options.ts';

/** Sites are referred to by code, studies by trial id, and roles by name. */
export interface OrganisationPlan {
  name: string;
  isDemo?: boolean;
  /** Beyond the default roles. */
  roles?: readonly RoleTemplate[];
  sites: readonly { code: string; name: string; timeZone: string }[];
  studies: readonly StudyPlan[];
  users: readonly UserPlan[];
}

interface StudyPlan {
  trialId: string;
  trialName: string;
  trialFullName: string;
  status: StudyStatus;
  phase: string | null;
  noOfParticipants: number | null;
  sites: readonly string[];
}

export interface UserPlan {
  email: string;
  firstName: string;
  lastName: string;
  passwordHash: string | null;
  role: string;
  homeSite?: string;
  studySites: readonly { study: string; site: string; role?: string }[];
}

export interface ProvisionedOrganisation {
  orgId: string;
  roleIds: Record<string, string>;
  siteIds: Record<string, string>;
  studyIds: Record<string, string>;
  /** By e-mail address. */
  users: Record<string, { userId: string; accountId: string }>;
}

export function idOf(ids: Record<string, string>, key: string): string {
  const id = ids[key];
  if (id === undefined) throw new Error(`The organisation has nothing called ${key}.`);
  return id;
}

const newIds = (keys: readonly string[]): Record<string, string> =>
  Object.fromEntries(keys.map((key) => [key, randomUUID()]));

/** Someone who already has an account in another organisation keeps it, and their password. */
async function addUser(sql: Sql, organisation: ProvisionedOrganisation, plan: UserPlan): Promise<void> {
  const { roleIds, siteIds, studyIds } = organisation;
  const { firstName, lastName, passwordHash, homeSite } = plan;
  const email = plan.email.toLowerCase();
  const { id: accountId } = await sql
    .insertInto('accounts')
    .values({ email, passwordHash })
    .onConflict((conflict) => conflict.column('email').doUpdateSet({ email }))
    .returning('id')
    .executeTakeFirstOrThrow();
  const userId = randomUUID();
  const homeSiteId = homeSite ? idOf(siteIds, homeSite) : null;
  await sql
    .insertInto('users')
    .values({ id: userId, accountId, email, firstName, lastName, homeSiteId, roleId: idOf(roleIds, plan.role) })
    .execute();
  for (const { study, site, role } of plan.studySites) {
    const roleId = role ? idOf(roleIds, role) : null;
    await sql
      .insertInto('studySiteStaff')
      .values({ userId, studyId: idOf(studyIds, study), siteId: idOf(siteIds, site), roleId })
      .execute();
  }
  organisation.users[email] = { userId, accountId };
}

/** Needs the owner's transaction, and leaves the new organisation as that transaction's own. */
export async function provisionOrganisation(sql: Sql, plan: OrganisationPlan): Promise<ProvisionedOrganisation> {
  const roles: readonly RoleTemplate[] = [...DEFAULT_ROLES, ...(plan.roles ?? [])];
  const organisation: ProvisionedOrganisation = {
    orgId: randomUUID(),
    roleIds: newIds(roles.map(({ name }) => name)),
    siteIds: newIds(plan.sites.map(({ code }) => code)),
    studyIds: newIds(plan.studies.map(({ trialId }) => trialId)),
    users: {},
  };
  const { orgId, roleIds, siteIds, studyIds } = organisation;
  await raw`select set_config('trialhead.org', ${orgId}, true), set_config('trialhead.actor', '', true)`.execute(sql);
  await sql
    .insertInto('organisations')
    .values({
      id: orgId,
      name: plan.name,
      isDemo: plan.isDemo,
      theme: JSON.stringify(DEFAULT_THEME),
      details: JSON.stringify(DEFAULT_DETAILS),
      releaseToggles: DEFAULT_RELEASE_TOGGLES,
    })
    .execute();
  await sql
    .insertInto('roles')
    .values(roles.map((role) => ({ ...role, id: idOf(roleIds, role.name), abilities: JSON.stringify(role.abilities) })))
    .execute();
  for (const site of plan.sites)
    await sql
      .insertInto('sites')
      .values({ ...site, id: idOf(siteIds, site.code) })
      .execute();
  for (const { sites, ...study } of plan.studies) {
    const studyId = idOf(studyIds, study.trialId);
    await sql
      .insertInto('studies')
      .values({ ...study, id: studyId })
      .execute();
    await addDefaultBoardOptions(sql, studyId);
    for (const site of sites)
      await sql
        .insertInto('studySites')
        .values({ studyId, siteId: idOf(siteIds, site) })
        .execute();
  }
  for (const user of plan.users) await addUser(sql, organisation, user);
  return organisation;
}
