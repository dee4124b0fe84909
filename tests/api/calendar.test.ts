import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { addApprovedForm } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { submitted } from '../support/submissions.ts';
import { addPlan, day, enrol } from '../support/visits.ts';

test('the calendar lists bookings and targets, and finds them by person, visit or staff', async () => {
  const tenant = await createTenant();
  await addPlan(tenant);
  const staffId = tenant.coordinator.userId;
  await succeeded((await enrol(tenant)).book('Baseline', '2027-03-01', { staffId }));
  const secret = await enrol(tenant, '2027-03-02', { firstName: 'Quorra', email: null });
  await tenant.sql('update participants set restricted_profile = true where id = $1', secret.card.participantId);
  const search = (body: object) =>
    tenant.monitor.post(`~/study/${tenant.studyId}/study-site/${tenant.siteId}/encounters/search`, {
      from: '2027-03-01',
      to: '2027-03-29',
      ...body,
    });
  const found = async (body: object) =>
    (await succeeded(search(body))).content.map((one: any) => `${one.participantName} ${one.name} ${one.start}`);
  const [booked, hidden, toBook] = [
    'Marie Bélanger Baseline 2027-03-01T09:00',
    'null Baseline null',
    'Marie Bélanger Week 4 null',
  ];
  expect(await found({})).toEqual([booked, hidden, toBook]);
  expect(await found({ search: 'belanger' })).toEqual([booked, toBook]);
  expect(await found({ search: 'week' })).toEqual([toBook]);
  expect(await found({ search: 'Quorra' })).toEqual([]);
  expect(await found({ staffId })).toEqual([booked]);
  expect((await search({ to: '2027-02-28' })).status).toBe(400);
});

test('a feed has no names, and ends when it is replaced, revoked, or its owner loses access', async () => {
  const tenant = await createTenant();
  await addPlan(tenant);
  const person = await enrol(tenant);
  await succeeded(person.book('Baseline', '2027-07-01', { note: 'Marie needs a taxi' }));
  await succeeded(
    tenant.coordinator.post(`${person.path}/encounter`, {
      title: 'Call Marie',
      start: '2027-12-01T09:00',
      end: '2027-12-01T09:15',
    }),
  );
  const path = `~/study/${tenant.studyId}/study-site/${tenant.siteId}/calendar/feed`;
  const create = async () => (await succeeded(tenant.monitor.post(path))).url;
  const statusOf = async (url: string) => (await fetch(url)).status;
  const first = await create();
  const reply = await fetch(first);
  const feed = await reply.text();
  expect(reply.headers.get('content-type')).toContain('text/calendar');
  expect(feed.match(/^(DTSTART|SUMMARY).*/gm)).toEqual([
    'DTSTART:20270701T120000Z',
    'SUMMARY:HFX-001 · Baseline',
    'DTSTART:20271201T130000Z',
    'SUMMARY:HFX-001 · Visit',
  ]);
  expect(feed).not.toMatch(/Marie|Bélanger/);

  const second = await create();
  expect([await statusOf(first), await statusOf(second)]).toEqual([404, 200]);
  await succeeded(tenant.monitor.delete(path));
  expect(await statusOf(second)).toBe(404);
  const third = await create();
  await tenant.sql('update users set role_id = $1 where id = $2', tenant.roleIds.Nothing, tenant.monitor.userId);
  expect(await statusOf(third)).toBe(404);
});

test('someone who has died is expected nowhere, unless that would tell of it through a locked profile', async () => {
  const tenant = await createTenant();
  const { coordinator, studyId, siteId } = tenant;
  await addPlan(tenant);
  const person = await enrol(tenant, day(-28));
  await succeeded(person.book('Week 4', day(1)));
  const place = `~/study/${studyId}/study-site/${siteId}`;
  const { url } = await succeeded(coordinator.post(`${place}/calendar/feed`));
  async function everywhere() {
    const card = await boardOf(tenant).read(person.card);
    const calendar = await succeeded(coordinator.post(`${place}/encounters/search`, { from: day(), to: day(7) }));
    const schedule = await succeeded(coordinator.post(`${place}/visit-schedule`, { standing: 'overdue' }));
    const isInFeed = (await (await fetch(url)).text()).includes('Week 4');
    return [
      card.nextVisitDate,
      card.requiresAttention?.status,
      calendar.content.length,
      schedule.people.totalElements,
      isInFeed,
    ];
  }
  const alive = [day(1), 'visitOverdue', 1, 1, true];
  expect(await everywhere()).toEqual(alive);
  await tenant.sql('update participants set deceased = true where id = $1', person.card.participantId);
  expect(await everywhere()).toEqual([null, undefined, 0, 0, false]);
  expect(await person.visit('Week 4')).toMatchObject({ isDeceased: true, windowStatus: null });
  expect((await person.book('Week 4', day(2))).body.code).toBe('BookingDeceased');
  await tenant.sql('update participants set restricted_profile = true where id = $1', person.card.participantId);
  expect(await everywhere()).toEqual(alive);
});

test('exports and the casebook carry the visit and its date', async () => {
  const tenant = await createTenant();
  const { admin, studyId } = tenant;
  const [, { visitId }] = await addPlan(tenant);
  await succeeded(
    admin.post(`~/study/${studyId}/visit/${visitId}/formassignments`, {
      formId: (await addApprovedForm(tenant)).formId,
    }),
  );
  const person = await enrol(tenant, day(-28));
  await succeeded(person.mark('Week 4', 'complete'));
  await submitted(tenant, (await succeeded(admin.get(`${person.path}/form-assignments`)))[0], { smoker: false });
  const odm = (await admin.get(`~/study/${studyId}/export?format=odm`)).text.replaceAll('\n', '');
  expect(odm).toContain(`<StudyEventDef OID="SE.${visitId}" Name="Week 4" Repeating="No" Type="Scheduled">`);
  expect(odm).toContain(
    `<StudyEventData StudyEventOID="SE.${visitId}"><Annotation SeqNum="1"><Comment>Visit date: ${day()}</Comment>`,
  );
  expect((await succeeded(admin.get(`${person.path}/casebook`))).forms).toMatchObject([{ visit: `Week 4, ${day()}` }]);
});
