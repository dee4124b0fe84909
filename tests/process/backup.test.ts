import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Database } from '#server/platform/database/database.ts';
import { serve, trialhead, type Served } from '../../scripts/support/cli.ts';
import { startPostgres, type TemporaryPostgres } from '../../scripts/support/postgres.ts';
import { startSeaweed } from '../../scripts/support/seaweed.ts';
import { KEPT, releasedBackups } from '../fixtures/backups.ts';
import { archiveOf, unpack } from '../support/archives.ts';
import { scriptClient, temporaryFolder } from '../support/demo-server.ts';
import { apiClient, send, succeeded } from '../support/http.ts';
import { providerClient } from '../support/provider-client.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

type Place = { DATA_DIR: string; DATABASE_URL?: string };

const root = temporaryFolder();
const at = (name: string) => path.join(root, name);
const newest = releasedBackups().at(-1)!;
const embedded: Place = { DATA_DIR: at('embedded') };
const PASSPHRASE = { BACKUP_PASSPHRASE: 'correct horse é' };
const INTACT = { code: 0, stdout: expect.stringContaining('The audit trail is intact') };

let postgres: TemporaryPostgres;
let smtp: Awaited<ReturnType<typeof startSmtpServer>>;
let server: Served;

beforeAll(async () => {
  [postgres, smtp] = await Promise.all([startPostgres(), startSmtpServer()]);
});
afterAll(async () => {
  await server?.stop();
  smtp.stop();
  postgres.stop();
  fs.rmSync(root, { recursive: true });
});

async function query(place: Place, ...statements: string[]): Promise<any[][]> {
  const database = await (place.DATABASE_URL
    ? Database.postgres(place.DATABASE_URL)
    : Database.embedded(path.join(place.DATA_DIR, 'database')));
  const answers = [];
  for (const statement of statements) answers.push((await database.execute(statement)).rows);
  await database.close();
  return answers;
}

async function onPostgres(name: string): Promise<Required<Place>> {
  await query({ DATA_DIR: '', DATABASE_URL: postgres.url }, `create database ${name}`);
  return { DATA_DIR: at(name), DATABASE_URL: postgres.url.replace(/\w+$/, name) };
}

/** Every row of every table, generated columns included, then the sequences, and the names of all that guards them. */
const fingerprint = (place: Place) =>
  query(
    place,
    "set timezone = 'UTC'",
    `select tablename, (xpath('//digest/text()', query_to_xml(format(
      'select md5(string_agg(md5(t::text), null order by md5(t::text))) digest from %I t', tablename), false, false, '')))[1]::text
    from pg_tables where schemaname = 'public' order by 1`,
    "select sequencename, last_value from pg_sequences where schemaname = 'public' order by 1",
  );
const guards = (place: Place) =>
  query(
    place,
    "select conname, pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace order by 1, 2",
    "select indexdef from pg_indexes where schemaname = 'public' order by 1",
    'select tgrelid::regclass::text, tgname, tgenabled from pg_trigger where not tgisinternal order by 1, 2',
  );

const storedFiles = ({ DATA_DIR }: Place) =>
  fs
    .readdirSync(DATA_DIR, { recursive: true, encoding: 'utf8' })
    .filter((name) => /^files.+[\w-]{36}$/.test(name))
    .sort();

async function keptRecord(admin: ReturnType<typeof apiClient>) {
  const { content } = await succeeded(admin.get(`~/participants?search=${KEPT.person.email}`));
  const record = `~/participant/${content[0].participantId}`;
  const [attachment] = (await succeeded(admin.get(`${record}/attachments`))).content;
  const { url } = await succeeded(admin.get(`${record}/attachment/${attachment.attachmentId}/sas`));
  return { person: content[0], attachment, link: url as string };
}

