import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { migrations } from '#server/migrations/index.ts';
import { openStores } from '#server/open-storage.ts';
import { Database } from '#server/platform/database/database.ts';
import { migrate } from '#server/platform/database/migrate.ts';
import { readSettings } from '#server/platform/settings.ts';
import { serve, trialhead, type Served } from '../../scripts/support/cli.ts';
import { freePort } from '../../scripts/support/free-port.ts';
import { boardOf } from '../support/board.ts';
import { temporaryFolder } from '../support/demo-server.ts';
import { apiClient, fileForm, send, succeeded } from '../support/http.ts';
import { takeSeat, withMeeting } from '../support/meetings.ts';
import { providerClient } from '../support/provider-client.ts';
import { subscribe } from '../support/stomp.ts';
import { addPerson, COMPLETE_PERSON, control, createTenantOn, PASSWORD, type Tenant } from '../support/tenant.ts';
import { startTestNodes } from '../support/test-nodes.ts';

const SOON = { timeout: 30_000 };
let nodes: Awaited<ReturnType<typeof startTestNodes>>;
let second: Served;
let metricsPort: string;

beforeAll(async () => {
  nodes = await startTestNodes();
  metricsPort = String(await freePort());
  second = await nodes.startSecond({ METRICS_PORT: metricsPort, SHUTDOWN_DELAY_SECONDS: '2' });
});
afterAll(() => nodes?.stop());

/** Its staff call the first node. */
const createTenant = () => createTenantOn({ ...nodes.address, url: nodes.urls[0] });
const onSecond = ({ orgId, admin }: Tenant, token = admin.token) => apiClient(nodes.urls[1], orgId, token);
const channelOf = ({ orgId, studyId, siteId }: Tenant) =>
  `channels/org/${orgId}/study/${studyId}/study-site/${siteId}/recruitment`;
const metrics = async () => (await send(`http://127.0.0.1:${metricsPort}/metrics`)).text;
const readiness = async (url = nodes.urls[1]) => (await send(`${url}/api/ready`)).status;

async function newDatabase() {
  const name = `d${randomBytes(4).toString('hex')}`;
  const client = new pg.Client(nodes.postgres.url);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return nodes.postgres.url.replace(/trialhead$/, name);
}

