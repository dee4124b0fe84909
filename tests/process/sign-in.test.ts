import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { readSettings } from '#server/platform/settings.ts';
import { apiClient, send, succeeded } from '../support/http.ts';
import { invite, NEW_PASSWORD, publicCall } from '../support/people.ts';
import { providerClient } from '../support/provider-client.ts';
import { createTenantOn } from '../support/tenant.ts';
import { startTestServer } from '../support/test-server.ts';

const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-sign-in-'));
afterAll(() => fs.rmSync(DATA_DIR, { recursive: true, force: true }));

async function serve(settings: Record<string, string> = {}) {
  const server = await startTestServer({ DATA_DIR, ...settings });
  onTestFinished(server.stop);
  const me = (token: string) =>
    send(`${server.address.url}/api/me`, 'GET', undefined, { authorization: `Bearer ${token}` });
  return { ...server, ...server.address, me };
}

test('a session and its tokens survive a restart, and sign-ins from one network are limited', async () => {
  const before = await serve();
  const { recruiter } = await createTenantOn(before);
  const client = providerClient(before.url);
  const tokens = await client.signIn(recruiter.email);
  await before.stop();

  const after = await serve({ PORT: new URL(before.url).port, SIGN_INS_PER_MINUTE: '1' });
  expect((await after.me(tokens.access_token)).status).toBe(200);
  expect((await after.me((await client.refresh(tokens)).access_token)).status).toBe(200);
  expect((await client.authorise({ prompt: 'none' })).code).toBeTruthy();

  expect((await providerClient(after.url).submit(recruiter.email)).code).toBeTruthy();
  const limited = await providerClient(after.url).submit(recruiter.email);
  expect([limited.status, limited.text]).toEqual([429, expect.stringContaining('Wait a minute')]);
});

test('Entra ID needs both of its ids', () => {
  expect(() => readSettings({ ENTRA_TENANT_ID: randomUUID() }, {})).toThrow(
    'must be set together with ENTRA_TENANT_ID',
  );
});

test('with Entra ID configured, people are known by tenant and object id alone', async () => {
  const [tid, clientId, apiId, oid] = [randomUUID(), randomUUID(), randomUUID(), randomUUID()];
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const keys = JSON.stringify({ keys: [{ ...(await exportJWK(publicKey)), kid: 'current', use: 'sig' }] });
  let isDown = true;
  const entra = http.createServer((request, response) =>
    isDown || request.url !== `/${tid}/discovery/v2.0/keys` ? response.writeHead(503).end() : response.end(keys),
  );
  await once(entra.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void entra.close());
  const host = `http://127.0.0.1:${(entra.address() as any).port}`;
  const server = await serve({
    ENTRA_AUTHORITY_HOST: host,
    ENTRA_TENANT_ID: tid,
    ENTRA_CLIENT_ID: clientId,
    ENTRA_API_CLIENT_ID: apiId,
    LOG_LEVEL: 'silent',
  });
  const { recruiter, admin, sql, orgId } = await createTenantOn(server);
  await sql(
    'update accounts set entra_tenant_id = $1, entra_object_id = $2 where email = $3',
    tid,
    oid,
    recruiter.email,
  );
  const usual = { iss: `${host}/${tid}/v2.0`, aud: apiId, tid, oid, scp: 'other access_as_user', email: admin.email };
  const outcome = async (claims: object = {}, key = privateKey) => {
    const token = new SignJWT({ ...usual, exp: Math.round(Date.now() / 1000) + 600, ...claims });
    const { data, body } = await server.me(await token.setProtectedHeader({ alg: 'RS256', kid: 'current' }).sign(key));
    return data?.email ?? body.code;
  };

  expect(await outcome()).toBe('IdentityProviderUnavailable');
  isDown = false;
  expect(await outcome()).toBe(recruiter.email);
  expect(await outcome({ iss: `https://sts.windows.net/${tid}/`, aud: `api://${apiId}` })).toBe(recruiter.email);
  expect(await sql("select actor_id from audit_events where action = 'sign-in' and org_id = current_org()")).toEqual([
    { actorId: recruiter.userId },
    { actorId: recruiter.userId },
  ]);
  expect(await outcome({ oid: randomUUID() })).toBe('NotInOrganisation');
  const refused = [
    { aud: clientId },
    { tid: randomUUID() },
    { scp: 'access_as_user_not' },
    { scp: undefined },
    { exp: 1 },
    { iss: `${host}/${randomUUID()}/v2.0` },
  ];
  for (const claims of refused) expect(await outcome(claims), JSON.stringify(claims)).toBe('NotAuthenticated');
  expect(await outcome({}, (await generateKeyPair('RS256')).privateKey)).toBe('NotAuthenticated');

  const tokenOf = (objectId: string) =>
    new SignJWT({ ...usual, oid: objectId, exp: Math.round(Date.now() / 1000) + 600 })
      .setProtectedHeader({ alg: 'RS256', kid: 'current' })
      .sign(privateKey);
  const invited = await invite(server, admin);
  const accept = async (proof: object) =>
    (await publicCall(server, 'account/set-up', { token: invited.token, ...proof })).body.code;
  const accessToken = await tokenOf(randomUUID());
  expect([invited.type, new URL(invited.link).pathname]).toEqual(['FEDERATED', '/crm/inviteAccepted']);
  expect((await server.me(accessToken)).body.code).toBe('NotInOrganisation');
  expect(await accept({ newPassword: NEW_PASSWORD })).toBe('InvalidInput');
  expect(await accept({ accessToken: admin.token })).toBe('IdentityNotProven');
  expect(await accept({ accessToken: await tokenOf(oid) })).toBe('IdentityInUse');
  expect(await accept({ accessToken })).toBeUndefined();
  expect((await server.me(accessToken)).data.email).toBe(invited.email);

  const signer = apiClient(server.url, orgId, await tokenOf(oid));
  const signable = { meaning: 'unlockProfile', participantId: randomUUID(), code: 'CONTACT_LOOKUP', reason: 'A call' };
  const { requestId, nonce } = await succeeded(signer.post('~/signatures', signable));
  const now = Math.round(Date.now() / 1000);
  const sign = async (claims: object) => {
    const idToken = await new SignJWT({ ...usual, aud: clientId, nonce, auth_time: now, exp: now + 600, ...claims })
      .setProtectedHeader({ alg: 'RS256', kid: 'current' })
      .sign(privateKey);
    return (await signer.post(`~/signatures/${requestId}`, { idToken })).body.code;
  };
  expect(await sign({ auth_time: undefined })).toBe('SignInTimeMissing');
  expect(await sign({ auth_time: now - 120 })).toBe('SignInNotFresh');
  expect(await sign({ oid: randomUUID() })).toBe('SignedByAnother');
  expect(await sign({ aud: apiId })).toBe('SignatureInvalid');
  expect(await sign({})).toBeUndefined();

  const { data, headers } = await send(`${server.url}/api/public/deployment`);
  expect(data.authentication).toMatchObject({
    clientId,
    authority: `${host}/${tid}`,
    scopes: [`api://${apiId}/access_as_user`],
  });
  expect(headers.get('content-security-policy')).toContain(`connect-src 'self' ${host}`);
  expect((await send(`${server.url}/oidc/jwks`)).status).toBe(404);
});
