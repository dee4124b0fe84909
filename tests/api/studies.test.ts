import { describe, expect, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { send, succeeded } from '../support/http.ts';
import { addStudy, COMPLETE_STUDY } from '../support/study.ts';
import type { Staff } from '../support/tenant.ts';

const names = async (staff: Staff, path: string) =>
  (await succeeded(staff.get(path))).content.map(({ trialName }: any) => trialName);

describe('a study', () => {
  test('starts as a draft with only a name, and says what is missing', async () => {
    const { admin } = await createTenant();
    const { data } = await admin.post('~/study/addTrial', { trialName: 'FIRST' });
    expect(data).toMatchObject({ status: 'DRAFT', isPublished: false, trialId: '', version: 1 });
    expect(data.missingFields.toSorted()).toEqual(
      Object.keys(COMPLETE_STUDY)
        .filter((field) => field !== 'trialName')
        .sort(),
    );
    expect((await admin.post('~/study/addTrial', { trialName: 'SECOND' })).status).toBe(201);
  });

  test.each([
    [{ contactEmail: 'nobody@' }, 'Study contact email format is invalid'],
    [{ minimumAge: 65, maximumAge: 18 }, 'Maximum age must be greater than minimum age'],
    [{ minimumAge: 18, maximumAge: 18 }, 'Minimum age must be less than maximum age'],
    [{ trialId: 'NCT123456789' }, 'NCT followed by eight digits'],
    [{ maximumEcogScore: 5 }, 'Enter 4 or less'],
    [{ image: crypto.randomUUID() }, 'image'],
  ])('refuses %j', async (fields, message) => {
    const { admin } = await createTenant();
    const { body } = await admin.post('~/study/addTrial', { ...COMPLETE_STUDY, ...fields });
    expect([body.status, body.detail]).toEqual([400, expect.stringContaining(message)]);
  });

  test('keeps fractions of a year, a single age from the registry, and conditions given as plain names', async () => {
    const tenant = await createTenant();
    const study = await addStudy(tenant, { registryReadOn: '2026-01-05' });
    const changes = {
      minimumAge: 0.5,
      maximumAge: 0.5,
      maximumEcogScore: 0,
      inclusionCriteria: ['Born at term', 'a, "b"\n{c}'],
    };
    await succeeded(
      tenant.admin.put(`${study.path}/eligibility`, { version: 1, ...changes, medicalCondition: ['Colic'] }),
    );
    expect((await tenant.admin.get(`${study.path}/eligibility`)).data).toMatchObject({
      ...changes,
      medicalCondition: [{ displayName: 'Colic', code: null, codeSystem: 'userDefined' }],
    });
  });

  test('cannot share an NCT id, however it is written, even when both arrive at once', async () => {
    const [{ admin }, other] = await Promise.all([createTenant(), createTenant()]);
    const add = (fields: object) => admin.post('~/study/addTrial', { trialName: 'TWIN', ...fields });
    const replies = await Promise.all([add({ trialId: 'NCT99000042' }), add({ trialId: ' nct 99000042 ' })]);
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect((await add({ alternativeTrialId: 'nct99000042' })).body).toMatchObject({
      detail: 'The study TWIN already has the id NCT99000042.',
      errors: [{ field: 'alternativeTrialId' }],
    });
    expect((await other.admin.post('~/study/addTrial', COMPLETE_STUDY)).status).toBe(201);
  });

  test('merges edits to different fields, and refuses a stale one to the same field', async () => {
    const tenant = await createTenant();
    const { path } = await addStudy(tenant);
    await succeeded(tenant.admin.patch(path, { version: 1, duration: '1 year' }));
    expect((await tenant.admin.patch(path, { version: 1, noOfVisits: 9 })).data).toMatchObject({
      duration: '1 year',
      noOfVisits: 9,
    });
    expect((await tenant.admin.patch(path, { version: 1, duration: '2 years' })).body.conflicts).toEqual([
      { field: 'duration', theirs: '1 year', yours: '2 years' },
    ]);
  });

  test('once published cannot lose a required value, though one that it never had blocks nothing', async () => {
    const { admin, studyId } = await createTenant();
    expect((await admin.patch(`~/study/${studyId}`, { version: 1, duration: '1 year' })).status).toBe(200);
    expect((await admin.patch(`~/study/${studyId}`, { version: 2, duration: '' })).body.errors).toMatchObject([
      { field: 'duration', code: 'StudyFieldRequired' },
    ]);
  });

  test('is hidden by deleting, with its history, unless it has participants', async () => {
    const tenant = await createTenant();
    await boardOf(tenant).addCard();
    expect((await tenant.admin.delete(`~/study/${tenant.studyId}`)).body.code).toBe('StudyHasParticipants');
    const study = await addStudy(tenant);
    await succeeded(tenant.admin.delete(study.path));
    expect((await tenant.admin.get(study.path)).status).toBe(404);
    expect(await names(tenant.admin, '~/admin/studies')).toEqual(['AURORA']);
    expect(
      await tenant.sql(
        "select action from audit_events where record_id = $1 and record_type = 'studies' order by id",
        study.studyId,
      ),
    ).toEqual([{ action: 'create' }, { action: 'update' }]);
    expect((await tenant.admin.post('~/study/addTrial', COMPLETE_STUDY)).status).toBe(201);
  });
});

test('the list searches, filters, sorts and exports, and the labels in use are listed', async () => {
  const tenant = await createTenant();
  const { admin } = tenant;
  await addStudy(tenant, {
    trialName: '=ÉCLAIR 100%',
    studyTags: ['vip'],
    searchTags: ['head'],
    intervention: ['Tablet'],
  });
  await addStudy(tenant, { trialId: 'B', trialName: 'DISABLED', isActive: false, principleInvestigator: 'Other' });
  await (await addStudy(tenant, { trialId: 'C', trialName: 'OLD', principleInvestigator: 'Other' })).send('archive');
  const list = (query: string) => names(admin, `~/admin/studies?${query}`);
  expect(await list('search=eclair+ZOE+migraine')).toEqual(['=ÉCLAIR 100%']);
  expect(await list('search=%25')).toEqual(['=ÉCLAIR 100%']);
  expect(await list('archived=true')).toEqual(['OLD']);
  expect(await list('archived=false&showDisabledStudies=true&sort=trialId,desc')).toEqual([
    'AURORA',
    '=ÉCLAIR 100%',
    'DISABLED',
  ]);
  for (const sort of ['status', 'phase', 'enrolled', 'lastUpdate'])
    expect(await list(`sort=${sort},desc`)).toHaveLength(3);
  expect((await admin.get('~/admin/studies/export?search=vip')).text.split('\r\n')[1]).toContain(
    ",NCT99000042,'=ÉCLAIR 100%,",
  );
  const labels = await Promise.all(
    ['tags', 'search-tags', 'interventions'].map((kind) => succeeded(admin.get(`~/study/${kind}`))),
  );
  expect(labels).toEqual([['vip'], ['head'], ['Tablet']]);
});

describe('sites and staff', () => {
  test('a site with candidates stays, as does the last site of a published study', async () => {
    const tenant = await createTenant();
    await boardOf(tenant).addCard();
    const remove = (path: string) => tenant.admin.delete(`${path}/study-sites`, { siteIds: [tenant.siteId] });
    expect((await remove(`~/study/${tenant.studyId}`)).body.code).toBe('StudySiteHasCandidates');
    const study = await addStudy(tenant);
    await study.send('publish');
    expect((await remove(study.path)).body.code).toBe('StudySitesRequired');
  });

  test('the role at a site governs there, and No access takes nothing else away', async () => {
    const tenant = await createTenant();
    const { admin, recruiter, coordinator, siteId, roleIds } = tenant;
    const study = await addStudy(tenant);
    await study.send('publish');
    const board = boardOf({ ...tenant, studyId: study.studyId }, siteId, recruiter);
    expect((await admin.get(board.path)).status).toBe(200);
    expect((await recruiter.get(study.path)).body.detail).toBe("You don't have permission to access this study");
    const both = { userIds: [recruiter.userId, coordinator.userId], siteIds: [siteId] };
    expect((await admin.put(`${study.path}/staff`, both)).data).toHaveLength(3);
    const card = await board.addCard();
    await succeeded(admin.put(`${study.path}/staff`, { ...both, roleId: roleIds.Monitor }));
    expect((await board.send(card, 'contact')).status).toBe(403);
    expect((await admin.delete(`${study.path}/staff`, both)).data).toMatchObject([{ userId: admin.userId }]);
    expect((await recruiter.get(board.path)).status).toBe(403);
    expect((await admin.get(`${board.path}/card/${card.cardId}`)).status).toBe(200);
    expect(
      (await admin.put(`${study.path}/staff`, { ...both, siteIds: [tenant.otherSiteId] })).body.errors,
    ).toMatchObject([{ code: 'StudySiteNotAssigned' }]);
  });

  test('nobody gives a study role that holds more than they do', async () => {
    const { powerless, recruiter, studyId, otherSiteId, roleIds } = await createTenant((plan) => {
      plan.roles[1].abilities = { ADMIN_MENU: ['VIEW'], ADMIN_STUDY: ['VIEW', 'OWN'] };
    });
    for (const given of [{ userIds: [powerless.userId], roleId: roleIds.Coordinator }, { userIds: [recruiter.userId] }])
      expect((await powerless.put(`~/study/${studyId}/staff`, { ...given, siteIds: [otherSiteId] })).body.code).toBe(
        'GrantsMoreThanHeld',
      );
  });
});

test('the public sees only published, listed studies, and none of their internal fields', async () => {
  const [tenant, other] = await Promise.all([createTenant(), createTenant()]);
  await (await addStudy(other)).send('publish');
  const [{ customUrl }] = await tenant.sql('select custom_url from organisations where id = current_org()');
  const browse = (search = '') => send(`${server.url}/api/public/org/${customUrl}/studies?search=${search}`);
  const study = await addStudy(tenant, {
    studyTags: ['confidential'],
    searchTags: ['headache'],
    plainLanguageDescription: 'confidential',
  });
  const open = () => send(`${server.url}/api/public/study/${study.studyId}`);
  const visibility = async () => [(await open()).status, (await browse()).data.totalElements];
  expect(await visibility()).toEqual([404, 0]);
  await study.send('publish');
  await succeeded(
    tenant.admin.post(`${study.path}/study-site/${tenant.siteId}/contact`, { version: 1, contactName: 'Front desk' }),
  );
  expect((await open()).data.study).toMatchObject({
    ...COMPLETE_STUDY,
    locations: [{ name: 'Halifax', contactName: 'Front desk' }],
  });
  expect((await open()).text + (await browse()).text).not.toMatch(/confidential|enrolled|candidates|"version"/);
  expect([
    (await browse('headache+halifax')).data.totalElements,
    (await browse('confidential')).data.totalElements,
  ]).toEqual([1, 0]);
  for (const flag of ['isListed', 'isActive']) {
    await study.edit({ [flag]: false });
    expect(await visibility()).toEqual([404, 0]);
    await study.edit({ [flag]: true });
  }
  await study.send('archive');
  expect(await visibility()).toEqual([404, 0]);
  expect((await send(`${server.url}/api/public/org/nobody-here/studies`)).status).toBe(404);
});

test("a virtual site's address is neither shown to the public nor found by their search", async () => {
  const tenant = await createTenant();
  const home = { streetAddress: '1 Main St', city: 'Omaha', province: 'NE', country: 'US', postalCode: '68104' };
  const { siteId } = await succeeded(
    tenant.admin.post('~/site/addSite', { name: 'Remote', timeZone: 'America/Chicago', isVirtual: true, ...home }),
  );
  const study = await addStudy(tenant, {}, [siteId]);
  await succeeded(study.send('publish'));
  const page = await send(`${server.url}/api/public/study/${study.studyId}`);
  expect(page.data.study.locations).toMatchObject([
    { name: 'Remote', streetAddress: null, city: null, province: null, postalCode: null },
  ]);
  const browse = `${server.url}/api/public/org/${page.data.organisation.customUrl}/studies`;
  expect((await send(`${browse}?search=remote`)).data.totalElements).toBe(1);
  expect((await send(`${browse}?search=omaha`)).data.totalElements).toBe(0);
});

test("the portfolio counts enrolment, whole and per site, in the caller's own studies", async () => {
  const tenant = await createTenant();
  const { admin, recruiter, siteId, otherSiteId } = tenant;
  await addStudy(tenant);
  await boardOf(tenant).addCard({}, 'enrol');
  await boardOf(tenant).addCard();
  await boardOf(tenant, otherSiteId, admin).addCard({}, 'enrol');
  expect((await recruiter.get('~/portfolio')).data.content).toMatchObject([
    { trialName: 'AURORA', enrolled: 2, inProgress: 1, noOfParticipants: 50 },
  ]);
  expect((await recruiter.get(`~/site-study/${siteId}/portfolio`)).data.content).toMatchObject([{ enrolled: 1 }]);
  expect((await recruiter.get(`~/site-study/${otherSiteId}/portfolio`)).status).toBe(403);
  expect(await names(recruiter, `~/portfolio?siteId=${otherSiteId}`)).toEqual([]);
  expect(await names(admin, '~/portfolio')).toEqual(['AURORA', 'HARBOUR']);
  expect(await names(admin, '~/studies')).toEqual(['AURORA']);
});

test('the checklist follows the data of a new organisation', async () => {
  const tenant = await createTenant((plan) =>
    Object.assign(plan, { studies: [], users: [{ ...plan.users[0], studySites: [] }] }),
  );
  const done = async () =>
    Object.entries((await tenant.admin.get('~/admin/setup-progress')).data.done).flatMap(([step, isDone]) =>
      isDone ? step : [],
    );
  expect(await done()).toEqual(['site']);
  const study = await addStudy(tenant);
  expect(await done()).toEqual(['site', 'study']);
  await study.send('publish');
  await boardOf({ ...tenant, studyId: study.studyId }, tenant.siteId, tenant.admin).addCard();
  expect(await done()).toEqual(['site', 'study', 'publish', 'participant']);
});
