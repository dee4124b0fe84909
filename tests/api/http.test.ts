import { expect, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { send } from '../support/http.ts';
import { COMPLETE_PERSON } from '../support/tenant.ts';

const ADD = '~/participants/addParticipant';

test('health needs no token, and every reply carries the security headers and the correlation id', async () => {
  const { data, headers } = await send(`${server.url}/api/health`, 'GET', undefined, { 'correlation-id': 'visit-1' });
  expect(data.status).toBe('ok');
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-store',
    'content-security-policy': expect.stringContaining("default-src 'self'"),
    'correlation-id': 'visit-1',
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
  });
});

test('/me names the person and their organisation', async () => {
  const { recruiter, orgId } = await createTenant();
  expect((await recruiter.get('/me')).data).toMatchObject({
    userId: recruiter.userId,
    email: recruiter.email,
    fullName: 'Test recruiter',
    orgId,
  });
});

test("a deactivated person's next request fails", async () => {
  const { recruiter, sql } = await createTenant();
  expect((await recruiter.get('~/participants')).status).toBe(200);
  await sql('update users set is_active = false where id = $1', recruiter.userId);
  expect((await recruiter.get('~/participants')).body).toMatchObject({ status: 403, code: 'AccountDeactivated' });
});

test("abilities are what any of a person's roles allows", async () => {
  const { analyst, recruiter } = await createTenant((plan) => {
    plan.users.find((user: any) => user.lastName === 'analyst').studySites[0].role = 'Monitor';
  });
  expect((await analyst.get(`~/user/${analyst.userId}/abilities`)).data).toMatchObject({
    REPORTS: ['VIEW'],
    SCREENING: ['VIEW'],
  });
  expect((await analyst.get('~/participants')).status).toBe(403);
  expect((await analyst.get(`~/user/${recruiter.userId}/abilities`)).status).toBe(403);
});

test('people see the studies and sites that they are staff of', async () => {
  const { recruiter, admin, studyId, siteId } = await createTenant();
  expect((await recruiter.get('~/studies')).data).toMatchObject({
    totalElements: 1,
    size: 10,
    content: [
      { studyUuid: studyId, trialName: 'AURORA', siteDetailsList: [{ siteUuid: siteId, siteName: 'Halifax' }] },
    ],
  });
  expect((await admin.get('~/admin/studies')).data.content[0].siteDetailsList).toHaveLength(2);
});

test.each([
  ['broken JSON', '{"firstName":', 'application/json', 400, 'MalformedRequest'],
  [
    'a body over 1 MB',
    JSON.stringify({ allergies: 'x'.repeat(1_100_000) }),
    'application/json',
    413,
    'RequestTooLarge',
  ],
  ['another media type', '<a/>', 'application/xml', 415, 'UnsupportedMediaType'],
  ['endless nesting', `{"tags":${'['.repeat(5000)}${']'.repeat(5000)}}`, 'application/json', 400, 'InvalidInput'],
])('%s is refused with a problem', async (_, body, type, status, code) => {
  const { recruiter, orgId } = await createTenant();
  const headers = { authorization: `Bearer ${recruiter.token}`, 'content-type': type };
  const response = await fetch(`${server.url}/api/org/${orgId}/participants/addParticipant`, {
    method: 'POST',
    body,
    headers,
  });
  expect(response.headers.get('content-type')).toContain('application/problem+json');
  expect(await response.json()).toMatchObject({ status, code, detail: expect.any(String) });
});

test('an unknown call and a malformed id are not found', async () => {
  const { recruiter } = await createTenant();
  expect((await recruiter.get('/nothing')).body).toMatchObject({ status: 404, code: 'RouteNotFound' });
  expect((await recruiter.get('~/participant/17')).body).toMatchObject({ status: 404, code: 'NotFound' });
});

test('a write that is repeated with its Idempotency-Key acts once, even at the same moment', async () => {
  const { recruiter } = await createTenant();
  const replies = await Promise.all(
    [1, 2, 3, 4].map(() => recruiter.post(ADD, COMPLETE_PERSON, { 'idempotency-key': 'one' })),
  );
  expect(new Set(replies.map(({ status, text }) => `${status} ${text}`)).size).toBe(1);
  expect((await recruiter.get('~/participants')).data.totalElements).toBe(1);
  const changed = await recruiter.post(ADD, { ...COMPLETE_PERSON, firstName: 'Anne' }, { 'idempotency-key': 'one' });
  expect(changed.body).toMatchObject({ status: 422, code: 'IdempotencyKeyReused' });
});

test('a refused write does not use its key up', async () => {
  const { recruiter } = await createTenant();
  expect((await recruiter.post(ADD, { firstName: 'A', lastName: 'B' }, { 'idempotency-key': 'one' })).status).toBe(400);
  expect((await recruiter.post(ADD, COMPLETE_PERSON, { 'idempotency-key': 'one' })).status).toBe(201);
});

test('a draft is kept for its author alone', async () => {
  const { recruiter, coordinator } = await createTenant();
  await recruiter.put('~/draft?name=new-participant', { firstName: 'Half typ' });
  expect((await recruiter.get('~/draft?name=new-participant')).data).toEqual({ firstName: 'Half typ' });
  expect((await coordinator.get('~/draft?name=new-participant')).data).toBeNull();
  await recruiter.delete('~/draft?name=new-participant');
  expect((await recruiter.get('~/draft?name=new-participant')).data).toBeNull();
});
