import { beforeAll, describe, expect, test } from 'vitest';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { createTenant, server } from '../support/api.ts';
import { addDiary, keepingDiary, passDays, remind, remindFrom, SLEEP } from '../support/diaries.ts';
import { consented, enableDigital, registered } from '../support/digital.ts';
import { addApprovedForm, addForm, onePage } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { assignTo } from '../support/submissions.ts';
import type { Tenant } from '../support/tenant.ts';
import { day } from '../support/visits.ts';

const compliancePath = ({ studyId, siteId }: Tenant) => `~/study/${studyId}/site/${siteId}/diary-compliance`;
const compliance = (tenant: Tenant) => succeeded(tenant.coordinator.get(compliancePath(tenant)));
const told = async (tenant: Tenant, topic: string) =>
  (await succeeded(tenant.coordinator.get(`~/notifications?topic=${topic}`))).content;
const tasksOf = ({ portal }: any) => succeeded(portal.get('/p/forms'));
const ASKS_FOR_FILE = onePage({ type: 'file', name: 'photo', title: 'Photo' });

describe('setting up', () => {
  let tenant: Tenant;
  beforeAll(async () => void (tenant = await createTenant()));
  const add = async (form: Promise<any>, fields: object = {}) =>
    (
      await tenant.admin.post(`~/study/${tenant.studyId}/diaries`, {
        formId: (await form).formId,
        frequency: 'WEEKLY',
        ...fields,
      })
    ).body;

  test('a diary needs a digital study and an approved ePRO form that asks for no file, once', async () => {
    const form = addApprovedForm(tenant, { name: 'Sleep', formType: 'EPRO', json: SLEEP });
    expect((await add(form)).code).toBe('StudyNotDigital');
    await enableDigital(tenant);
    expect((await add(addApprovedForm(tenant))).code).toBe('DiaryNeedsEproForm');
    expect((await add(addForm(tenant, { name: 'Pending', formType: 'EPRO' }))).code).toBe('FormNotApproved');
    const photo = addApprovedForm(tenant, { name: 'Photo', formType: 'EPRO', json: ASKS_FOR_FILE });
    expect((await add(photo)).code).toBe('DiaryAsksForFile');
    expect((await add(form, { periods: 0 })).errors).toMatchObject([{ field: 'periods' }]);
    expect((await add(form)).data).toMatchObject({ formName: 'Sleep', startsAtStep: 'ENROLMENT', periods: null });
    expect((await add(form)).code).toBe('DiaryAlreadyRunning');
  });

  test('nothing is asked before consent, or before enrolment if the diary starts then', async () => {
    await addDiary(tenant);
    expect(await tasksOf(await registered(tenant))).toEqual([]);
    expect(await tasksOf(await consented(tenant))).toMatchObject([
      { name: 'Sleep diary', opensOn: day(), dueOn: day() },
    ]);
  });

  test("a period is a day on the site's calendar", async () => {
    for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
      await tenant.sql('update sites set time_zone = $2 where id = $1', tenant.siteId, 'America/Halifax');
      const person = await consented(tenant);
      await tenant.sql('update sites set time_zone = $2 where id = $1', tenant.siteId, zone);
      await tenant.sql('delete from diary_entries where card_id = $1', person.card.cardId);
      expect(await tasksOf(person)).toMatchObject([{ opensOn: dateIn(zone, new Date()) }]);
    }
  });
});

test('a diary sent several times at once makes one submission and one notification, and other answers do not replace it', async () => {
  const tenant = await createTenant();
  const { send, portal, task } = await keepingDiary(tenant);
  expect((await send({ notes: 'Tired' })).body.errors).toMatchObject([{ field: 'hours', code: 'AnswerRequired' }]);
  expect((await send({ hours: 25 })).body.errors).toMatchObject([{ code: 'AnswerAboveMaximum' }]);
  expect((await send({ hours: 7, extra: 1 })).body.errors).toMatchObject([{ code: 'AnswerUnknownQuestion' }]);
  const answers = { hours: 7.5, notes: '=Tired <b>' };
  const [first, ...repeats] = await Promise.all([1, 2, 3].map(() => succeeded(send(answers))));
  expect(first.status).toBe('sent');
  expect(repeats).toEqual([first, first]);
  expect((await send({ hours: 3 })).body.code).toBe('TaskAlreadySent');
  expect((await succeeded(portal.get(`/p/forms/${task.taskId}`))).form).toBeNull();

  const notifications = await told(tenant, 'EPRO_SUBMITTED');
  expect(notifications).toMatchObject([{ formName: 'Sleep diary', actorName: null, action: 'OPEN_FORM' }]);
  const submission = await succeeded(tenant.coordinator.get(`~/submission/${notifications[0].submissionId}`));
  expect(submission).toMatchObject({ state: 'submitted', answers, submittedBy: null, occurrence: 1 });
  expect((await succeeded(tenant.admin.get('~/notifications/summary'))).toSign).toBe(0);
  expect(await tenant.sql('select id from submissions where org_id = current_org()')).toHaveLength(1);
});

