import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve, trialhead, type Served } from '../../scripts/support/cli.ts';
import { headStart } from '../../scripts/support/prepared.ts';
import { scriptClient, temporaryFolder } from '../support/demo-server.ts';
import { apiClient, succeeded } from '../support/http.ts';
import { COMPLETE_PERSON } from '../support/tenant.ts';

const root = temporaryFolder();
// Deeper than a socket's address may be.
const dataDir = path.join(root, 'a folder with a very long name'.repeat(4));
const inFolder = ['--data-dir', dataDir];
let server: Served;

beforeAll(async () => {
  headStart(dataDir, 'empty');
  server = await serve(['--demo', '--participants', '40', ...inFolder], { REQUESTS_PER_MINUTE: '300' });
});
afterAll(async () => {
  await server.stop();
  fs.rmSync(root, { recursive: true });
});

describe('while a server holds the folder', () => {
  test('it has printed its address and the accounts, and has the people that were asked for', async () => {
    expect(server.output()).toMatch(
      /http:\/\/localhost:\d+\/crm[^]*Demo-pass1![^]*recruiter@demo\.test[^]*admin@other\.test/,
    );
    const admin = await scriptClient(server.url, dataDir);
    expect((await admin.get('~/participants')).data.totalElements).toBe(40);
  });

  test('a second server is refused', async () => {
    const second = await trialhead(['serve', '--port', '0', ...inFolder]);
    expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining('is in use by another Trialhead server') });
  });

  test('token prints only a token, and is audited', async () => {
    const { code, stdout } = await trialhead(['token', 'Monitor@demo.test', ...inFolder]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^[\w-]+\.[\w-]+\.[\w-]+\n$/)]);
    const { content } = await succeeded((await scriptClient(server.url, dataDir)).get('~/activity/history?size=2'));
    expect(content[1]).toMatchObject({ action: 'token', displayName: 'Morgan Monitor' });
    expect(await trialhead(['token', 'nobody@demo.test', ...inFolder])).toEqual({
      code: 1,
      stdout: '',
      stderr: 'No active user has the e-mail address nobody@demo.test.\n',
    });
  });

  test.skipIf(process.platform === 'win32')('the channel and the keys are private to the owner', () => {
    for (const folder of ['.', 'owner', 'keys']) expect(fs.statSync(path.join(dataDir, folder)).mode & 0o077).toBe(0);
  });

  test('one caller over the rate limit is refused, and others are not', async () => {
    const analyst = await scriptClient(server.url, dataDir, 'analyst@demo.test');
    const replies = [];
    for (let count = 0; count < 300; count += 1) replies.push(await analyst.get('/health'));
    expect(replies.filter(({ status }) => status !== 200).map(({ body }) => body)).toMatchObject([
      { status: 429, code: 'RateLimited' },
    ]);
    expect((await (await scriptClient(server.url, dataDir)).get('/me')).status).toBe(200);
  });

  test('the log is JSON with the correlation id, and holds no participant value and no token', async () => {
    const admin = await scriptClient(server.url, dataDir);
    await admin.post('~/participants/addParticipant', { ...COMPLETE_PERSON, lastName: 'Quixotle' });
    await admin.request('GET', '~/participants?search=Quixotle', undefined, { 'correlation-id': 'visit-9' });
    await expect.poll(server.log).toMatch(/visit-9.*\n/);
    const lines = server
      .log()
      .split('\n')
      .filter((line) => line.includes('visit-9'));
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { correlationId: 'visit-9', route: '/api/org/:orgId/participants', status: 200 },
    ]);
    expect(server.log()).not.toContain('Quixotle');
    expect(server.log()).not.toContain(admin.token);
  });
});

test('with no server, commands open the folder themselves, two at once too', async () => {
  await server.stop();
  const [token, verdict] = await Promise.all([
    trialhead(['token', 'admin@other.test', ...inFolder]),
    trialhead(['audit', 'verify', ...inFolder]),
  ]);
  expect(verdict).toMatchObject({ code: 0, stdout: expect.stringContaining('The audit trail is intact') });
  server = await serve(inFolder);
  expect((await apiClient(server.url, '', token.stdout.trim()).get('/me')).data.email).toBe('admin@other.test');
});

test.each([
  [['serve', '--port', 'eighty'], {}, 'PORT'],
  [['serve'], { DATABASE_URL: 'mysql://x' }, 'DATABASE_URL: must start with postgres://'],
  [['serve'], { TRUST_PROXY: '10.0.0.0/99' }, 'TRUST_PROXY: must be'],
  [['serve'], { TRUST_PROXY: '10.0.0.300' }, 'TRUST_PROXY: must be'],
  [['token', 'a@example.org', '--data-dir', root], { DATABASE_URL: 'postgres://a:b/c#d@127.0.0.1/x' }, '%2F'],
  [['serve', '--data-dir', path.join(import.meta.filename, 'data')], {}, 'as the data folder: there is no such folder'],
  [['serve', '--demo', '--participants', '-3'], {}, 'whole number'],
  [['audit', 'verify', '--data-dir', path.join(root, 'missing')], {}, 'There is no data folder'],
])('%j with %j is refused, naming the cause', async (parameters, environment, cause) => {
  expect(await trialhead(parameters, environment)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});

test.each([['serve'], ['token'], ['audit', 'verify']])('%s has help', async (...command) => {
  expect(await trialhead([...command, '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--data-dir'),
  });
});
