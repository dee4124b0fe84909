import { expect, test } from 'vitest';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { addApprovedForm, onePage } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { assignTo, formsAs, submitted } from '../support/submissions.ts';
import type { Staff, Tenant } from '../support/tenant.ts';
import { addPlan, day, enrol, planned } from '../support/visits.ts';

/** Each list as first names. */
async function listsOf(staff: Staff, query = '') {
  const { places: _, ...lists } = await succeeded(staff.get(`~/daily-activities${query}`));
  const names = (list: any) => list && list.content.map((row: any) => (row.participantName ?? row.name).split(' ')[0]);
  return Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, names(list)]));
}

const call = (tenant: Tenant, { cardId }: any, callBackOn?: string) =>
  succeeded(
    tenant.coordinator.post(`${boardOf(tenant).path}/card/${cardId}/contacts`, {
      method: 'CALL',
      outcome: 'NO_ANSWER',
      callBackOn,
    }),
  );
const stopContact = (tenant: Tenant, { participantId }: any) =>
  succeeded(tenant.coordinator.put(`~/participant/${participantId}/do-not-contact`, { doNotContact: true }));
const recordDeath = (tenant: Tenant, { participantId }: any) =>
  tenant.sql('update participants set deceased = true where id = $1', participantId);

test('each visit is in one list, and nobody who left, died or objects is listed to be booked', async () => {
  const tenant = await createTenant();
  await addPlan(tenant, [planned('Week 4', 28, 3)]);
  const targetIn = (days: number, firstName: string) => enrol(tenant, day(days - 28), { firstName });
  await targetIn(0, 'Due');
  await succeeded((await targetIn(2, 'Booked')).book('Week 4', day()));
  await targetIn(-3, 'Lastday');
  await targetIn(3, 'Sixdays');
  await targetIn(4, 'Sevendays');
  await targetIn(-4, 'Late');
  await succeeded((await targetIn(-1, 'Missed')).mark('Week 4', 'miss'));
  await succeeded((await targetIn(1, 'Unrecorded')).book('Week 4', day(-1)));
  await succeeded((await targetIn(-5, 'Withdrawn')).end('withdraw'));
  await recordDeath(tenant, (await targetIn(1, 'Dead')).card);
  await stopContact(tenant, (await targetIn(1, 'Objects')).card);
  expect(await listsOf(tenant.coordinator)).toMatchObject({
    todaysVisits: ['Booked', 'Due'],
    closingWindows: ['Lastday', 'Missed', 'Sixdays'],
    overdueVisits: expect.toSatisfy((names: string[]) => names.toSorted().join() === 'Late,Unrecorded'),
  });
  expect(Object.values(await listsOf(tenant.otherSite)).flat()).toEqual([]);
});

test('call-backs that are due and leads whom nobody has contacted are listed, by each site’s today', async () => {
  const tenant = await createTenant();
  const add = (firstName: string) => boardOf(tenant).addCard({ firstName });
  const fresh = await add('Fresh');
  await call(tenant, await add('Tried'));
  await call(tenant, await add('Today'), day());
  await call(tenant, await add('Tomorrow'), day(1));
  const objects = await add('Objects');
  await call(tenant, objects, day());
  await recordDeath(tenant, await add('Dead'));
  const left = await enrol(tenant, day(), { firstName: 'Left' });
  await call(tenant, left.card, day());
  await succeeded(left.end('withdraw'));
  await boardOf(tenant, tenant.otherSiteId, tenant.otherSite).addCard({ firstName: 'Kiwi' });
  await stopContact(tenant, objects);
  expect(await listsOf(tenant.recruiter)).toMatchObject({ callBacks: ['Today'], newReferrals: ['Fresh'] });
  expect((await listsOf(tenant.admin)).newReferrals).toEqual(['Kiwi', 'Fresh']);
  expect((await listsOf(tenant.admin, `?siteId=${tenant.otherSiteId}`)).newReferrals).toEqual(['Kiwi']);
  expect((await succeeded(tenant.admin.get('~/daily-activities'))).places).toMatchObject([
    { siteName: 'Auckland', today: dateIn('Pacific/Auckland', new Date()) },
    { siteName: 'Halifax', today: day() },
  ]);
  const [{ seenParticipantIds }] = await tenant.sql(
    `select seen_participant_ids from audit_events where actor_id = $1 and record_type = 'daily_activities'`,
    tenant.recruiter.userId,
  );
  expect(seenParticipantIds).toEqual([expect.any(String), fresh.participantId]);
});

test('overdue forms and open queries are listed, and a role gets only the lists that it may see', async () => {
  const tenant = await createTenant((plan) => {
    plan.roles.push({ name: 'Caller', abilities: { DAILY_ACTIVITIES: ['VIEW'], SCREENING: ['VIEW'] } });
    plan.users.find(({ lastName }: any) => lastName === 'monitor').role = 'Caller';
  });
  const form = await addApprovedForm(tenant, { json: onePage({ type: 'text', name: 'pulse', title: 'Pulse' }) });
  const { card } = await enrol(tenant);
  await assignTo(tenant, card, form, { dueOn: day(-1) });
  await assignTo(tenant, card, form, { dueOn: day() });
  await succeeded(
    formsAs(tenant.admin).query(await submitted(tenant, await assignTo(tenant, card, form), { pulse: '1' }), null),
  );
  expect(await listsOf(tenant.coordinator)).toMatchObject({ overdueForms: ['Marie'], openQueries: ['Marie'] });
  expect(await listsOf(tenant.monitor)).toMatchObject({
    todaysVisits: null,
    overdueForms: [],
    openQueries: [],
    callBacks: [],
  });
});

test('a list holds its first 50, and counts the rest', async () => {
  const tenant = await createTenant();
  for (let added = 0; added < 51; added++) await boardOf(tenant).addCard();
  const { newReferrals } = await succeeded(tenant.recruiter.get('~/daily-activities'));
  expect([newReferrals.content.length, newReferrals.totalElements]).toEqual([50, 51]);
});