test("one participant can neither read nor send another's diary", async () => {
  const tenant = await createTenant();
  const { task } = await keepingDiary(tenant);
  const { portal } = await consented(tenant);
  expect((await portal.get(`/p/forms/${task.taskId}`)).status).toBe(404);
  expect((await portal.put(`/p/forms/${task.taskId}`, { answers: { hours: 1 } })).status).toBe(404);
});

test('a missed period is reported once, takes late answers for a day, and shows in the compliance view', async () => {
  const tenant = await createTenant();
  const person = await keepingDiary(tenant, { periods: 3 });
  const nextDay = async () => {
    await passDays(tenant, 1);
    await remind(server, tenant);
    await remind(server, tenant);
  };
  const sendOn = async (status: string) => {
    const { taskId } = (await tasksOf(person)).find((task: any) => task.status === status);
    await succeeded(person.portal.put(`/p/forms/${taskId}`, { answers: { hours: 8 } }));
  };
  await nextDay();
  expect(await told(tenant, 'EPRO_NOT_SUBMITTED')).toMatchObject([{ cardId: person.card.cardId }]);
  await nextDay();
  expect((await person.send({ hours: 8 })).body.code).toBe('TaskClosed');
  await sendOn('grace');
  await sendOn('open');
  await nextDay();
  expect((await tasksOf(person)).map(({ status }: any) => status)).toEqual(['sent', 'sent']);
  expect(await told(tenant, 'EPRO_NOT_SUBMITTED')).toHaveLength(2);

  const { content, totals } = await compliance(tenant);
  expect(totals).toEqual({ submitted: 1, late: 1, missed: 1 });
  expect(content[0].recent).toMatchObject([
    { opensOn: day(-3), status: 'missed', submissionId: null },
    { opensOn: day(-2), status: 'late' },
    { opensOn: day(-1), status: 'submitted', submissionId: expect.any(String) },
  ]);
  const [header, first, ...rest] = (await tenant.coordinator.get(`${compliancePath(tenant)}/csv`)).text
    .trim()
    .split('\r\n');
  expect(header).toBe('site,subjectId,diary,frequency,period,opensOn,closesOn,status,submittedAt');
  expect(first).toBe(`HFX,${content[0].subjectId},Sleep diary,DAILY,1,${day(-3)},${day(-3)},MISSED,`);
  expect(rest).toHaveLength(2);

  await tenant.sql('update participants set restricted_profile = true where id = $1', person.card.participantId);
  expect((await compliance(tenant)).content[0].participantName).toBeNull();
});

test.each([
  [
    'the diary is stopped',
    (tenant: Tenant, { diary }: any) =>
      succeeded(tenant.admin.post(`~/study/${tenant.studyId}/diaries/${diary.diaryId}/stop`)),
  ],
  [
    'consent is withdrawn',
    (tenant: Tenant, { card }: any) =>
      tenant.sql(`update consents set state = 'withdrawn' where card_id = $1`, card.cardId),
  ],
])('once %s, nothing more is asked or counted as missed', async (_, end) => {
  const tenant = await createTenant();
  const person = await keepingDiary(tenant);
  await end(tenant, person);
  expect(await tasksOf(person)).toEqual([]);
  expect((await person.send({ hours: 8 })).body.code).toBe('TaskClosed');
  await passDays(tenant, 1);
  await remind(server, tenant);
  expect((await compliance(tenant)).content[0].recent).toMatchObject([{ status: 'waived' }]);
  expect(await told(tenant, 'EPRO_NOT_SUBMITTED')).toEqual([]);
});

test("a participant fills in the forms assigned to them, and never sees staff's forms", async () => {
  const tenant = await createTenant();
  await remindFrom(tenant, '24:00');
  const person = await consented(tenant);
  const assign = async (form: object) => assignTo(tenant, person.card, await addApprovedForm(tenant, form));
  const staffs = await assign({ name: 'Vital signs' });
  await assign({ name: 'Photo', formType: 'PARTICIPANT_ASSIGNED', json: ASKS_FOR_FILE });
  const { submissionId } = await assign({ name: 'Sleep', formType: 'PARTICIPANT_ASSIGNED', json: SLEEP });
  expect(await tasksOf(person)).toMatchObject([{ taskId: submissionId, status: 'open', frequency: null }]);
  expect((await person.portal.get(`/p/forms/${staffs.submissionId}`)).status).toBe(404);
  expect((await person.portal.put(`/p/forms/${staffs.submissionId}`, { answers: { smoker: true } })).status).toBe(404);
  for (const _ of [1, 2]) await succeeded(person.portal.put(`/p/forms/${submissionId}`, { answers: { hours: 6 } }));
  expect(await succeeded(tenant.admin.get(`~/submission/${submissionId}`))).toMatchObject({
    state: 'submitted',
    answers: { hours: 6 },
  });
  expect(await told(tenant, 'EPRO_SUBMITTED')).toHaveLength(1);
});
