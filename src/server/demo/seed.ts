import { sql as raw } from 'kysely';
import type { Grants } from '#domain/access/permissions.ts';
import type { ParticipantFields } from '#domain/participants/participant.ts';
import { hashPassword } from '../adapters/identity/passwords.ts';
import {
  idOf,
  provisionOrganisation,
  type OrganisationPlan,
  type ProvisionedOrganisation,
} from '../features/organisation/provision.ts';
import { insertBatch } from '../features/imports/store.ts';
import { insertParticipants } from '../features/participants/store.ts';
import type { Scope } from '../platform/access/member.ts';
import type { Database } from '../platform/database/database.ts';
import type { Sql } from '../platform/database/tables.ts';
import type { FileStore } from '../platform/file-store.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { seedBoard } from './cards.ts';
import { seedCommentsAndFiles } from './comments-and-files.ts';
import { seedConductBoards } from './conduct-board.ts';
import { seedContacts } from './contacts.ts';
import { seedDashboards } from './dashboards.ts';
import { seedDiaries } from './diaries.ts';
import { seedDigitalContent } from './digital-content.ts';
import { seedConsents } from './digital.ts';
import { inventDuplicates } from './duplicates.ts';
import { seedForms } from './forms.ts';
import { DEMO_PASSWORD, mainDemoPlan, otherDemoPlan } from './organisations.ts';
import { seedLibraries } from './libraries.ts';
import { seedLearning } from './learning.ts';
import { seedMeetings } from './meetings.ts';
import { seedNotifications } from './notifications.ts';
import { inventPerson } from './people.ts';
import { seedStaff } from './staff.ts';
import { Random } from './random.ts';
import { seedSettings } from './settings.ts';
import { seedTherapiesAndAgreements } from './therapies-and-agreements.ts';
import { seedSubmissions } from './submissions.ts';
import { seedStudies } from './studies.ts';
import { seedVisits } from './visits.ts';

const OTHER_ORGANISATION_PARTICIPANTS = 30;
const ASSIGNED_SHARE = 2 / 3;
const IMPORTED_PER_SITE = 8;
const BATCH_SIZE = 2000;
const HISTORY_MS = 150 * 24 * 3_600_000;

/** The work of one site is recorded as done by the most junior person who recruits there. */
async function staffAt(
  sql: Sql,
  plan: OrganisationPlan,
  organisation: ProvisionedOrganisation,
  site: OrganisationPlan['sites'][number],
): Promise<Scope> {
  const staff = plan.users.findLast(
    ({ role, studySites }) =>
      ['Administrator', 'Coordinator', 'Recruiter'].includes(role) && studySites.some((at) => at.site === site.code),
  );
  const userId = organisation.users[staff?.email ?? '']?.userId ?? '';
  const { rows } = await raw<{ grants: Grants }>`
    select grants_of(users) as grants, set_config('trialhead.actor', id::text, true) from users where id = ${userId}`.execute(
    sql,
  );
  const [{ grants }] = rows as [{ grants: Grants }];
  const homeSiteId = idOf(organisation.siteIds, site.code);
  return {
    sql,
    member: { userId, orgId: organisation.orgId, timeZone: site.timeZone, grants: { ...grants, homeSiteId } },
  };
}

async function seedOrganisation(
  sql: Sql,
  files: FileStore,
  plan: OrganisationPlan,
  participants: number,
  random: Random,
): Promise<void> {
  const organisation = await provisionOrganisation(sql, plan);
  await seedSettings(sql, organisation);
  await seedStaff(sql, organisation);
  const addedAt = (): Date => new Date(Date.now() - random.next() * HISTORY_MS);
  for (const [position, site] of plan.sites.entries()) {
    const scope = await staffAt(sql, plan, organisation, site);
    const share = Math.floor((participants + plan.sites.length - 1 - position) / plan.sites.length);
    const invent = (count: number): ParticipantFields[] =>
      Array.from({ length: count }, () => inventPerson(random, site.code));
    const imported = Math.min(share, IMPORTED_PER_SITE);
    for (let done = imported; done < share; done += BATCH_SIZE) {
      await insertParticipants(scope, invent(Math.min(BATCH_SIZE, share - done)), { addedAt });
    }
    const studies = plan.studies.filter(({ sites }) => sites.includes(site.code));
    for (const { trialId } of studies) {
      await seedBoard(sql, random, {
        trialId,
        studyId: idOf(organisation.studyIds, trialId),
        siteCode: site.code,
        siteId: idOf(organisation.siteIds, site.code),
        cards: Math.floor((share * ASSIGNED_SHARE) / studies.length),
      });
    }
    await seedContacts(scope, idOf(organisation.siteIds, site.code), new Random(position + 1));
    await seedCommentsAndFiles(scope, files, idOf(organisation.siteIds, site.code), new Random(position + 1));
    const importBatchId = await insertBatch(scope, {
      fileName: `${site.name} health fair.csv`,
      imported,
      skipped: 0,
      refused: 0,
    });
    const duplicates = position === 0 ? await inventDuplicates(scope, idOf(organisation.siteIds, site.code)) : [];
    await insertParticipants(scope, [...duplicates, ...invent(imported)].slice(0, imported), { importBatchId });
    await seedTherapiesAndAgreements(scope, files, idOf(organisation.siteIds, site.code), new Random(position + 1));
  }
  const administrators = plan.users.filter(({ role }) => role === 'Administrator');
  for (const site of plan.sites.slice(0, 1)) {
    const administrator = await staffAt(sql, { ...plan, users: administrators }, organisation, site);
    await seedStudies(administrator, organisation);
    await seedDashboards(administrator, files, organisation);
    await seedLibraries(sql, files, Object.values(organisation.studyIds));
    await seedForms(administrator, organisation);
    await seedVisits(administrator, Object.values(organisation.studyIds), new Random(1));
    await seedConductBoards(administrator);
    const investigator = plan.users.find(({ role }) => role === 'Principal Investigator');
    const investigatorId = organisation.users[investigator?.email ?? '']?.userId ?? administrator.member.userId;
    await seedSubmissions(administrator, investigatorId, new Random(1));
    await seedConsents(administrator, organisation);
    await seedDigitalContent(sql, organisation);
    await seedDiaries(administrator, organisation, new Random(1));
    await seedMeetings(administrator);
    await seedLearning(administrator, Object.values(organisation.studyIds));
  }
  await seedNotifications(sql, organisation.orgId);
}

/** Fills an empty database, all or nothing. A demo that is already there is left as its users left it. */
export async function seedDemo(database: Database, files: FileStore, participants: number): Promise<void> {
  const seeded = await database.transaction(async ({ sql }) => {
    const organisations = await sql.selectFrom('organisations').select('isDemo').execute();
    if (organisations.some(({ isDemo }) => !isDemo)) {
      throw new OperatorError(
        'This database holds real data, so it cannot run as a demo. Drop --demo, or choose another --data-dir.',
      );
    }
    if (organisations.length > 0) return false;
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    const random = new Random(1);
    await seedOrganisation(sql, files, mainDemoPlan(passwordHash), participants, random);
    await seedOrganisation(sql, files, otherDemoPlan(passwordHash), OTHER_ORGANISATION_PARTICIPANTS, random);
    return true;
  }, "select pg_advisory_xact_lock(hashtext('trialhead.demo'))");
  if (seeded) await database.execute('analyze');
}
