// Goes over each kind of limit in docs/limits.md, on the built server with a small heap.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import WebSocket from 'ws';
import { routes } from '#server/features/index.ts';
import { serve, type Served } from '../../scripts/support/cli.ts';
import { startPostgres } from '../../scripts/support/postgres.ts';
import { temporaryFolder } from '../support/demo-server.ts';
import { apiClient, fileForm, send, succeeded } from '../support/http.ts';
import { providerClient } from '../support/provider-client.ts';
import { PASSWORD } from '../support/tenant.ts';
import { planned } from '../support/visits.ts';

const MB = 1024 * 1024;
const dataDir = temporaryFolder();
let postgres: Awaited<ReturnType<typeof startPostgres>>;
let server: Served;
let admin: ReturnType<typeof apiClient>;
let me: any;
let token: string;

beforeAll(async () => {
  postgres = await startPostgres();
  server = await serve(['--data-dir', dataDir], {
    DATABASE_URL: postgres.url,
    NODE_OPTIONS: '--max-old-space-size=200',
  });
  await vi.waitUntil(() => server.output().includes('/crm/first-run#'), 20_000);
  const founder = { firstName: 'Ada', lastName: 'Roy', email: 'ada@example.org', newPassword: PASSWORD };
  const place = { organisationName: 'North', siteName: 'Main', timeZone: 'America/Halifax' };
  const link = /first-run#(\S+)/.exec(server.output())![1];
  await succeeded(send(`${server.url}/api/public/first-run`, 'POST', { ...founder, ...place, token: link }));
  token = (await providerClient(server.url).signIn(founder.email)).access_token;
  me = await succeeded(apiClient(server.url, '', token).get('/me'));
  admin = apiClient(server.url, me.orgId, token);
});
afterEach(async () => {
  expect((await admin.get('/me')).status).toBe(200);
  expect(server.log()).not.toContain('"level":50');
});
afterAll(async () => {
  await server?.stop();
  postgres?.stop();
  fs.rmSync(dataDir, { recursive: true });
});

const nested = (depth: number): object => (depth === 0 ? {} : { a: nested(depth - 1) });
const many = (length: number, item: unknown) => Array.from({ length }, () => item);
const upload = (path: string, content: string | Uint8Array, name?: string) => admin.post(path, fileForm(content, name));
const people = (rows: string) => upload('~/participants/import', `firstName,lastName,dob\n${rows}`);
const person = (fields: object) =>
  admin.post('~/participants/addParticipant', { firstName: 'A', lastName: 'B', ...fields });
const form = (elements: unknown[]) => admin.post('~/form', { name: 'A', json: { pages: [{ name: 'p', elements }] } });
const dropdown = (choice: unknown) => ({ type: 'dropdown', name: 'a', choices: many(1000, choice) });
const zip = Buffer.from(zipSync({ 'icd10cm_codes_2026.txt': new Uint8Array(41 * MB) }, { level: 1 }));
function withStatedSize(bytes: number) {
  const copy = Buffer.from(zip);
  for (const at of [22, copy.lastIndexOf('PK\x01\x02') + 24]) copy.writeUInt32LE(bytes, at);
  return copy;
}

test.each<[string, string, () => Promise<any>]>([
  ['a long address', '431 HeadersTooLarge', () => admin.get(`~/participants?search=${'a'.repeat(17_000)}`)],
  ['a large body', '413 RequestTooLarge', () => admin.put('~/draft?name=a', { text: 'a'.repeat(MB) })],
  ['deep JSON', '400 ValueTooDeep', () => admin.put('~/draft?name=a', nested(33))],
  ['a long text', '400 TextTooLong', () => person({ allergies: 'a'.repeat(2001) })],
  ['a long list', '400 TooManyItems', () => person({ tags: many(51, 'a') })],
  [
    'a body full of empty rows',
    '400 TooManyItems',
    () => admin.post('~/participants/addParticipantToStudy', many(340_000, {})),
  ],
  [
    'a body of 500,000 wrong values',
    '400 TooManyItems',
    () => admin.post(`~/study/${me.orgId}/visits`, many(25, planned('A', 1, 0, { tags: many(20_000, 0) }))),
  ],
  ['a body of unknown fields', '400 FieldUnknown', () => person(Object.fromEntries(many(90_000, 0).entries()))],
  ['a form of empty questions', '400 FormPropertyInvalid', () => form(many(300_000, {}))],
  ['a form of missing choices', '400 FormPropertyInvalid', () => form(many(290, dropdown({})))],
  ['a form of blank choices', '400 FormPropertyInvalid', () => form(many(290, dropdown('')))],
  ['a large page', '400 NumberTooLarge', () => admin.get('~/participants?size=1001')],
  [
    'a long key',
    '400 IdempotencyKeyInvalid',
    () => admin.put('~/draft?name=a', {}, { 'idempotency-key': 'k'.repeat(201) }),
  ],
  ['a large CSV file', '413 FileTooLarge', () => people('a'.repeat(5 * MB))],
  ['many rows', '422 ImportTooManyRows', () => people('Ann,Roy,1980-01-01\n'.repeat(99_000))],
  ['many lines', '422 ImportTooManyLines', () => people('a\n'.repeat(2 * MB))],
  ['many columns', '422 ImportTooManyColumns', () => people('a,'.repeat(2 * MB))],
  ['many short cells', '422 ImportTooManyRows', () => people(`${'a,'.repeat(400)}a\n`.repeat(6000))],
  ['a zip that expands', '413 FileTooLarge', () => upload('~/condition-codes', zip, 'codes.zip')],
  [
    'a zip that understates its size',
    '413 FileTooLarge',
    () => upload('~/condition-codes', withStatedSize(9), 'codes.zip'),
  ],
  [
    'a code list of many lines',
    '400 CodesTooMany',
    () => upload('~/condition-codes', 'a\n'.repeat(19 * MB), 'codes.txt'),
  ],
  [
    'a deep form file',
    '422 FileTooManyValues',
    () => upload('~/forms/import', `{"pages":${'['.repeat(2 * MB)}${']'.repeat(2 * MB)}}`, 'a.json'),
  ],
  [
    'a form file of empty questions',
    '422 FileTooManyValues',
    () => upload('~/forms/import', `{"elements":[${'{},'.repeat(1.5 * MB)}{}]}`, 'a.json'),
  ],
  [
    'a form file of as many empty questions as a file may hold',
    '422 FormTooManyQuestions',
    () => upload('~/forms/import', `{"elements":[${'{},'.repeat(499_000)}{}]}`, 'a.json'),
  ],
  [
    'a registry file nested as deep as a file may be',
    '400 RegistryFileNotRecord',
    () => upload('~/registry/studies', `${'['.repeat(999_000)}${']'.repeat(999_000)}`, 'a.json'),
  ],
  [
    'a registry file of empty studies',
    '400 FileTooManyValues',
    () => upload('~/registry/studies', `[${'{},'.repeat(3 * MB)}{}]`, 'a.json'),
  ],
])('%s is refused with %s', async (_, refusal, call) => {
  const { status, body } = await call();
  expect(`${status} ${body?.errors?.[0].code ?? body?.code}`).toBe(refusal);
});

