import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { send } from '../support/http.ts';
import { providerClient } from '../support/provider-client.ts';
import { PASSWORD, type Tenant } from '../support/tenant.ts';

const WRONG = 'The email or password is not right. Check both and try again.';
const LOCKED = 'Too many failed attempts. This address is locked for up to 15 minutes.';

const browser = () => providerClient(server.url);
const me = (token: string) => send(`${server.url}/api/me`, 'GET', undefined, { authorization: `Bearer ${token}` });

async function trailOf(tenant: Tenant) {
  const rows = await tenant.sql(
    "select action from audit_events where actor_id = $1 and action ~ '^(sign|locked)-' order by id",
    tenant.recruiter.userId,
  );
  return rows.map(({ action }) => action);
}

test('the deployment configuration is public and has the specified defaults', async () => {
  const { data } = await send(`${server.url}/api/public/deployment`);
  expect(data.domain).toMatchObject({ publicUrl: server.url, idleMinutes: 15, idleWarningMinutes: 1, isDemo: false });
  expect(JSON.parse(data.authentication.authorityMetadata).issuer).toBe(`${server.url}/oidc`);
});

test('signing in gives an access token for the API; the ID token and a used code are worth nothing', async () => {
  const tenant = await createTenant();
  const client = browser();
  const { code } = await client.submit(` ${tenant.recruiter.email.toUpperCase()} `);
  const tokens = await client.redeem(code);
  expect((await me(tokens.access_token)).data.userId).toBe(tenant.recruiter.userId);
  expect((await me(tokens.id_token)).status).toBe(401);
  expect((await me((await client.refresh(tokens)).access_token)).status).toBe(200);
  expect(await tenant.sql('select 1 from sign_in_state s where strpos(s::text, $1) > 0', tokens.refresh_token)).toEqual(
    [],
  );
  expect((await client.redeem(code)).error).toBe('invalid_grant');
  expect(await trailOf(tenant)).toEqual(['sign-in']);
});

test("signing out ends the session and every tab's refresh token", async () => {
  const tenant = await createTenant();
  const client = browser();
  const firstTab = await client.signIn(tenant.recruiter.email);
  const secondTab = await client.redeem((await client.authorise({ prompt: 'none' })).code);
  expect((await client.refresh(firstTab)).error).toBeUndefined();
  expect((await client.signOut(firstTab)).next).toBe(`${server.url}/crm/logout/success`);
  for (const tokens of [firstTab, secondTab]) expect((await client.refresh(tokens)).error).toBe('invalid_grant');
  expect((await client.authorise({ prompt: 'none' })).error).toBe('login_required');
  expect((await client.signOut(secondTab)).next).toBe(`${server.url}/crm/logout/success`);
  expect(await trailOf(tenant)).toEqual(['sign-in', 'sign-out']);
});

test('a sign-out link without an ID token asks first', async () => {
  const tenant = await createTenant();
  const client = browser();
  const tokens = await client.signIn(tenant.recruiter.email);
  const { text } = await client.visit('/oidc/session/end');
  expect((await client.refresh(tokens)).error).toBeUndefined();
  await client.visit('/oidc/session/end/confirm', { xsrf: /name="xsrf" value="(\w+)"/.exec(text)![1]!, logout: 'yes' });
  expect((await client.refresh(tokens)).error).toBe('invalid_grant');
  expect(await trailOf(tenant)).toEqual(['sign-in', 'sign-out']);
});

test('five failures lock an address, known or not, in the same words, until the time is up', async () => {
  const tenant = await createTenant();
  const { email } = tenant.recruiter;
  for (const address of [email, `${randomUUID()}@nobody.test`]) {
    const alerts = [];
    for (let tries = 0; tries < 5; tries += 1) alerts.push((await browser().submit(address, 'wrong')).alert);
    alerts.push((await browser().submit(address, PASSWORD)).alert);
    expect(alerts).toEqual([WRONG, WRONG, WRONG, WRONG, LOCKED, LOCKED]);
  }
  await tenant.sql("update sign_in_attempts set expires_at = now() - interval '1 second'");
  expect((await browser().submit(email)).code).toBeTruthy();
  expect(await trailOf(tenant)).toEqual([
    ...Array(5).fill('sign-in-failed'),
    'locked-out',
    'sign-in-failed',
    'sign-in',
  ]);
});

test('parallel attempts get no more tries than serial ones', async () => {
  const tenant = await createTenant();
  await Promise.all(Array.from({ length: 12 }, () => browser().submit(tenant.recruiter.email, 'wrong')));
  const outcomes = await tenant.sql(
    `select coalesce(details ->> 'refusal', action) as outcome, count(*) from audit_events
     where actor_id = $1 and action <> 'token' group by 1 order by 2`,
    tenant.recruiter.userId,
  );
  expect(outcomes).toEqual([
    { outcome: 'locked-out', count: 1 },
    { outcome: 'wrongCredentials', count: 5 },
    { outcome: 'lockedOut', count: 7 },
  ]);
});

test('a right password starts the count again', async () => {
  const { recruiter } = await createTenant();
  for (let tries = 0; tries < 4; tries += 1) await browser().submit(recruiter.email, 'wrong');
  expect((await browser().submit(recruiter.email)).code).toBeTruthy();
  expect((await browser().submit(recruiter.email, 'wrong')).alert).toBe(WRONG);
});

test('a deactivated person cannot call, refresh or sign in, and only their password tells them why', async () => {
  const tenant = await createTenant();
  const { email, userId } = tenant.recruiter;
  const client = browser();
  const tokens = await client.signIn(email);
  await tenant.sql('update users set is_active = false where id = $1', userId);
  expect((await me(tokens.access_token)).body.code).toBe('AccountDeactivated');
  expect((await client.refresh(tokens)).error).toBe('invalid_grant');
  expect((await client.authorise({ prompt: 'none' })).error).toBe('login_required');
  expect((await client.submit(email, 'wrong')).alert).toBe(WRONG);
  expect((await client.submit(email)).alert).toMatch(/^Your account has been deactivated/);
});

test('when a person is asked to sign in again, nobody else can take over their session', async () => {
  const { recruiter, admin } = await createTenant();
  const client = browser();
  await client.signIn(recruiter.email);
  expect((await client.submit(admin.email, PASSWORD, { prompt: 'login' })).alert).toMatch(/^Someone else is signed in/);
  const again = await client.redeem((await client.submit(recruiter.email, PASSWORD, { prompt: 'login' })).code);
  expect((await me(again.access_token)).data.userId).toBe(recruiter.userId);
});

test('what was typed comes back as text', async () => {
  const { text, alert } = await browser().submit('"><b>\0@nobody.test', 'wrong');
  expect(alert).toBe(WRONG);
  expect(text).not.toContain('<b>');
});

test("the provider's pages are our own, with the security headers and the rate limit", async () => {
  const client = browser();
  const pages = [
    await client.visit('/oidc/sign-in/used-up'),
    await client.authorise({ redirect_uri: `${server.url}/elsewhere` }),
    await client.authorise({ ui_locales: 'fr' }),
  ];
  expect(pages.map(({ status }) => status)).toEqual([400, 400, 200]);
  expect(pages[2]!.text).toContain('Mot de passe');
  for (const { text, headers } of pages) {
    expect(text).toContain('· Trialhead</title>');
    expect(text).not.toMatch(/https:|demo\.test/);
    expect(headers.get('content-security-policy')).toContain("frame-ancestors 'self'");
    expect(headers.get('cache-control')).toBe('no-store');
    expect(headers.get('x-ratelimit-limit')).toBe('100000');
  }
});