test.each(releasedBackups())('%s opens whole: records, history, files, passwords and unsent mail', async (file) => {
  await server?.stop();
  const place = file === newest ? embedded : await onPostgres(`release_${path.basename(file).replaceAll(/\W/g, '_')}`);
  expect(await trialhead(['restore', file], place)).toMatchObject({ code: 0, stderr: '' });
  server = await serve([], { ...place, SMTP_URL: smtp.url });
  const admin = await scriptClient(server.url, place.DATA_DIR);

  const { person, attachment, link } = await keptRecord(admin);
  expect(person).toMatchObject({ firstName: 'Zoë', lastName: "O'Quennell-Bélanger", dob: '1964-02-29', version: 2 });
  expect([attachment.fileName, (await send(link)).text]).toEqual([KEPT.fileName, KEPT.fileText]);
  const history = await succeeded(admin.get(`~/activity/history?participantId=${person.participantId}&size=50`));
  expect(history.content.filter(({ action }: any) => action === 'update').map(({ changes }: any) => changes)).toEqual([
    [{ field: 'firstName', before: 'Zoe', after: 'Zoë' }],
  ]);
  expect((await succeeded(admin.get('~/participants'))).totalElements).toBe(92);
  expect((await providerClient(server.url).submit('coordinator@demo.test', 'Demo-pass1!')).code).toBeTruthy();
  await expect
    .poll(() => smtp.take(KEPT.invited.email)?.text, { timeout: 20_000 })
    .toMatch(/http:\/\/localhost:\d+\/crm\/\S{20}/);
  expect(await trialhead(['audit', 'verify'], place)).toMatchObject(INTACT);
});

test('an encrypted backup of a busy embedded server is one moment of it, and serves from PostgreSQL', async () => {
  const admin = await scriptClient(server.url, embedded.DATA_DIR);
  const { link } = await keptRecord(admin);
  let added = 0;
  const add = async (client: ReturnType<typeof apiClient>) => {
    await succeeded(
      client.post('~/participants/addParticipant', {
        ...KEPT.person,
        email: `busy-${added}@example.org`,
        lastName: 'Busy',
      }),
    );
    added += 1;
  };
  await add(admin);
  const saving = trialhead(['backup', at('busy')], { ...embedded, ...PASSPHRASE });
  while (!(await Promise.race([saving, new Promise((resolve) => setTimeout(resolve, 50))]))) await add(admin);
  expect(await saving).toEqual({
    code: 0,
    stderr: '',
    stdout: expect.stringMatching(/encrypted\. The server paused for [\d.]+ s/),
  });
  expect(fs.readFileSync(at('busy'), 'latin1')).toMatch(/^age-encryption.org\/v1\n-> scrypt/);
  if (process.platform !== 'win32') expect(fs.statSync(at('busy')).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(embedded.DATA_DIR).sort()).toEqual(['database', 'files', 'keys', 'owner']);
  expect((await trialhead(['restore', newest], embedded)).stderr).toContain('is in use by a running server');
  await server.stop();

  const moved = await onPostgres('moved');
  expect(await trialhead(['restore', at('busy')], { ...moved, ...PASSPHRASE })).toMatchObject({ code: 0 });
  const [people, audited, backups] = await query(
    moved,
    "select id from participants where last_name = 'Busy' order by 1",
    "select record_id id from audit_events where action = 'create' and new_values ->> 'last_name' = 'Busy' order by 1",
    "select details from audit_events where action = 'backup' order by id desc limit 1",
  );
  expect(people).toEqual(audited);
  expect(people!.length).toBeGreaterThan(0);
  expect(people!.length).toBeLessThan(added);
  expect(backups).toEqual([{ details: { fileName: 'busy', isEncrypted: true } }]);

  server = await serve([], moved);
  expect((await send(link.replace(new URL(link).origin, server.url))).text).toBe(KEPT.fileText);
  await add(apiClient(server.url, admin.orgId, admin.token));
  // The command is told only the folder, and the server supplies the rest.
  const { DATA_DIR } = moved;
  expect(await trialhead(['audit', 'verify'], { DATA_DIR })).toMatchObject(INTACT);
  const [lost] = storedFiles(moved);
  fs.rmSync(path.join(DATA_DIR, lost!));
  const fault = `The stored file ${path.basename(lost!)} was missing.`;
  expect(await trialhead(['backup', at('wanting')], { DATA_DIR })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(fault),
  });
  expect(await trialhead(['restore', '--check', at('wanting')])).toMatchObject({ code: 0, stderr: `${fault}\n` });
  await server.stop();
});

