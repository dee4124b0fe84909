import { succeeded } from './http.ts';
import type { Tenant } from './tenant.ts';

/** All that the specification requires of a published study. */
export const COMPLETE_STUDY = {
  trialId: 'NCT99000042',
  trialName: 'HARBOUR',
  introduction: 'A study of a daily tablet for migraine.',
  description: 'Participants take the tablet or a placebo for twelve weeks.',
  medicalCondition: [{ displayName: 'Migraine', code: 'G43.909', codeSystem: 'icd10' }],
  studyType: 'INTERVENTIONAL',
  duration: '12 weeks',
  noOfParticipants: 40,
  scheduleAssessments: 'A visit every four weeks.',
  noOfVisits: 4,
  leadSponser: 'Fundy Therapeutics',
  principleInvestigator: 'Dr. Zoé Arsenault',
  contactPhone: '(902) 555-0100 ext. 12',
  contactEmail: 'harbour@example.org',
};

/** A new draft at the given sites, and the administrator's calls on it. */
export async function addStudy({ admin, siteId }: Tenant, fields: object = {}, siteIds = [siteId]) {
  const { studyId } = await succeeded(admin.post('~/study/addTrial', { ...COMPLETE_STUDY, ...fields }));
  const path = `~/study/${studyId}`;
  if (siteIds.length > 0) await succeeded(admin.post(`${path}/study-sites`, { siteIds }));
  const read = () => succeeded(admin.get(path));
  const versionAt = async (site: string) => (await read()).sites.find((one: any) => one.siteId === site).version;
  return {
    studyId: studyId as string,
    path,
    read,
    edit: async (changes: object) => admin.patch(path, { version: (await read()).version, ...changes }),
    send: async (event: string) =>
      admin.post(`${path}/status`, { event, version: (await read()).version, reason: 'A test' }),
    close: async (site = siteId) =>
      admin.post(`${path}/study-site/${site}/closeRecruitment`, {
        version: await versionAt(site),
        reason: 'COMPLETED',
      }),
    reopen: async (site = siteId) =>
      admin.post(`${path}/study-site/${site}/reopenRecruitment`, { version: await versionAt(site) }),
  };
}
