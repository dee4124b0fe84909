import { beforeAll, describe, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { succeeded } from '../support/http.ts';
import type { Staff, Tenant } from '../support/tenant.ts';
import { addPlan, day, enrol } from '../support/visits.ts';

const schedulePath = ({ studyId, siteId }: Tenant) => `~/study/${studyId}/study-site/${siteId}/visit-schedule`;
const peopleOf = async (tenant: Tenant, query: object = {}, by: Staff = tenant.coordinator) =>
  (await succeeded(by.post(schedulePath(tenant), query))).people.content;
const named = (lastName: string) => ({ firstName: 'Pat', lastName, email: `${lastName}@example.org` });

async function restrict({ admin }: Tenant, { participantId }: any) {
  const { version } = await succeeded(admin.get(`~/participant/${participantId}`));
  await succeeded(admin.patch(`~/participant/${participantId}`, { version, restrictedProfile: true, reason: 'Staff' }));
}

describe('groups', () => {
  test('a name is used once, a rename does not overwrite another, and a deleted name is free', async () => {
    const { admin, coordinator, studyId } = await createTenant();
    const path = `~/study/${studyId}/group`;
    const [one, other] = [
      await succeeded(admin.post(path, { name: 'Arm A' })),
      await succeeded(admin.post(path, { name: 'Arm B' })),
    ];
    const taken = { status: 409, detail: 'This group name already exists' };
    expect((await admin.post(path, { name: ' arm  a ' })).body).toMatchObject(taken);
    expect((await admin.put(`${path}/${other.groupId}`, { name: 'ARM A' })).body).toMatchObject(taken);
    await succeeded(admin.put(`${path}/${other.groupId}`, { name: 'Placebo', version: 1 }));
    expect((await admin.put(`${path}/${other.groupId}`, { name: 'Control', version: 1 })).body.code).toBe(
      'EditConflict',
    );
    await succeeded(admin.request('DELETE', `${path}/${one.groupId}`));
    const replies = await Promise.all([1, 2].map(() => admin.post(path, { name: 'Arm A' })));
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
    expect(await succeeded(coordinator.get(path))).toMatchObject([{ name: 'Arm A' }, { name: 'Placebo' }]);
  });

  test("enrolled people of the caller's sites join and leave, and a randomisation holds", async () => {
    const tenant = await createTenant((plan) => {
      plan.roles.push({ name: 'Scheduler', abilities: { VISIT_SCHEDULE: ['VIEW'] } });
      plan.users.find(({ lastName }: any) => lastName === 'analyst').role = 'Scheduler';
    });
    const { admin, coordinator, otherSite, analyst, studyId } = tenant;
    const path = `~/study/${studyId}/group`;
    const { groupId } = await succeeded(admin.post(path, { name: 'Arm A' }));
    const [ames, bell] = [await enrol(tenant, undefined, named('Ames')), await enrol(tenant, undefined, named('Bell'))];
    const lead = await boardOf(tenant).addCard(named('Cole'));
    const assign = (by: Staff, cards: any[], remove = false) =>
      by.post(`${path}/groupassignment`, { groupId, participantIds: cards.map((card) => card.participantId), remove });

    expect((await assign(otherSite, [ames.card])).status).toBe(404);
    expect((await assign(coordinator, [ames.card, lead])).body.code).toBe('GroupNeedsEnrolment');
    expect(await succeeded(assign(coordinator, [ames.card]))).toEqual({ changed: 1 });
    expect(await succeeded(assign(coordinator, [ames.card, bell.card]))).toEqual({ changed: 1 });
    expect(await succeeded(assign(coordinator, [ames.card], true))).toEqual({ changed: 1 });
    expect(await peopleOf(tenant, { groupId })).toMatchObject([{ participantName: 'Pat Bell', groups: ['Arm A'] }]);

    expect(await peopleOf(tenant, {}, analyst)).toMatchObject([{ groups: [] }, { groups: [], state: null }]);
    expect((await analyst.post(schedulePath(tenant), { groupId })).status).toBe(403);

    await succeeded(
      coordinator.put(`${ames.path}/randomisation`, { randomisedOn: day(), randomisationNumber: 'R1', groupId }),
    );
    expect((await assign(coordinator, [bell.card, ames.card], true)).body.code).toBe('GroupIsRandomised');
    expect((await admin.request('DELETE', `${path}/${groupId}`)).body.code).toBe('GroupInUse');
    expect(await peopleOf(tenant, { groupId })).toHaveLength(2);
  });
});

describe('the visit schedule', () => {
  let tenant: Tenant;
  let week4: string;
  const namesOf = async (query: object) =>
    (await peopleOf(tenant, query)).map(({ participantName }: any) => participantName?.slice(4) ?? 'locked');

  // Week 4 is day 28, give or take 3.
  beforeAll(async () => {
    tenant = await createTenant();
    week4 = (await addPlan(tenant))[1].visitId;
    for (const [name, daysAgo] of Object.entries({ Late: 32, Last: 31, First: 25, Early: 24 }))
      await enrol(tenant, day(-daysAgo), named(name));
    await succeeded((await enrol(tenant, day(), named('Gone'))).end('withdraw'));
    await restrict(tenant, (await enrol(tenant, undefined, named('Abel'))).card);
  });

  test.each([
    ['overdue', ['Late']],
    ['closing', ['Last', 'First']],
    ['upcoming', ['Early']],
    ['cancelled', ['Gone']],
    ['unscheduled', ['locked']],
  ])('finds whose visit is %s, as its cell says', async (standing, names) => {
    expect(await namesOf({ standing, visitId: week4 })).toEqual(names);
    for (const { encounters } of await peopleOf(tenant, { standing, visitId: week4 }))
      expect(encounters.map((one: any) => one.windowStatus ?? one.state)).toEqual([standing]);
  });

  test('searches, sorts and pages, and a locked name is neither found nor placed', async () => {
    expect(await namesOf({ search: 'early' })).toEqual(['Early']);
    expect(await namesOf({ search: 'Abel' })).toEqual([]);
    expect(await namesOf({ sort: 'name', size: 4, page: 1 })).toEqual(['Late', 'locked']);
    expect(await peopleOf(tenant, { presence: 'left' })).toMatchObject([{ state: 'withdrawn', hasLeft: true }]);
    expect((await tenant.coordinator.post(schedulePath(tenant), { size: 101 })).status).toBe(400);
  });

  test('exports what the filters keep, and audits it', async () => {
    const { text } = await tenant.coordinator.post(`${schedulePath(tenant)}/csv`, {
      visitId: week4,
      standing: 'overdue',
    });
    expect(text.trim().split('\r\n').slice(1)).toEqual([
      expect.stringContaining(`,Pat Late,onStudy,,Week 4,SCHEDULED,overdue,${day(-4)},${day(-7)},${day(-1)},`),
    ]);
    expect(
      await tenant.sql(
        `select action from audit_events where org_id = current_org() and record_type = 'visit_schedule' and action = 'export'`,
      ),
    ).toHaveLength(1);
  });
});

test('the deviation log keeps withdrawn entries, stays within sites, and withholds a locked reason', async () => {
  const tenant = await createTenant();
  const { coordinator, monitor, otherSite, studyId } = tenant;
  const path = `~/study/${studyId}/deviations`;
  await addPlan(tenant);
  const person = await enrol(tenant, day(-33));
  await succeeded(person.book('Week 8', day(18), { deviationReason: '=Holiday' }));
  await succeeded(person.book('Week 8', day(23)));
  await succeeded(person.mark('Week 4', 'complete', { deviationReason: 'Snowstorm' }));

  expect(await succeeded(monitor.get(path))).toMatchObject([
    { visitName: 'Week 8', kind: 'booked', daysOutsideWindow: -2, withdrawnAt: expect.stringContaining(day()) },
    {
      visitName: 'Week 4',
      kind: 'completed',
      earliestDate: day(-8),
      latestDate: day(-2),
      visitDate: day(),
      daysOutsideWindow: 2,
      reason: 'Snowstorm',
      recordedBy: coordinator.fullName,
      withdrawnAt: null,
    },
  ]);
  expect((await monitor.get(`${path}/csv`)).text).toContain(`${day(18)},2,,'=Holiday,`);
  expect(await succeeded(otherSite.get(path))).toEqual([]);
  expect(await succeeded(otherSite.get(`${path}?siteId=${tenant.siteId}`))).toEqual([]);

  await restrict(tenant, person.card);
  expect(await succeeded(monitor.get(path))).toMatchObject([{ reason: null }, { reason: null }]);
  expect((await monitor.get(`${path}/csv`)).text).not.toContain('Snowstorm');
  expect(
    await tenant.sql(
      `select id from audit_events where org_id = current_org() and record_type = 'deviation_log' and action = 'export'`,
    ),
  ).toHaveLength(2);
});