test('a refused or failed restore leaves nothing, and the next gives every table as it was', async () => {
  expect(await trialhead(['backup', at('stopped')], embedded)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('NOT encrypted'),
  });
  const target = await onPostgres('target');
  const refusal = async (file: string, place: Place = target) => {
    const { code, stderr } = await trialhead(['restore', file], place);
    return code === 1 && stderr;
  };
  const tables = "select from pg_tables where schemaname = 'public'";

  fs.writeFileSync(at('cut'), fs.readFileSync(at('stopped')).subarray(0, -100));
  expect(await refusal(at('cut'))).toContain('is truncated');
  expect([fs.existsSync(target.DATA_DIR), await query(target, tables)]).toEqual([false, [[]]]);

  // Its checksum is right, so it fails only once the rows and files are in.
  fs.writeFileSync(
    at('siteless'),
    await archiveOf((await unpack(at('stopped'))).filter(([name]) => !name.startsWith('tables/sites/'))),
  );
  expect(await refusal(at('siteless'))).toMatch(/^The restore failed: .*foreign key.*again\.\n$/);
  expect([storedFiles(target), await query(target, tables)]).toEqual([[], [[]]]);

  expect(await refusal(at('stopped'), { ...target, DATA_DIR: at('moved') })).toContain('already holds keys');
  expect(await trialhead(['restore', at('stopped')], target)).toMatchObject({ code: 0, stderr: '' });
  expect(await fingerprint(target)).toEqual(await fingerprint(embedded));
  expect(storedFiles(target)).toEqual(storedFiles(embedded));
  expect(await refusal(at('stopped'), { ...target, DATA_DIR: at('another') })).toContain('is not empty');

  const fresh = await onPostgres('fresh');
  expect((await trialhead(['backup', at('none')], { ...fresh, DATA_DIR: target.DATA_DIR })).stderr).toContain(
    'holds nothing',
  );
  expect(await trialhead(['audit', 'verify'], { ...fresh, DATA_DIR: target.DATA_DIR })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('holds nothing'),
  });
  expect(await query(fresh, tables)).toEqual([[]]);
  await (await serve(['--data-dir', fresh.DATA_DIR], { DATABASE_URL: fresh.DATABASE_URL })).stop();
  expect(await guards(target)).toEqual(await guards(fresh));

  await query(target, "insert into migrations (name) values ('999-later')");
  for (const command of [['backup', at('none')], ['serve']])
    expect(await trialhead(command, { ...target, PORT: '0' })).toMatchObject({
      code: 1,
      stderr: 'This database was written by a newer release (it has migration 999-later). Upgrade Trialhead.\n',
    });
});

test('files and keys go into a bucket, and any machine with the settings backs them up again', async () => {
  const storage = await startSeaweed();
  onTestFinished(storage.stop);
  const place = { ...(await onPostgres('with_bucket')), ...storage.settings };
  expect(await trialhead(['restore', at('stopped')], place)).toMatchObject({ code: 0, stderr: '' });
  expect(fs.readdirSync(place.DATA_DIR).filter((name) => name !== 'owner')).toEqual([]);
  expect((await trialhead(['restore', newest], place)).stderr).toContain('The bucket already holds keys');

  server = await serve([], place);
  expect((await send((await keptRecord(await scriptClient(server.url, place.DATA_DIR))).link)).text).toBe(
    KEPT.fileText,
  );
  const elsewhere = { ...place, DATA_DIR: at('elsewhere') };
  expect(await trialhead(['backup', at('from-bucket')], elsewhere)).toMatchObject({ code: 0 });
  expect(await trialhead(['audit', 'verify'], elsewhere)).toMatchObject(INTACT);
  const filesAndKeys = async (file: string) =>
    Object.fromEntries(
      (await unpack(file))
        .filter(([name]) => /^(files|keys)\/(?!audit-heads)/.test(name))
        .map(([name, content]) => [name, createHash('sha256').update(content).digest('hex')]),
    );
  expect(await filesAndKeys(at('from-bucket'))).toEqual(await filesAndKeys(at('stopped')));
});
