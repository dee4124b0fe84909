import fs from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { serve, trialhead } from '../../scripts/support/cli.ts';
import { temporaryFolder } from '../support/demo-server.ts';
import { send, succeeded } from '../support/http.ts';
import { NEW_PASSWORD } from '../support/people.ts';
import { providerClient } from '../support/provider-client.ts';
import { PASSWORD } from '../support/tenant.ts';

const dataDir = temporaryFolder();
const inFolder = ['--data-dir', dataDir];
afterAll(() => fs.rmSync(dataDir, { recursive: true }));

const FOUNDING = {
  organisationName: 'Hôpital du Nord',
  siteName: 'Rimouski',
  timeZone: 'America/Toronto',
  firstName: 'Ada',
  lastName: 'Roy',
  email: 'ada@example.org',
  newPassword: PASSWORD,
};

const create = (name: string, email: string, zone = 'America/Halifax') =>
  trialhead([
    'organisation',
    'create',
    '--name',
    name,
    '--site',
    'Main',
    '--time-zone',
    zone,
    '--email',
    email,
    '--first-name',
    'Bo',
    '--last-name',
    'Li',
    ...inFolder,
  ]);

const tokenIn = (text: string) => /#(\S+)/.exec(text)?.[1];

test('an empty server prints a link that works once, and the command line makes further organisations', async () => {
  const start = async (...flags: string[]) => {
    const server = await serve([...inFolder, ...flags]);
    onTestFinished(() => server.stop());
    const me = async (email: string) => {
      const { access_token } = await providerClient(server.url).signIn(email);
      return succeeded(send(`${server.url}/api/me`, 'GET', undefined, { authorization: `Bearer ${access_token}` }));
    };
    return {
      ...server,
      me,
      post: (path: string, body: object) => send(`${server.url}/api/public/${path}`, 'POST', body),
    };
  };
  const first = await start();
  await expect.poll(first.output).toContain('/crm/first-run#');
  const token = tokenIn(first.output());
  expect((await first.post('first-run', { ...FOUNDING, token: 'guess' })).body.code).toBe('FirstRunLinkUnknown');
  const twice = await Promise.all([1, 2].map(() => first.post('first-run', { ...FOUNDING, token })));
  expect(twice.map(({ body }) => body.code ?? 'done').sort()).toEqual(['FirstRunOver', 'done']);
  expect(await first.me(FOUNDING.email)).toMatchObject({
    roleName: 'Administrator',
    timeZone: 'America/Toronto',
    organisations: [{ name: 'Hôpital du Nord' }],
  });

  const whileRunning = await create('Second', 'bo@example.org');
  expect(whileRunning.stdout).toContain(`${first.url}/crm/new-account-setup#`);
  expect((await create('Third', 'nobody', 'Mars/Olympus')).stderr).toMatch(/^--time-zone: .*\n--email: /);
  expect((await create('second', 'bo@example.org')).stderr).toContain('already an organisation called');
  const { access_token: ended } = await providerClient(first.url).signIn(FOUNDING.email);
  const change = { email: FOUNDING.email, currentPassword: PASSWORD, newPassword: NEW_PASSWORD };
  await succeeded(first.post('account/password', change));
  await first.stop();
  const whileStopped = await create('Third', 'cy@example.org');

  // The same port, because a token names its issuer's address.
  const second = await start('--port', new URL(first.url).port);
  expect(second.url).toBe(first.url);
  expect((await send(`${second.url}/api/me`, 'GET', undefined, { authorization: `Bearer ${ended}` })).status).toBe(401);
  for (const [{ stdout }, email, name] of [
    [whileRunning, 'bo@example.org', 'Second'],
    [whileStopped, 'cy@example.org', 'Third'],
  ] as const) {
    await succeeded(second.post('account/set-up', { token: tokenIn(stdout), newPassword: PASSWORD }));
    expect((await second.me(email)).organisations).toMatchObject([{ name }]);
  }
  expect(second.output()).not.toContain('first-run');
  expect((await trialhead(['audit', 'verify', ...inFolder])).code).toBe(0);
});
