import type { DefaultRoleName } from '#domain/access/default-roles.ts';
import type { OrganisationPlan, UserPlan } from '../features/organisation/provision.ts';

export const DEMO_PASSWORD = 'Demo-pass1!';

export const DEMO_ACCOUNTS = [
  { email: 'admin@demo.test', name: 'Avery Admin', role: 'Administrator', sites: ['HFX', 'MTL', 'TOR'] },
  {
    email: 'investigator@demo.test',
    name: 'Imani Investigator',
    role: 'Principal Investigator',
    sites: ['HFX', 'MTL'],
  },
  { email: 'coordinator@demo.test', name: 'Camille Coordinator', role: 'Coordinator', sites: ['HFX', 'MTL'] },
  { email: 'recruiter@demo.test', name: 'Riley Recruiter', role: 'Recruiter', sites: ['HFX'] },
  { email: 'reviewer@demo.test', name: 'Rowan Reviewer', role: 'QC Reviewer', sites: ['HFX', 'MTL', 'TOR'] },
  { email: 'analyst@demo.test', name: 'Ali Analyst', role: 'Analyst', sites: ['HFX', 'MTL', 'TOR'] },
  { email: 'monitor@demo.test', name: 'Morgan Monitor', role: 'Monitor', sites: ['HFX', 'MTL', 'TOR'] },
] as const satisfies readonly DemoAccount[];

export const OTHER_ACCOUNT = {
  email: 'admin@other.test',
  name: 'Oakley Admin',
  role: 'Administrator',
  sites: ['VAN'],
} as const;

interface DemoAccount {
  email: string;
  name: string;
  role: DefaultRoleName;
  /** The first is the home site. */
  sites: readonly string[];
}

function withStaff(
  plan: Omit<OrganisationPlan, 'users'>,
  accounts: readonly DemoAccount[],
  passwordHash: string,
): OrganisationPlan {
  const users = accounts.map(({ email, name, role, sites }): UserPlan => {
    const [firstName = '', lastName = ''] = name.split(' ');
    const studySites = plan.studies.flatMap((study) =>
      study.sites.filter((site) => sites.includes(site)).map((site) => ({ study: study.trialId, site })),
    );
    return { email, firstName, lastName, passwordHash, role, homeSite: sites[0], studySites };
  });
  return { ...plan, isDemo: true, users };
}

export const mainDemoPlan = (passwordHash: string): OrganisationPlan =>
  withStaff(
    {
      name: 'Harbourview Research Network',
      sites: [
        { code: 'HFX', name: 'Halifax', timeZone: 'America/Halifax' },
        { code: 'MTL', name: 'Montréal', timeZone: 'America/Toronto' },
        { code: 'TOR', name: 'Toronto', timeZone: 'America/Toronto' },
      ],
      studies: [
        {
          trialId: 'DEMO-001',
          trialName: 'BALANCE',
          trialFullName: 'A once-weekly treatment for adults with type 2 diabetes',
          status: 'RECRUITING',
          phase: 'PHASE3',
          noOfParticipants: 120,
          sites: ['HFX', 'MTL', 'TOR'],
        },
        {
          trialId: 'DEMO-002',
          trialName: 'CLEAR-AIR',
          trialFullName: 'An add-on inhaler for moderate to severe asthma',
          status: 'RECRUITING',
          phase: 'PHASE2',
          noOfParticipants: 60,
          sites: ['HFX', 'MTL'],
        },
        {
          trialId: 'DEMO-003',
          trialName: 'STEADY',
          trialFullName: 'Home monitoring of high blood pressure after sixty',
          status: 'RECRUITING',
          phase: 'PHASE4',
          noOfParticipants: 80,
          sites: ['HFX', 'TOR'],
        },
      ],
    },
    DEMO_ACCOUNTS,
    passwordHash,
  );

export const otherDemoPlan = (passwordHash: string): OrganisationPlan =>
  withStaff(
    {
      name: 'Cedar Coast Trials',
      sites: [{ code: 'VAN', name: 'Vancouver', timeZone: 'America/Vancouver' }],
      studies: [
        {
          trialId: 'DEMO-101',
          trialName: 'RELIEF',
          trialFullName: 'A monthly injection to prevent migraine',
          status: 'RECRUITING',
          phase: 'PHASE2',
          noOfParticipants: 40,
          sites: ['VAN'],
        },
      ],
    },
    [OTHER_ACCOUNT],
    passwordHash,
  );
