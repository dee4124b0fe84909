import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { addApprovedForm } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { addCourse, addHandbook, addQuiz, assignTo } from '../support/learning.ts';
import { nextMailTo } from '../support/mail.ts';
import { pdfText } from '../support/pdf-text.ts';
import { createTenantOn } from '../support/tenant.ts';
import { startTestServer } from '../support/test-server.ts';

test('a quiz is graded on the server, its key is never sent, and a pass yields a lasting certificate', async () => {
  const tenant = await createTenant();
  const { admin, coordinator, recruiter } = tenant;
  const course = await addCourse(tenant, { quizFormId: await addQuiz(tenant), passMark: 67 });
  const at = `~/learning/assignment/${await assignTo(tenant, course, coordinator, '2031-01-31')}`;
  const shown = await coordinator.get(at);
  expect(shown.text).toContain('What comes first?');
  expect(shown.text).not.toMatch(/correct|validationAnswers|zebra/);
  expect((await recruiter.get(at)).status).toBe(404);
  expect((await coordinator.get(`${at}/certificate`)).body.code).toBe('CourseNotFinished');

  const hand = (answers?: object) => coordinator.post(`${at}/finish`, { answers });
  expect((await hand()).body.code).toBe('CourseQuizNotTaken');
  expect((await hand({ first: 'Lunch' })).status).toBe(400);
  expect((await hand({ first: 'Consent', hours: 24 })).data).toMatchObject({
    status: 'inProgress',
    attempts: [{ score: 66, isPassed: false }],
  });
  expect((await hand({ first: 'Consent', hours: 24, word: 'Zebra' })).data).toMatchObject({
    status: 'finished',
    quiz: null,
  });

  await succeeded(admin.patch(`~/admin/courses/${course.courseId}`, { version: 1, title: 'Renamed' }));
  await succeeded(admin.request('DELETE', `~/admin/courses/${course.courseId}`));
  const reply = await fetch(`${tenant.url}/api/org/${tenant.orgId}${at.slice(1)}/certificate`, {
    headers: { authorization: `Bearer ${coordinator.token}` },
  });
  const certificate = await pdfText(await reply.arrayBuffer());
  for (const words of [coordinator.fullName, 'Éthique', '100%']) expect(certificate).toContain(words);
  expect((await recruiter.get(`${at}/certificate`)).status).toBe(404);
  expect((await coordinator.get('~/learning/courses')).data.content).toMatchObject([
    { status: 'finished', length: 30, dueDate: '2031-01-31', hasCertificate: true },
  ]);
});

test('a person is told of a course once, by an e-mail that leads to it', async () => {
  const tenant = await createTenant();
  const { admin, coordinator } = tenant;
  const course = await addCourse(tenant, { quizFormId: await addQuiz(tenant) });
  const assignmentId = await assignTo(tenant, course, coordinator, '2031-01-31');
  await assignTo(tenant, course, coordinator, '2031-02-28');
  await assignTo(tenant, course, admin);
  const { subject, text, link } = await nextMailTo(server, coordinator.email);
  expect(subject).toContain(course.title);
  for (const words of [admin.fullName, '2031-01-31']) expect(text).toContain(words);
  expect(link).toMatch(new RegExp(`/crm/learning/course/${assignmentId}$`));
  expect(await tenant.sql('select recipient from mail where org_id = current_org()')).toEqual([
    { recipient: coordinator.email },
  ]);
});

test.each([
  ['ready', 'open', 'inProgress'],
  ['ready', 'finish', 'CourseNotAllOpened'],
  ['ready', 'withdraw', 'NotFound'],
  ['inProgress', 'open', 'inProgress'],
  ['inProgress', 'finish', 'finished'],
  ['inProgress', 'withdraw', 'NotFound'],
  ['finished', 'open', 'finished'],
  ['finished', 'finish', 'CourseAlreadyFinished'],
  ['finished', 'withdraw', 'CourseAlreadyFinished'],
])('%s, then %s: %s', async (state, event, expected) => {
  const tenant = await createTenant();
  const { admin, monitor } = tenant;
  const itemId = await addHandbook(tenant);
  const id = await assignTo(tenant, await addCourse(tenant, { itemIds: [itemId] }), monitor);
  const at = `~/learning/assignment/${id}`;
  const acts = {
    open: () => monitor.post(`${at}/open`, { itemId }),
    finish: () => monitor.post(`${at}/finish`, {}),
    withdraw: () => admin.request('DELETE', `~/admin/course-assignments/${id}`),
  };
  if (state !== 'ready') await succeeded(acts.open());
  if (state === 'finished') await succeeded(acts.finish());
  const [reply, after] = [await acts[event](), await monitor.get(at)];
  expect(reply.body.code ?? after.body.code ?? after.data.status).toBe(expected);
});

