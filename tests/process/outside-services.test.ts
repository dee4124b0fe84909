import fs from 'node:fs';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { trialhead } from '../../scripts/support/cli.ts';
import { fileForm, send, succeeded } from '../support/http.ts';
import { startOutsideServices } from '../support/outside-services.ts';
import { PNG } from '../support/sample-files.ts';
import { createTenantOn, type Tenant } from '../support/tenant.ts';
import { startTestServer } from '../support/test-server.ts';

let outside: Awaited<ReturnType<typeof startOutsideServices>>;
let server: Awaited<ReturnType<typeof startTestServer>>;
let first: Tenant;

beforeAll(async () => {
  outside = await startOutsideServices();
  server = await startTestServer({
    SMTP_URL: '',
    LLM_URL: `${outside.url}/model/`,
    LLM_MODEL: 'small',
    LLM_API_KEY: 'key',
    LOG_LEVEL: 'silent',
  });
  first = await createTenantOn(server.address);
});
afterAll(async () => {
  await server.stop();
  outside.stop();
});

const command = (...words: string[]) => trialhead([...words, '--data-dir', server.dataDir]);

test('without a mail server a message waits, masked, until an operator reveals it on the record', async () => {
  const email = 'waiting@example.org';
  await succeeded(
    first.admin.post('~/admin/user', { email, firstName: 'Wei', lastName: 'Ting', roleId: first.roleIds.Recruiter }),
  );
  const { content, canSend } = await succeeded(first.admin.get('~/outbox?search=WAITING'));
  expect([canSend, content]).toMatchObject([
    false,
    [{ status: 'outbox', hasHiddenLink: true, text: expect.not.stringContaining('http') }],
  ]);
  expect((await first.admin.post(`~/outbox/${content[0].messageId}/send`)).body.code).toBe('MailNotConfigured');

  for (const which of [content[0].messageId, 'Waiting@example.org'])
    expect(await command('outbox', 'reveal', which)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`${server.address.url}/crm/`),
    });
  expect(
    await first.sql("select from audit_events where operation = 'revealMail' and org_id = current_org()"),
  ).toHaveLength(2);
  expect(await command('outbox', 'reveal', 'nobody@example.org')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no unsent message'),
  });
});

test('a configured language model writes the draft, and its failures are named', async () => {
  const rewrite = async (word: string) => {
    const study = `~/study/${first.studyId}`;
    const { version } = await succeeded(first.admin.get(study));
    await succeeded(first.admin.patch(study, { version, description: word.padEnd(120, '!') }));
    return first.admin.get(`${study}/ai/llm/study-description/translate`);
  };
  expect((await rewrite('asthma')).data).toMatchObject({ source: 'model', text: 'small read 120 letters.' });
  expect((await rewrite('refuse')).body).toMatchObject({ code: 'LanguageModelRefused', params: { status: 401 } });
  expect((await rewrite('mumble')).body.code).toBe('LanguageModelUnavailable');
});

test('codes load from a zip by command and from an upload, and are searched at once', async () => {
  const search = async (term: string) =>
    (await send(`${server.address.url}/api/public/conditions/search?term=${term}`)).data;
  expect(await search('typhoid')).toEqual([]);
  const zip = path.join(server.dataDir, 'release.zip');
  const inZip = {
    'x/icd10cm_codes_addenda_2026.txt': strToU8('Add: A00 no'),
    'x/icd10cm_codes_2026.txt': strToU8('A0100   Typhoid fever\r\n'),
  };
  fs.writeFileSync(zip, zipSync(inZip));
  expect(await command('codes', 'load', zip)).toMatchObject({
    code: 0,
    stdout: 'Loaded 1 codes and categories from release.zip.\n',
  });
  expect(await search('typhoid')).toEqual([
    { id: 'A01.00', friendlyName: 'Typhoid fever', icdTenCodes: [{ code: 'A01.00' }] },
  ]);
  expect((await command('codes', 'load', `${zip}x`)).stderr).toContain('there is no such file');

  const upload = (tenant: Tenant, content: string | Uint8Array) =>
    tenant.admin.post('~/condition-codes', fileForm(content, 'codes.txt'));
  expect((await upload(await createTenantOn(server.address), 'A0101   Wrong')).body.code).toBe(
    'CodesSharedByOrganisations',
  );
  expect((await upload(first, fs.readFileSync(zip).subarray(0, 60))).body.code).toBe('FileDamaged');
  expect((await upload(first, 'A0101   Typhoid meningitis')).data).toEqual({ count: 1 });
  expect(await search('typhoid')).toHaveLength(2);
  expect((await succeeded(first.admin.get('~/condition-codes'))).loaded).toMatchObject({
    total: 2,
    fileName: 'codes.txt',
  });
});

test('the disk holds a file for each stored upload, and none for a refused or repeated one', async () => {
  const twice = { 'idempotency-key': 'logo' };
  const { fileId } = await succeeded(first.admin.post('~/file', fileForm(PNG, 'logo.png'), twice));
  await succeeded(first.admin.post('~/file', fileForm(PNG, 'logo.png'), twice));
  expect((await first.admin.post('~/file', fileForm('text', 'logo.png'))).status).toBe(415);
  expect((await first.recruiter.post('~/file', fileForm(PNG, 'logo.png'))).status).toBe(403);
  const onDisk = fs.readdirSync(path.join(server.dataDir, 'files'), { recursive: true, withFileTypes: true });
  expect(onDisk.filter((entry) => entry.isFile()).map(({ name }) => name)).toEqual([fileId]);
});
