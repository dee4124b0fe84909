import { randomBytes } from 'node:crypto';
import { LEVELS, PAGE_KEYS } from '#domain/access/abilities.ts';
import { apiClient, succeeded } from './http.ts';
import type { ServerAddress } from './test-server.ts';

export const PASSWORD = 'Test-pass1!';

/** Role, then the sites of the study where they are on the staff; the first is their home site. */
const STAFF = {
  admin: ['Administrator', 'HFX', 'AKL'],
  coordinator: ['Coordinator', 'HFX'],
  recruiter: ['Recruiter', 'HFX'],
  monitor: ['Monitor', 'HFX'],
  analyst: ['Analyst', 'HFX'],
  /** Every permission, at the other site only. */
  otherSite: ['Everything', 'AKL'],
  /** At the first site, with no permission at all. */
  powerless: ['Nothing', 'HFX'],
} as const;

export type StaffName = keyof typeof STAFF;
export type Staff = ReturnType<typeof apiClient> & {
  userId: string;
  accountId: string;
  email: string;
  fullName: string;
  token: string;
};
export type Tenant = Awaited<ReturnType<typeof createTenantOn>>;

export async function control(server: ServerAddress, command: string, input: unknown) {
  const response = await fetch(server.controlUrl + command, { method: 'POST', body: JSON.stringify(input) });
  const { result, error }: any = await response.json();
  if (error) throw new Error(error);
  return result;
}

/** A new organisation with one study at two sites, Halifax and Auckland. `adjust` may change its plan first. */
export async function createTenantOn(server: ServerAddress, adjust: (plan: any) => void = () => {}) {
  const domain = `${randomBytes(6).toString('hex')}.test`;
  const plan = {
    name: `Organisation ${domain}`,
    roles: [
      { name: 'Everything', abilities: Object.fromEntries(PAGE_KEYS.map((page) => [page, LEVELS])) },
      { name: 'Nothing', abilities: {} },
    ],
    sites: [
      { code: 'HFX', name: 'Halifax', timeZone: 'America/Halifax' },
      { code: 'AKL', name: 'Auckland', timeZone: 'Pacific/Auckland' },
    ],
    studies: [
      {
        trialId: 'T-1',
        trialName: 'AURORA',
        trialFullName: 'The Aurora study',
        status: 'RECRUITING',
        phase: 'PHASE2',
        noOfParticipants: 50,
        sites: ['HFX', 'AKL'],
      },
    ],
    users: Object.entries(STAFF).map(([name, [role, ...sites]]) => ({
      email: `${name.toLowerCase()}@${domain}`,
      firstName: 'Test',
      lastName: name,
      role,
      homeSite: sites[0],
      studySites: sites.map((site) => ({ study: 'T-1', site })),
    })),
  };
  adjust(plan);
  const created = await control(server, '/organisation', plan);
  const staff = Object.fromEntries(
    plan.users.map(({ email, firstName, lastName }) => {
      const user = created.users[email];
      return [
        lastName,
        { ...user, email, fullName: `${firstName} ${lastName}`, ...apiClient(server.url, created.orgId, user.token) },
      ];
    }),
  ) as Record<StaffName, Staff>;
  return {
    ...staff,
    url: server.url,
    orgId: created.orgId as string,
    studyId: created.studyIds['T-1'] as string,
    siteId: created.siteIds.HFX as string,
    otherSiteId: created.siteIds.AKL as string,
    studyIds: created.studyIds as Record<string, string>,
    roleIds: created.roleIds as Record<string, string>,
    /** As the database's owner, with this organisation as the default for new rows. Column names come back in camelCase. */
    sql: (text: string, ...values: unknown[]): Promise<any[]> =>
      control(server, '/sql', {
        text,
        values,
        opening: `select set_config('trialhead.org', '${created.orgId}', true)`,
      }),
  };
}

/** A record with all that enrolment needs. */
export const COMPLETE_PERSON = {
  firstName: 'Marie',
  lastName: 'Bélanger',
  email: 'marie.belanger@example.org',
  primaryMobile: '(902) 555-0142',
  gender: 'female',
  dob: '1980-04-12',
  postalCode: 'B3H 1A1',
  healthCardNumber: '1234 567 890',
};

export const addPerson = (staff: Staff, fields: object = {}) =>
  succeeded(staff.post('~/participants/addParticipant', { ...COMPLETE_PERSON, ...fields }));