/** Writes without stating a length, until the server answers. */
async function uploadWithoutEnd(path: string, opening: string) {
  const request = http.request(`${server.url}/api/org/${me.orgId}${path}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'multipart/form-data; boundary=b' },
  });
  const answered = once(request, 'response');
  const chunk = Buffer.alloc(MB, 'a');
  request.write(`--b\r\ncontent-disposition: form-data; ${opening}\r\n\r\n`);
  let response;
  for (let sent = 0; !response; sent++) {
    if (sent > 100) throw new Error('The server went on reading.');
    request.write(chunk);
    [response] = await Promise.race([answered, once(request, 'drain')]);
  }
  const body: any = await json(response);
  request.destroy();
  return body.code;
}

test('a file or a field that never ends is cut off', async () => {
  expect(await uploadWithoutEnd('/participants/import', 'name="file"; filename="a.csv"')).toBe('FileTooLarge');
  expect(await uploadWithoutEnd('/participants/import', 'name="other"; filename="a.csv"')).toBe('FileTooLarge');
  expect(await uploadWithoutEnd('/participants/import', 'name="mapping"')).toBe('FileTooLarge');
});

test('every upload is refused by its stated length, before any of it is sent', async () => {
  // A streamed upload looks for its study or item first, and these ids name none.
  const uploads = routes
    .map(({ endpoint }) => endpoint)
    .filter(({ upload, path }) => upload && !(upload.isStreamed && /:orgId.*:/.test(path)));
  expect(uploads.length).toBeGreaterThan(10);
  for (const { name, method, path, upload } of uploads) {
    const request = http.request(`${server.url}/api${path.replace(/:\w+/g, me.orgId)}`, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'multipart/form-data; boundary=b',
        'content-length': upload!.maxBytes + 2 * MB,
      },
    });
    request.flushHeaders();
    const [response] = await once(request, 'response');
    expect(await json(response), name).toMatchObject({ status: 413, params: { megabytes: upload!.maxBytes / MB } });
    request.destroy();
  }
});

async function converse(path: string, ...messages: string[]) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/api${path}`);
  let said = '';
  socket.on('message', (data: Buffer) => (said += data.toString()));
  await once(socket, 'open');
  for (const message of messages) socket.send(message);
  await once(socket, 'close');
  return said;
}

test('a socket takes only so large a message, so long a frame and so many subscriptions', async () => {
  const stomp = (...messages: string[]) => converse('/websockets/stomp', ...messages);
  const channel = `channels/org/${me.orgId}/user/${me.userId}/notifications/count`;
  const subscriptions = Array.from(
    { length: 21 },
    (_, id) => `SUBSCRIBE\nid:${id}\ndestination:${channel}\nreceipt:${id}\n\n\0`,
  );
  expect(await stomp('a'.repeat(20 * 1024 + 1))).toBe('');
  expect(await converse('/meeting/socket', 'a'.repeat(20 * 1024 + 1))).toBe('');
  expect(await stomp('a'.repeat(15_000), 'a'.repeat(15_000))).toContain('StompFrameTooLarge');
  expect(await stomp(`CONNECT\naccept-version:1.2\nAuthorization:Bearer ${token}\n\n\0`, ...subscriptions)).toMatch(
    /receipt-id:19\n.*at most 20 subscriptions/s,
  );
});

test('one address may make only so many public calls', async () => {
  const replies = await Promise.all(Array.from({ length: 21 }, () => send(`${server.url}/api/p/enter`, 'POST', {})));
  const limited = replies.filter(({ status }) => status === 429);
  expect(limited.map(({ body }) => body.code)).toEqual(['RateLimited']);
  expect(Number(limited[0]!.headers.get('retry-after'))).toBeGreaterThan(0);
});