function ownFolder() {
  const folder = temporaryFolder();
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

test('a change on one node is heard on the other, in order, and what a stranger notifies is not', async () => {
  const tenant = await createTenant();
  const heard = await subscribe(tenant.monitor.token, channelOf(tenant), nodes.urls[1]);
  await tenant.sql(
    "select pg_notify('trialhead_news', $1)",
    `1 1 ${btoa(JSON.stringify([[channelOf(tenant), 'forged']]))}`,
  );
  const card = await boardOf(tenant).addCard({}, 'contact');
  const news = (version: number) => ({ data: { cards: [{ cardId: card.cardId, version }] } });
  await expect.poll(() => heard, SOON).toEqual([news(1), news(2)]);
});

test('a call is set up across nodes, with a description longer than one notification', async () => {
  const tenant = await createTenant();
  const { portal, room, roomId } = await withMeeting(tenant);
  const staff = await takeSeat(nodes.urls[0], (await succeeded(tenant.coordinator.get(`${room}/token`))).token);
  const participant = await takeSeat(nodes.urls[1], (await succeeded(portal.get(`/p/meetings/${roomId}/token`))).token);
  const { peerId } = (await staff.next('peer')).person;
  const signal = { description: { type: 'offer', sdp: 'é'.repeat(6000) } };
  staff.say({ type: 'signal', to: peerId, signal });
  expect((await participant.next('signal')).signal).toEqual(signal);
  participant.close();
  expect((await staff.next('left')).peerId).toBe(peerId);
  staff.close();
});

test('failed sign-ins add up across nodes, and a new password ends the session on both', async () => {
  const { recruiter, monitor, orgId } = await createTenant();
  const change = (node: number, email: string, currentPassword: string) =>
    send(`${nodes.urls[node]}/api/public/account/password`, 'POST', {
      email,
      currentPassword,
      newPassword: 'Another-pass2!',
    });
  for (const node of [0, 1, 0, 1, 0]) await change(node, monitor.email, 'Guess-1234');
  expect((await change(1, monitor.email, PASSWORD)).body.code).toBe('PasswordLockedOut');

  const { access_token: token } = await providerClient(nodes.address.url).signIn(recruiter.email);
  const statuses = () =>
    Promise.all(nodes.urls.map(async (url) => (await apiClient(url, orgId, token).get('/me')).status));
  expect(await statuses()).toEqual([200, 200]);
  await succeeded(change(0, recruiter.email, PASSWORD));
  await expect.poll(statuses, { timeout: 10_000 }).toEqual([401, 401]);
});

test('each of twenty messages is sent once, and one node leads', async () => {
  const tenant = await createTenant();
  const addresses = Array.from({ length: 20 }, () => `${randomUUID()}@example.org`);
  const invite = (email: string, index: number) =>
    (index % 2 ? tenant.admin : onSecond(tenant)).post('~/admin/user', {
      email,
      firstName: 'New',
      lastName: 'Colleague',
      roleId: tenant.roleIds.Recruiter,
    });
  await Promise.all(addresses.map((email, index) => succeeded(invite(email, index))));
  const sent = () => tenant.sql("select from mail where org_id = current_org() and status = 'sent' and attempts = 1");
  await expect.poll(sent, SOON).toHaveLength(20);
  for (const address of addresses) {
    expect(await control(nodes.address, '/mail', { address })).toMatchObject({ to: [address] });
    expect(await control(nodes.address, '/mail', { address })).toBeNull();
  }
  expect(await metrics()).toContain('\ntrialhead_leader 0\n');
});

test('a file that one node stored is served by the other, and neither keeps a file or a key', async () => {
  const tenant = await createTenant();
  const record = `~/participant/${(await addPerson(tenant.admin)).participantId}`;
  const { attachmentId } = await succeeded(
    tenant.admin.post(`${record}/attachment`, fileForm('Seen on Tuesday', 'Note.txt')),
  );
  const { url } = await succeeded(tenant.admin.get(`${record}/attachment/${attachmentId}/sas`));
  const fromSecond = url.replace(nodes.address.url, nodes.urls[1]);
  expect((await send(fromSecond)).text).toBe('Seen on Tuesday');
  expect((await send(fromSecond, 'GET', undefined, { range: 'bytes=8-10' })).text).toBe('Tue');
  for (const folder of [nodes.first.dataDir, nodes.dataDir]) expect(fs.readdirSync(folder)).toEqual(['owner']);
});

test('content of any size comes back whole, and an upload that breaks off leaves nothing', async () => {
  const { files } = openStores(readSettings({ ...nodes.storage.settings, S3_PREFIX: 'sizes' }, {}));
  const PART = 5 * 1024 * 1024;
  async function* inChunks(content: Buffer, failure?: Error) {
    for (let at = 0; at < content.length; at += 700_001) yield content.subarray(at, at + 700_001);
    if (failure) throw failure;
  }
  for (const size of [0, 1, PART, 2 * PART + 1]) {
    const content = randomBytes(size);
    await files.put(`of-${size}`, inChunks(content));
    expect((await buffer(await files.open(`of-${size}`))).equals(content)).toBe(true);
  }
  await expect(files.put('cut', inChunks(randomBytes(PART + 1), new Error('cut off')))).rejects.toThrow('cut off');
  await expect(files.open('cut')).rejects.toMatchObject({ code: 'ENOENT' });
});

test('metrics count requests by route, name no record, and are not on the public port', async () => {
  const tenant = await createTenant();
  const { participantId } = await addPerson(tenant.admin);
  await succeeded(onSecond(tenant).get(`~/participant/${participantId}`));
  const text = await metrics();
  expect(text).toContain(
    '_seconds_count{method="GET",route="/api/org/:orgId/participant/:participantId",status="200"} 1\n',
  );
  expect(text).toContain('\ntrialhead_database_up 1\n');
  for (const name of ['jobs_waiting', 'jobs_failed', 'audit_unsealed_seconds'])
    expect(text).toMatch(new RegExp(`\ntrialhead_${name} \\d`));
  expect(text).not.toMatch(/[0-9a-f]{8}-[0-9a-f]{4}-/);
  expect((await send(`${nodes.urls[1]}/metrics`)).status).toBe(404);
});

test('nodes that start together migrate once and agree on keys, and one with other keys is refused', async () => {
  const [DATABASE_URL, shared] = [await newDatabase(), ownFolder()];
  const started = await Promise.all([1, 2].map(() => serve(['--data-dir', shared], { DATABASE_URL })));
  try {
    expect(await Promise.all(started.map(({ url }) => readiness(url)))).toEqual([200, 200]);
    const keys = await Promise.all(started.map(async ({ url }) => (await send(`${url}/oidc/jwks`)).body.keys[0].n));
    expect(keys[0]).toBe(keys[1]);
    await expect(serve(['--data-dir', ownFolder()], { DATABASE_URL })).rejects.toThrow('with other keys');
  } finally {
    await Promise.all(started.map(({ stop }) => stop()));
  }
});

test('a later release does not migrate under running nodes', async () => {
  const database = await Database.postgres(nodes.postgres.url);
  onTestFinished(() => database.close());
  const later = [...migrations, { name: '999-later', script: 'create table later ()' }];
  await expect(migrate(database, later)).rejects.toThrow('Stop every node');
});

test('a key that was deleted is made anew, and the tokens that it signed stop working', async () => {
  const [DATABASE_URL, folder] = [await newDatabase(), ownFolder()];
  const run = (...words: string[]) => trialhead([...words, '--data-dir', folder], { DATABASE_URL });
  let server = await serve(['--demo', '--participants', '0', '--data-dir', folder], { DATABASE_URL });
  onTestFinished(() => server.stop());
  const statusWith = async (token: string) => (await apiClient(server.url, '', token).get('/me')).status;
  const newToken = async () => (await run('token', 'admin@demo.test')).stdout.trim();
  const old = await newToken();
  expect(await statusWith(old)).toBe(200);
  await server.stop();
  for (const name of fs.readdirSync(`${folder}/keys`).filter((kept) => !/^(audit|mail-links)/.test(kept)))
    fs.rmSync(`${folder}/keys/${name}`);
  server = await serve(['--data-dir', folder], { DATABASE_URL });
  expect([await statusWith(old), await statusWith(await newToken())]).toEqual([401, 200]);
  expect((await run('audit', 'verify')).code).toBe(0);
});

test('a wrong secret or bucket stops the start, and names the cause', async () => {
  const start = (wrong: object) => serve(['--data-dir', ownFolder()], { ...nodes.settings, ...wrong });
  await expect(start({ S3_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow('SignatureDoesNotMatch');
  await expect(start({ S3_BUCKET: 'missing' })).rejects.toThrow('NoSuchBucket');
});

test('without its database a node is not ready; afterwards it makes browsers catch up, and hears news again', async () => {
  const tenant = await createTenant();
  const socket = new WebSocket(`${nodes.urls[1].replace('http', 'ws')}/api/websockets/stomp`);
  await once(socket, 'open');
  socket.send(`CONNECT\naccept-version:1.2\nAuthorization:Bearer ${tenant.admin.token}\n\n\0`);
  await once(socket, 'message');
  const dropped = once(socket, 'close');
  nodes.postgres.interrupt();
  await expect.poll(readiness, SOON).toBe(503);
  expect((await onSecond(tenant).get('~/participants')).body).toMatchObject({ status: 503, code: 'Unavailable' });
  expect(await metrics()).toContain('\ntrialhead_database_up 0\n');
  nodes.postgres.resume();
  await expect.poll(() => Promise.all(nodes.urls.map((url) => readiness(url))), SOON).toEqual([200, 200]);
  await dropped;
  const heard = await subscribe(tenant.monitor.token, channelOf(tenant), nodes.urls[1]);
  await boardOf(tenant).addCard();
  await expect.poll(() => heard, SOON).toHaveLength(1);
});

test('a node that is told to stop turns unready, and finishes the request under way', async () => {
  const { orgId, admin } = await createTenant();
  const headers = { authorization: `Bearer ${admin.token}`, 'content-type': 'application/json' };
  const slow = http.request(`${nodes.urls[1]}/api/org/${orgId}/participants/addParticipant`, {
    method: 'POST',
    headers,
  });
  const body = JSON.stringify(COMPLETE_PERSON);
  slow.write(body.slice(0, 10));
  expect(await readiness()).toBe(200);
  const stopped = second.stop();
  await expect.poll(readiness).toBe(503);
  await expect.poll(() => readiness().catch(() => 'refused'), SOON).toBe('refused');
  const [response] = await once(slow.end(body.slice(10)), 'response');
  expect(response.resume().statusCode).toBe(201);
  await stopped;
});

test('when the leader goes, the other node seals the trail, which verifies from a machine with no data folder', async () => {
  const tenant = await createTenant();
  second = await nodes.startSecond({ METRICS_PORT: metricsPort });
  await nodes.first.stop();
  await expect.poll(metrics, SOON).toContain('\ntrialhead_leader 1\n');
  await succeeded(onSecond(tenant).post('~/participants/addParticipant', COMPLETE_PERSON));
  await expect.poll(metrics, SOON).toContain('\ntrialhead_audit_unsealed_seconds 0\n');
  const verdict = await trialhead(['audit', 'verify', '--data-dir', `${ownFolder()}/none`], nodes.settings);
  expect(verdict).toMatchObject({ code: 0, stdout: expect.stringMatching(/intact: \d+ records verified.\n/) });
});

test('without storage an upload is refused and stores nothing, and other work goes on', async () => {
  const DATABASE_URL = nodes.postgres.url;
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  const { rows } = await client
    .query("select email, org_id from users where last_name = 'admin' limit 1")
    .finally(() => client.end());
  const token = (await trialhead(['token', rows[0].email, '--data-dir', nodes.dataDir])).stdout.trim();
  const admin = apiClient(nodes.urls[1], rows[0].org_id, token);
  await nodes.storage.interrupt();
  const record = `~/participant/${(await addPerson(admin as never)).participantId}`;
  expect((await admin.post(`${record}/attachment`, fileForm('Lost?', 'Note.txt'))).body).toMatchObject({
    status: 503,
    code: 'StorageUnavailable',
  });
  expect((await succeeded(admin.get(`${record}/attachments`))).content).toEqual([]);
  expect(await readiness()).toBe(200);
});
