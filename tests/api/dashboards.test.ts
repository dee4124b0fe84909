import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { PNG } from '../support/sample-files.ts';
import { addPlan, enrol } from '../support/visits.ts';

const typesOf = ({ elements }: any) => elements.map(({ type }: any) => type);

test('each dashboard starts with its default layout, and keeps its own', async () => {
  const { admin, monitor, coordinator, studyId } = await createTenant();
  const study = `~/study/${studyId}/dashboard`;
  expect(typesOf(await succeeded(monitor.get(study)))).toEqual(['welcome', 'status', 'leaderboard', 'announcements']);
  const elements = [
    { type: 'image', column: 1, order: 9 },
    { type: 'status', column: 1, order: 4 },
  ];
  expect((await coordinator.post(study, { elements })).status).toBe(403);
  await succeeded(admin.post(study, { elements }));
  expect((await succeeded(monitor.get(study))).elements).toEqual([
    { type: 'status', column: 1, order: 0 },
    { type: 'image', column: 1, order: 1 },
  ]);
  expect(typesOf(await succeeded(monitor.get('~/dashboard')))).toEqual(['welcome', 'announcements', 'documents']);

  const twice = await admin.post(study, { elements: [...elements, { type: 'image', column: 0, order: 0 }] });
  expect(twice.body.errors).toMatchObject([{ code: 'WidgetAddedTwice' }]);
  expect((await admin.post(study, { elements: [], version: 1 })).body.code).toBe('EditConflict');

  await succeeded(admin.post(`${study}/document/config`, { lastUpdatedDays: 30, version: 1 }));
  expect((await admin.post(`${study}/document/config`, { lastUpdatedDays: 0 })).status).toBe(400);
  expect(await succeeded(monitor.get(`${study}/document/config`))).toMatchObject({ lastUpdatedDays: 30 });
  expect(await succeeded(monitor.get('~/dashboard/document/config'))).toMatchObject({ lastUpdatedDays: 120 });
});

test.each(['study', 'organisation'])(
  'the %s’s figures are counted within the reader’s sites, or entered by hand',
  async (variant) => {
    const tenant = await createTenant((plan) =>
      plan.users.push({
        ...plan.users[2],
        email: `x${plan.users[2].email}`,
        lastName: 'Roy',
        role: 'Principal Investigator',
      }),
    );
    const { admin, monitor, otherSite, studyId, sql } = tenant;
    const at = variant === 'study' ? `~/study/${studyId}/dashboard` : '~/dashboard';
    await addPlan(tenant);
    await enrol(tenant, '2026-03-01');
    await boardOf(tenant).addCard();
    await sql("update participations set randomised_on = '2026-03-01' where org_id = current_org()");
    await sql("update sites set country = 'CA' where id = $1", tenant.siteId);
    const counted = {
      enrollmentGoal: 50,
      participantsInScreening: 0,
      enrolledCandidates: 1,
      randomizedParticipants: 1,
    };

    expect(await succeeded(admin.get(`${at}/metrics`))).toMatchObject({
      ...counted,
      manualEntry: null,
      showsAllSites: true,
    });
    expect(await succeeded(otherSite.get(`${at}/metrics`))).toMatchObject({
      enrolledCandidates: 0,
      showsAllSites: false,
    });
    const halifax = { principalInvestigator: 'Test Roy', country: 'CA', numberRandomized: 1, siteName: 'Halifax' };
    expect((await succeeded(admin.get(`${at}/leaderboard`))).rows).toMatchObject([
      halifax,
      { siteName: 'Auckland', numberRandomized: 0 },
    ]);
    expect((await succeeded(monitor.get(`${at}/leaderboard`))).rows).toEqual([halifax]);

    expect(
      (await admin.post(`${at}/metrics`, {})).body.errors.map(({ field, code }: any) => `${field} ${code}`),
    ).toEqual(['enrollmentGoal Required', 'participantsInScreening Required', 'enrolledCandidates Required']);
    const entered = { enrollmentGoal: 400, participantsInScreening: 12, enrolledCandidates: 90 };
    const rows = [3, 8].map((numberRandomized) => ({
      principalInvestigator: 'Dr Sato',
      country: 'Japan',
      numberRandomized,
    }));
    await succeeded(admin.post(`${at}/metrics`, entered));
    await succeeded(admin.post(`${at}/leaderboard`, { rows }));
    const manualEntry = { by: 'Test admin' };
    expect(await succeeded(monitor.get(`${at}/metrics`))).toMatchObject({
      ...entered,
      randomizedParticipants: null,
      computed: counted,
      manualEntry,
    });
    expect(await succeeded(monitor.get(`${at}/leaderboard`))).toMatchObject({ rows: rows.toReversed(), manualEntry });

    await succeeded(admin.delete(`${at}/metrics`));
    await succeeded(admin.delete(`${at}/leaderboard`));
    expect(await succeeded(monitor.get(`${at}/metrics`))).toMatchObject({ ...counted, manualEntry: null });
    expect(await succeeded(monitor.get(`${at}/leaderboard`))).toMatchObject({ rows: [halifax], manualEntry: null });
  },
);

test('the image widget takes whole images without scripts, for the readers of its dashboard alone', async () => {
  const { admin, monitor, studyId, url, sql } = await createTenant();
  const widget = `~/study/${studyId}/dashboard/widget`;
  const upload = (content: any, name: string) => admin.post(`${widget}/image`, fileForm(content, name));
  expect((await upload('%PDF-1.4\n', 'a.png')).body.code).toBe('WidgetNotImage');
  expect((await upload(PNG.subarray(0, -12), 'a.png')).body.code).toBe('FileDamaged');
  expect((await upload('<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>', 'a.svg')).body.code).toBe(
    'SvgHasScript',
  );
  expect(await sql('select id from files where org_id = current_org()')).toEqual([]);

  const { widgetId } = await succeeded(upload(PNG, 'map.png'));
  const image = await succeeded(monitor.get(`${widget}/${widgetId}`));
  expect(Buffer.from(await (await fetch(image.url)).arrayBuffer())).toEqual(PNG);
  expect((await monitor.get(`~/dashboard/widget/${widgetId}`)).status).toBe(404);
  expect((await fetch(`${url}/api/public/media/${widgetId}`)).status).toBe(404);
});
