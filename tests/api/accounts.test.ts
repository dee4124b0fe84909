import { expect, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { apiClient, succeeded } from '../support/http.ts';
import { invite, newAddress, NEW_PASSWORD, nextLinkTo, publicCall } from '../support/people.ts';
import { providerClient } from '../support/provider-client.ts';
import { PASSWORD } from '../support/tenant.ts';

const setUp = (token: string, proof: object = { newPassword: NEW_PASSWORD }) =>
  publicCall(server, 'account/set-up', { token, ...proof });
const refusalOf = async (token: string) => (await publicCall(server, 'account/link', { token })).body.code;
const signsIn = async (email: string, password: string) =>
  Boolean((await providerClient(server.url).submit(email, password)).code);

test.concurrent('an invitation sets a password once, and its token is stored nowhere', async () => {
  const { admin, sql } = await createTenant();
  const { token, link, email, delivery } = await invite(server, admin);
  expect([link, delivery]).toEqual([`${server.url}/crm/new-account-setup#${token}`, 'queued']);
  for (const table of ['account_links', 'audit_events', 'mail'])
    expect(await sql(`select from ${table} t where org_id = current_org() and strpos(t::text, $1) > 0`, token)).toEqual(
      [],
    );
  for (const newPassword of ['Ab1!xyz', 'ab1!wxyz', 'AB1!WXYZ', 'Abc!wxyz', 'Ab1_wxyz'])
    expect((await setUp(token, { newPassword })).body.errors).toMatchObject([
      { field: 'newPassword', code: 'PasswordTooWeak' },
    ]);
  const twice = await Promise.all([1, 2].map(() => setUp(token, { newPassword: 'Ab1-wxyz' })));
  expect(twice.map(({ body }) => body.code ?? 'done').sort()).toEqual(['InvitationUsed', 'done']);
  expect(await signsIn(email, 'Ab1-wxyz')).toBe(true);
});

test.concurrent('a replaced, an expired and a mistyped invitation each say so', async () => {
  const { admin, sql } = await createTenant();
  const first = await invite(server, admin);
  await succeeded(admin.post(`~/admin/user/${first.userId}/invitation`, { language: 'fr' }));
  const second = await nextLinkTo(server, first.email);
  expect(second.link).toContain('?language=fr#');
  expect([await refusalOf(first.token), await refusalOf(second.token), await refusalOf(second.token.slice(1))]).toEqual(
    ['InvitationWithdrawn', undefined, 'LinkUnknown'],
  );
  await sql('update account_links set expires_at = now() where user_id = $1', first.userId);
  expect((await setUp(second.token)).body).toMatchObject({ status: 410, code: 'InvitationExpired' });
});

test.concurrent('holding another organisation’s links is not enough to take over or watch a shared account', async () => {
  const [home, other] = await Promise.all([createTenant(), createTenant()]);
  const { email, token: ownToken } = home.recruiter;
  const { token, userId } = await invite(server, other.admin, { email });
  const inOther = apiClient(server.url, other.orgId, ownToken);
  expect((await inOther.get('~')).body.code).toBe('NotInOrganisation');
  expect((await setUp(token)).body.errors).toMatchObject([{ field: 'currentPassword', code: 'Required' }]);
  expect((await setUp(token, { currentPassword: 'Guess-1234' })).body.code).toBe('PasswordWrong');
  expect(await other.sql("select from audit_events where org_id = current_org() and action like 'sign-in%'")).toEqual(
    [],
  );

  await succeeded(setUp(token, { currentPassword: PASSWORD, newPassword: NEW_PASSWORD }));
  expect((await inOther.get('~')).status).toBe(200);
  await succeeded(other.admin.post(`~/admin/user/${userId}/sign-in-link`, {}));
  expect((await setUp((await nextLinkTo(server, email)).token)).body.code).toBe('LinkForSharedAccount');
  await succeeded(other.admin.post(`~/admin/user/${userId}/status`, { event: 'deactivate' }));
  expect([await signsIn(email, NEW_PASSWORD), await signsIn(email, PASSWORD)]).toEqual([false, true]);
});

test.concurrent('a forgotten password gets one answer for any address, and three links an hour', async () => {
  const { recruiter, sql } = await createTenant();
  const ask = (email: string) => publicCall(server, 'account/forgotten-password', { email });
  const [unknown, ...known] = await Promise.all([ask(newAddress()), ...[1, 2, 3, 4].map(() => ask(recruiter.email))]);
  expect(known.map(({ status, text }) => [status, text])).toEqual(known.map(() => [200, unknown.text]));
  expect(await sql('select from mail where recipient = $1', recruiter.email)).toHaveLength(3);
  const [first, second] = [await nextLinkTo(server, recruiter.email), await nextLinkTo(server, recruiter.email)];
  await succeeded(setUp(first.token));
  expect([await refusalOf(first.token), await refusalOf(second.token)]).toEqual(['LinkUsed', 'LinkWithdrawn']);
  expect([await signsIn(recruiter.email, PASSWORD), await signsIn(recruiter.email, NEW_PASSWORD)]).toEqual([
    false,
    true,
  ]);
});

test.concurrent('changing a password needs the current one, and ends every session at once', async () => {
  const { recruiter, orgId } = await createTenant();
  const { email } = recruiter;
  const browser = providerClient(server.url);
  const tokens = await browser.signIn(email);
  const statusWith = async ({ access_token }: any) =>
    (await apiClient(server.url, orgId, access_token).get('/me')).status;
  const change = (currentPassword: string) =>
    publicCall(server, 'account/password', { email, currentPassword, newPassword: NEW_PASSWORD });
  expect([(await change('Guess-1234')).body.code, await statusWith(tokens)]).toEqual(['PasswordWrong', 200]);
  await succeeded(change(PASSWORD));
  expect([
    await statusWith(tokens),
    (await browser.refresh(tokens)).error,
    (await browser.authorise({ prompt: 'none' })).error,
  ]).toEqual([401, 'invalid_grant', 'login_required']);
  expect(await statusWith(await browser.redeem((await browser.submit(email, NEW_PASSWORD)).code))).toBe(200);
});
