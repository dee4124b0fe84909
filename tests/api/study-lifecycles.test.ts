import { describe, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { succeeded } from '../support/http.ts';
import { addStudy } from '../support/study.ts';
import { addPerson, type Tenant } from '../support/tenant.ts';

const EVENTS = [
  'publish',
  'announce',
  'recruit',
  'hold',
  'close',
  'followUp',
  'complete',
  'cancel',
  'reset',
  'archive',
];
const STOP = { cancel: 'cancelled', archive: 'archived' };

/** How to reach each state, and where each event leads from it. Every other event is refused. */
const TABLE: Record<string, [string[], Record<string, string>]> = {
  draft: [[], { publish: 'recruiting', announce: 'notYetRecruiting', archive: 'archived' }],
  notYetRecruiting: [['announce'], { recruit: 'recruiting', ...STOP }],
  recruiting: [['publish'], { hold: 'onHold', ...STOP }],
  onHold: [['publish', 'hold'], { recruit: 'recruiting', ...STOP }],
  closedForRecruitment: [['publish', 'site'], { followUp: 'activeNotRecruiting', complete: 'completed', ...STOP }],
  activeNotRecruiting: [['publish', 'site', 'followUp'], { complete: 'completed', ...STOP }],
  completed: [['publish', 'site', 'complete'], { reset: 'closedForRecruitment', archive: 'archived' }],
  cancelled: [['publish', 'cancel'], { reset: 'onHold', archive: 'archived' }],
  archived: [['publish', 'archive'], {}],
};

let studies = 0;
async function studyAfter(tenant: Tenant, steps: string[], siteIds?: string[]) {
  const study = await addStudy(tenant, { trialId: `S-${studies++}` }, siteIds);
  for (const step of steps) await succeeded(step === 'site' ? study.close() : study.send(step));
  return study;
}

async function assign(tenant: Tenant, studyId: string, siteId = tenant.siteId) {
  const { participantId } = await addPerson(tenant.admin);
  const { body } = await tenant.admin.post('~/participants/addParticipantToStudy', [
    { participantId, studyId, siteId },
  ]);
  return body.errors[0]?.code ?? body.data[0].cardId.replace(/.+/, 'assigned');
}

describe('the study lifecycle', () => {
  test.each(Object.entries(TABLE))('answers every event in %s', async (state, [way, allowed]) => {
    const tenant = await createTenant();
    const untouched = await studyAfter(tenant, way);
    for (const event of EVENTS) {
      const study = allowed[event] ? await studyAfter(tenant, way) : untouched;
      const { status } = await study.send(event);
      expect([event, status, (await study.read()).state]).toEqual([
        event,
        allowed[event] ? 200 : 409,
        allowed[event] ?? state,
      ]);
    }
    const refusal = { draft: 'StudyIsDraft', archived: 'StudyArchived', recruiting: 'assigned' }[state];
    expect(await assign(tenant, untouched.studyId)).toBe(
      refusal ?? (way.includes('site') ? 'StudySiteClosed' : 'StudyNotRecruiting'),
    );
  });

  test('publishing needs every required field, and a site', async () => {
    const study = await addStudy(await createTenant(), { duration: ' ', medicalCondition: [] }, []);
    expect((await study.send('publish')).body).toMatchObject({
      code: 'StudyIncomplete',
      params: { fields: 'duration, medicalCondition' },
    });
    await study.edit({ duration: '1 year', medicalCondition: ['Migraine'] });
    expect((await study.send('publish')).body.detail).toBe('Sites are required for a published study');
  });

  test('no edit sets a status, and an archived study takes no edit', async () => {
    const study = await studyAfter(await createTenant(), ['publish']);
    for (const changes of [{ status: 'COMPLETED' }, { state: 'draft' }, { archived: true }, { isPublished: false }])
      expect((await study.edit(changes)).body.errors).toMatchObject([{ code: 'FieldUnknown' }]);
    expect((await study.send('close')).body.code).toBe('StudySitesStillRecruit');
    await study.send('archive');
    expect((await study.edit({ duration: '1 day' })).body.code).toBe('StudyIsArchived');
    expect(await study.read()).toMatchObject({ archived: true, status: 'RECRUITING', screeningBoardActive: false });
  });

  test('an event decided before a colleague changed the status is refused', async () => {
    const tenant = await createTenant();
    const study = await studyAfter(tenant, ['publish']);
    const { version } = await study.read();
    await study.send('hold');
    expect((await tenant.admin.post(`${study.path}/status`, { event: 'cancel', version })).status).toBe(409);
    expect((await study.read()).state).toBe('onHold');
  });

  test('archiving, resetting and deleting need Own, and a reset needs a reason', async () => {
    const tenant = await createTenant((plan) => {
      plan.roles[1].abilities = { ADMIN_MENU: ['VIEW'], ADMIN_STUDY: ['VIEW', 'CONTRIBUTE'] };
    });
    const study = await studyAfter(tenant, ['publish', 'cancel']);
    const { version } = await study.read();
    for (const event of ['archive', 'reset'])
      expect((await tenant.powerless.post(`${study.path}/status`, { event, version, reason: 'Why' })).status).toBe(403);
    expect((await tenant.powerless.delete(study.path)).status).toBe(403);
    expect((await tenant.admin.post(`${study.path}/status`, { event: 'reset', version })).body.errors).toMatchObject([
      { field: 'reason', code: 'Required' },
    ]);
  });
});

describe('the site recruitment lifecycle', () => {
  test.each([
    [[], 'close', 'StudyIsDraft', 'draft'],
    [['publish'], 'close', 'closed', 'closedForRecruitment'],
    [['publish'], 'reopen', 'StudySiteAlreadyOpen', 'recruiting'],
    [['announce'], 'close', 'closed', 'closedForRecruitment'],
    [['publish', 'hold'], 'close', 'closed', 'closedForRecruitment'],
    [['publish', 'cancel'], 'close', 'closed', 'cancelled'],
    [['publish', 'archive'], 'close', 'StudyIsArchived', 'archived'],
    [['publish', 'site'], 'close', 'StudySiteAlreadyClosed', 'closedForRecruitment'],
    [['publish', 'site'], 'reopen', 'recruiting', 'recruiting'],
    [['publish', 'site', 'followUp'], 'reopen', 'recruiting', 'recruiting'],
    [['publish', 'site', 'complete'], 'reopen', 'StudyHasEnded', 'completed'],
    [['publish', 'site', 'archive'], 'reopen', 'StudyIsArchived', 'archived'],
  ] as const)('after %j, %s gives %s and leaves the study %s', async (way, event, outcome, state) => {
    const study = await studyAfter(await createTenant(), [...way]);
    const { data, body } = await study[event]();
    expect([data?.state ?? body.code, (await study.read()).state]).toEqual([outcome, state]);
  });

  test('one site closes while the other recruits, with its reason on record', async () => {
    const tenant = await createTenant();
    const study = await studyAfter(tenant, ['publish'], [tenant.siteId, tenant.otherSiteId]);
    expect((await study.close()).data).toMatchObject({ state: 'closed', closureReason: 'COMPLETED' });
    expect(await assign(tenant, study.studyId)).toBe('StudySiteClosed');
    expect(await assign(tenant, study.studyId, tenant.otherSiteId)).toBe('assigned');
    expect(
      await tenant.sql(
        "select reason from audit_events where study_id = $1 and record_type = 'study_sites' and action = 'update'",
        study.studyId,
      ),
    ).toEqual([{ reason: 'Completed' }]);
  });

  test('the last two sites closing at once close the study, once', async () => {
    const tenant = await createTenant();
    const sites = [tenant.siteId, tenant.otherSiteId];
    for (let round = 0; round < 4; round++) {
      const study = await studyAfter(tenant, ['publish'], sites);
      await Promise.all(sites.map((site) => succeeded(study.close(site))));
      expect((await study.read()).status).toBe('CLOSED_FOR_RECRUITMENT');
      expect(
        await tenant.sql("select from lifecycle_transitions where record_id = $1 and event = 'close'", study.studyId),
      ).toHaveLength(1);
    }
  });

  test('removing the last open site closes the study, and adding one does not reopen it', async () => {
    const tenant = await createTenant();
    const study = await studyAfter(tenant, ['publish', 'site'], [tenant.siteId, tenant.otherSiteId]);
    await succeeded(tenant.admin.delete(`${study.path}/study-sites`, { siteIds: [tenant.otherSiteId] }));
    await succeeded(tenant.admin.post(`${study.path}/study-sites`, { siteIds: [tenant.otherSiteId] }));
    expect(await study.read()).toMatchObject({
      state: 'closedForRecruitment',
      sites: [{ state: 'closed' }, { state: 'closed' }],
    });
  });
});

test('both charts count their records, a study once however many sites it has', async () => {
  const tenant = await createTenant();
  const study = await studyAfter(tenant, ['publish', 'site', 'hold'], [tenant.siteId, tenant.otherSiteId]);
  const counts = async (lifecycle: string) => {
    const { states } = await succeeded(tenant.admin.get(`~/lifecycles/${lifecycle}/figures`));
    return Object.fromEntries(states.map(({ state, records }: any) => [state, records]));
  };
  expect(await counts('study')).toEqual({ draft: 0, recruiting: 1, onHold: 1 });
  expect(await counts('siteRecruitment')).toEqual({ recruiting: 3, closed: 1 });
  expect((await tenant.admin.get('~/lifecycles/study/states/onHold/records')).data.content).toMatchObject([
    { name: 'HARBOUR', link: `/admin/studies/edit/${study.studyId}` },
  ]);
});