test('a course needs content, is assigned once, and is found by search and status', async () => {
  const tenant = await createTenant();
  const { admin, coordinator, studyId } = tenant;
  const refusal = async (fields: object) =>
    (await admin.post('~/admin/courses', { title: 'A', minutes: 5, ...fields })).body.errors[0].code;
  expect(await refusal({})).toBe('CourseEmpty');
  expect(await refusal({ itemIds: [studyId] })).toBe('CourseFileUnavailable');
  expect(await refusal({ studyId, quizFormId: (await addApprovedForm(tenant)).formId })).toBe('CourseQuizUnsuitable');
  const course = await addCourse(tenant, { studyId, itemIds: [await addHandbook(tenant)] });
  expect(await assignTo(tenant, course, coordinator)).toBe(await assignTo(tenant, course, coordinator, '2020-01-01'));
  expect((await admin.get('~/admin/courses')).data.content).toMatchObject([{ assigned: 1, finished: 0, overdue: 1 }]);
  const count = async (query: string) => (await coordinator.get(`~/learning/courses?${query}`)).data.totalElements;
  expect(
    await Promise.all(['search=ethi', 'search=aurora', 'search=safety', 'status=ready', 'status=finished'].map(count)),
  ).toEqual([1, 1, 0, 1, 0]);
});

test('with Moodle, courses and the frame come from it, and each way of failing is named', async () => {
  let failure: { status: number; body: string } | undefined;
  const answerTo = async (request, response) => {
    const form = new URLSearchParams(await text(request));
    const isRight =
      request.url === '/webservice/rest/server.php' &&
      form.get('wstoken') === 'secret' &&
      form.get('moodlewsrestformat') === 'json';
    const answer = {
      core_user_get_users_by_field: form.get('values[0]')?.startsWith('admin@') ? [{ id: 7 }] : [],
      auth_userkey_request_login_url: { loginurl: `${url}/auth/userkey/login.php?key=once` },
      core_enrol_get_users_courses: [
        { id: 1, fullname: 'Health &amp; safety', enddate: 0, progress: null, completed: null },
        { id: 2, fullname: 'Privacy', enddate: Date.parse('2031-03-01T16:00Z') / 1000, progress: 40, completed: false },
        { id: 3, fullname: 'Shipping', enddate: 0, progress: 100, completed: true },
      ],
    }[form.get('wsfunction')!];
    response.writeHead(failure?.status ?? (isRight ? 200 : 404)).end(failure?.body ?? JSON.stringify(answer));
  };
  const moodle = http.createServer((request, response) => void answerTo(request, response));
  await once(moodle.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(moodle.address() as any).port}`;
  const server = await startTestServer({ MOODLE_URL: url, MOODLE_TOKEN: 'secret', MOODLE_USER_KEYS: 'true' });
  onTestFinished(async () => void (await server.stop(), moodle.close()));
  const tenant = await createTenantOn(server.address);
  const { admin, monitor } = tenant;

  expect((await admin.get('~/learning/courses')).data.content).toMatchObject([
    { name: 'Health & safety', status: 'ready', dueDate: null, url: `${url}/course/view.php?id=1` },
    { name: 'Privacy', status: 'inProgress', dueDate: '2031-03-01', length: null },
    { name: 'Shipping', status: 'finished', hasCertificate: false },
  ]);
  expect((await monitor.get('~/learning/courses')).data.content).toEqual([]);
  const frame = await admin.get('~/admin/learning-platform');
  expect(frame.data.url).toBe(`${url}/course/management.php`);
  expect(frame.headers.get('content-security-policy')).toContain(`frame-src 'self' ${url}`);

  for (const [status, body, detail] of [
    [200, '{"exception":"moodle_exception","errorcode":"invalidtoken"}', 'refused (invalidtoken)'],
    [200, '<html>Maintenance</html>', 'could not be reached'],
    [503, '', 'could not be reached'],
  ] as const) {
    failure = { status, body };
    for (const path of ['~/learning/courses', '~/admin/learning-platform'])
      expect((await admin.get(path)).body).toMatchObject({ status: 502, detail: expect.stringContaining(detail) });
  }
  expect(await tenant.sql('select from platform_courses')).toHaveLength(3);
}, 120_000);
