import { expect, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { succeeded } from '../support/http.ts';
import { nextMailTo } from '../support/mail.ts';
import { subscribe } from '../support/stomp.ts';
import { addSubmission, formsAs, signAs, submitted, TO_ENROLLED } from '../support/submissions.ts';
import { onePage } from '../support/forms.ts';
import { addPerson, control, type Staff, type Tenant } from '../support/tenant.ts';
import { addPlan, day, enrol } from '../support/visits.ts';

const inbox = async (staff: Staff, query = '') =>
  (await succeeded(staff.get(`~/notifications?size=100&${query}`))).content;
const topics = async (staff: Staff) => (await inbox(staff)).map(({ topic }: any) => topic).toReversed();
const count = async (staff: Staff) => (await staff.get('~/notifications/count')).body.count;
const channelOf = ({ orgId }: Tenant, { userId }: Staff) => `channels/org/${orgId}/user/${userId}/notifications/count`;
const FORM = { name: 'Vitals', json: onePage({ type: 'text', name: 'pulse', title: 'Pulse' }) };

test('each act tells the staff of that study site who may see it, and never the one who acted', async () => {
  const tenant = await createTenant();
  await addPlan(tenant);
  const person = await enrol(tenant, day(-40));
  await succeeded(person.mark('Baseline', 'complete', { actualDate: day(-40) }));
  await succeeded(person.mark('Week 4', 'miss'));
  expect((await person.mark('Week 8', 'complete')).body.code).toBe('OutsideWindow');
  expect(await topics(tenant.monitor)).toEqual([
    'NEW_PARTICIPANT',
    'PARTICIPANT_ENROLLED',
    'VISIT_COMPLETED',
    'MISSED_VISIT',
  ]);
  expect(await topics(tenant.recruiter)).toEqual(['NEW_PARTICIPANT', 'PARTICIPANT_ENROLLED']);
  const told = await tenant.sql('select distinct user_id from notifications where org_id = current_org()');
  expect(told.map(({ userId }) => userId).sort()).toEqual(
    [tenant.admin, tenant.monitor, tenant.recruiter].map(({ userId }) => userId).sort(),
  );
  expect((await inbox(tenant.monitor))[0]).toMatchObject({
    category: 'PARTICIPANT_REQUESTED_VISIT',
    action: 'OPEN_SCHEDULE',
    read: false,
    studyName: 'AURORA',
    participantName: 'Marie Bélanger',
    visitName: 'Week 4',
    actorName: tenant.coordinator.fullName,
  });
  const study = `~/study/${tenant.studyId}/notifications`;
  expect(await succeeded(tenant.monitor.get(`${study}?notificationCategory=NEW_PARTICIPANT`))).toHaveLength(2);
  expect(await succeeded(tenant.monitor.get(`${study}/v2?size=3&page=1`))).toMatchObject({
    totalElements: 4,
    content: [{ topic: 'NEW_PARTICIPANT' }],
  });
  expect((await succeeded(tenant.monitor.get('~/notifications/summary'))).categories).toEqual([
    { category: 'NEW_PARTICIPANT', unread: 2, total: 2 },
    { category: 'PARTICIPANT_REQUESTED_VISIT', unread: 2, total: 2 },
    { category: 'FORM_ALERT', unread: 0, total: 0 },
  ]);
  const studies = async (query: string) => (await succeeded(tenant.monitor.get(`~/studies${query}`))).content[0];
  expect((await studies('?appendNotificationCount=true')).notificationCount).toBe(4);
  expect(await studies('')).not.toHaveProperty('notificationCount');
  const seen = await tenant.sql(
    `select from audit_events where actor_id = $1 and record_type = 'notifications' and $2 = any (seen_participant_ids)`,
    tenant.monitor.userId,
    person.card.participantId,
  );
  expect(seen).toHaveLength(4);
});

test.each([
  ['participants/addParticipantToStudy', 'NEW_PARTICIPANT'],
  ['conductBoard/participants', 'PARTICIPANT_ENROLLED'],
])('many people added at once by %s make one notification', async (call, topic) => {
  const tenant = await createTenant();
  const { recruiter, studyId, siteId } = tenant;
  const rows = [];
  for (const firstName of ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'])
    rows.push({ studyId, siteId, participantId: (await addPerson(recruiter, { firstName })).participantId });
  await succeeded(tenant.admin.post(`~/${call}`, rows));
  expect(await inbox(tenant.coordinator)).toMatchObject([
    { topic, people: 6, action: 'OPEN_BOARD', participantId: null },
  ]);
});

test('a query and its answer are form alerts, and the form then awaits only those who may sign', async () => {
  const tenant = await createTenant();
  const form = await submitted(tenant, await addSubmission(tenant, FORM, ...TO_ENROLLED), { pulse: '60' });
  const toSign = async (staff: Staff) => (await succeeded(staff.get('~/notifications/summary'))).toSign;
  expect([await toSign(tenant.admin), await toSign(tenant.coordinator), await toSign(tenant.otherSite)]).toEqual([
    1,
    null,
    0,
  ]);
  const queried = await succeeded(formsAs(tenant.admin).query(form, 'pulse'));
  expect(await toSign(tenant.admin)).toBe(0);
  const answered = await succeeded(formsAs(tenant.coordinator).reply(queried, 'answer'));
  const closed = await succeeded(formsAs(tenant.admin).reply(answered, 'close'));
  const alerts = (staff: Staff) => inbox(staff, 'notificationCategory=FORM_ALERT');
  expect(await alerts(tenant.coordinator)).toMatchObject([
    { topic: 'QUERY_OPENED', formName: 'Vitals', action: 'OPEN_FORM' },
  ]);
  expect(await alerts(tenant.admin)).toMatchObject([{ topic: 'QUERY_ANSWERED' }]);
  expect(await alerts(tenant.recruiter)).toEqual([]);
  const items = async (staff: Staff) => (await succeeded(staff.get('~/notifications/to-sign'))).content;
  expect(await items(tenant.admin)).toMatchObject([{ submissionId: form.submissionId, siteName: 'Halifax' }]);
  expect(await items(tenant.coordinator)).toEqual([]);
  await succeeded(signAs(tenant, tenant.admin, closed));
  expect(await items(tenant.admin)).toEqual([]);
});

test("read and unread are set in bulk, on one's own notifications only, and the count follows live", async () => {
  const tenant = await createTenant();
  const { monitor, recruiter } = tenant;
  const heard = await subscribe(monitor.token, channelOf(tenant, monitor));
  const hears = (content: number) =>
    expect.poll(() => heard.at(-1), { timeout: 10_000 }).toEqual({ data: { content } });
  await boardOf(tenant).addCard({}, ...TO_ENROLLED);
  await hears(2);
  const notificationIds = (await inbox(monitor)).map(({ id }: any) => id);
  const mark = (staff: Staff, body: object) =>
    staff.post(`~/study/${tenant.studyId}/notifications/updateReadStatus`, { notificationIds, ...body });
  expect(await succeeded(mark(recruiter, { read: true }))).toEqual({ updated: 0 });
  for (const unclear of [{}, { read: true, unread: true }, { read: false }])
    expect((await mark(monitor, unclear)).text).toContain('ReadOrUnread');
  expect(await succeeded(mark(monitor, { read: true }))).toEqual({ updated: 2 });
  await hears(0);
  await succeeded(mark(monitor, { notificationIds: notificationIds.slice(1), unread: true }));
  await hears(1);
  expect(await inbox(monitor, 'unread=true')).toMatchObject([{ topic: 'NEW_PARTICIPANT' }]);
  await succeeded(monitor.post('~/notifications/markAllRead', { notificationCategory: 'FORM_ALERT' }));
  expect(await count(monitor)).toBe(1);
  await succeeded(monitor.post('~/notifications/markAllRead', {}));
  expect([await count(monitor), await count(recruiter)]).toEqual([0, 2]);
});

test("nobody can subscribe to another person's count, or to another site's visits", async () => {
  const [tenant, other] = [await createTenant(), await createTenant()];
  expect(await subscribe(tenant.admin.token, channelOf(tenant, tenant.monitor))).toEqual(['NotAllowed']);
  expect(await subscribe(other.admin.token, channelOf(tenant, other.admin))).toEqual(['NotInOrganisation']);
  expect(await subscribe(tenant.powerless.token, channelOf(tenant, tenant.powerless))).toEqual(['NotAllowed']);
  const conduct = `channels/org/${tenant.orgId}/study/${tenant.studyId}/study-site/${tenant.siteId}/conduct`;
  expect(await subscribe(tenant.otherSite.token, conduct)).toEqual(['StudySiteForbiddenAccess']);
});

test('a notification is read under present access', async () => {
  const tenant = await createTenant();
  const { participantId } = await boardOf(tenant).addCard();
  const record = `~/participant/${participantId}`;
  const { version } = await succeeded(tenant.admin.get(record));
  await succeeded(tenant.admin.patch(record, { version, restrictedProfile: true, reason: 'Asked' }));
  expect(await inbox(tenant.monitor)).toMatchObject([{ participantId, participantName: null }]);
  await tenant.sql('delete from study_site_staff where user_id = $1', tenant.monitor.userId);
  expect([await inbox(tenant.monitor), await count(tenant.monitor)]).toEqual([[], 0]);
});

test('a digest is sent once when due, in the chosen language, with counts and no participant', async () => {
  const tenant = await createTenant();
  const { monitor, recruiter, admin } = tenant;
  expect(await succeeded(monitor.get('~/notifications/digest'))).toMatchObject({ frequency: 'OFF' });
  await succeeded(monitor.put('~/notifications/digest', { frequency: 'MONTHLY', language: 'fr' }));
  await succeeded(recruiter.put('~/notifications/digest', { frequency: 'WEEKLY' }));
  await succeeded(admin.put('~/notifications/digest', { frequency: 'OFF' }));
  const card = await boardOf(tenant).addCard({}, ...TO_ENROLLED);
  await succeeded(recruiter.post('~/notifications/markAllRead', {}));
  const written = async () => {
    await Promise.all([control(server, '/digests', {}), control(server, '/digests', {})]);
    return tenant.sql('select recipient from mail where org_id = current_org()');
  };
  expect(await written()).toEqual([]);
  await tenant.sql(
    `update notification_digests set covered_until = now() - interval '32 days' where org_id = current_org()`,
  );
  expect(await written()).toEqual([{ recipient: monitor.email }]);
  expect(await written()).toHaveLength(1);
  const { subject, text } = await nextMailTo(server, monitor.email);
  expect(subject).toMatch(/^Vos notifications du mois/);
  expect(text).toContain('AURORA\n- Nouveau participant : 1\n- Participant inscrit : 1');
  expect(subject + text).not.toMatch(new RegExp(`Marie|Bélanger|${card.subjectId}|${card.participantId}`));
});
