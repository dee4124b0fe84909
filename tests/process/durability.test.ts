import fs from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { sql as raw } from 'kysely';
import { afterAll, expect, test, vi } from 'vitest';
import { localDisk } from '#server/adapters/files/local-disk.ts';
import { seedDemo } from '#server/demo/seed.ts';
import { provisionOrganisation } from '#server/features/organisation/provision.ts';
import { migrations } from '#server/migrations/index.ts';
import { Database } from '#server/platform/database/database.ts';
import { EmbeddedEngine } from '#server/platform/database/embedded-engine.ts';
import { maintainEmbedded } from '#server/platform/database/maintenance.ts';
import { migrate } from '#server/platform/database/migrate.ts';
import { openPglite } from '#server/platform/database/open-pglite.ts';
import { serve, trialhead } from '../../scripts/support/cli.ts';
import { headStart } from '../../scripts/support/prepared.ts';
import { scriptClient, temporaryFolder } from '../support/demo-server.ts';
import { succeeded } from '../support/http.ts';

const root = temporaryFolder();
afterAll(() => fs.rmSync(root, { recursive: true }));

test('kill -9 during writes loses nothing that was acknowledged, and the next server takes the folder over', async () => {
  const dataDir = headStart(path.join(root, 'killed'), 'empty');
  const acknowledged: string[] = [];
  for (const killAfter of [25, 70, 130]) {
    const server = await serve(['--demo', '--participants', '0', '--data-dir', dataDir]);
    const client = await scriptClient(server.url, dataDir);
    const writeUntilKilled = async () => {
      for (;;) {
        const person = { firstName: 'Kept', lastName: `Number ${acknowledged.length}`, dob: '1970-01-01' };
        const reply = await client.post('~/participants/addParticipant', person).catch(() => undefined);
        if (!reply) return;
        expect(reply.status).toBe(201);
        if (acknowledged.push(reply.data.participantId) === killAfter) void server.stop('SIGKILL');
      }
    };
    await Promise.all([1, 2, 3, 4].map(writeUntilKilled)).finally(() => server.stop('SIGKILL'));
  }
  const server = await serve(['--data-dir', dataDir]);
  try {
    const client = await scriptClient(server.url, dataDir);
    const stored = (await succeeded(client.get('~/participants?size=1000'))).content.map(
      (row: any) => row.participantId,
    );
    const audited = (await succeeded(client.get('~/activity/history?size=1000'))).content.filter(
      (row: any) => row.operation === 'addParticipant',
    );
    expect(acknowledged.length).toBeGreaterThanOrEqual(130);
    expect(stored).toEqual(expect.arrayContaining(acknowledged));
    expect(audited.map((row: any) => row.participantId).sort()).toEqual(stored.toSorted());
    expect((await trialhead(['audit', 'verify', '--data-dir', dataDir])).code).toBe(0);
  } finally {
    await server.stop();
  }
});

test('a file that a crash cut short is never stored, and is removed once nobody can still be sending it', async () => {
  const dataDir = path.join(root, 'uploads');
  const files = localDisk(dataDir);
  const onDisk = () =>
    fs.readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  await files.put('whole', Buffer.from('all'));
  const endless = new PassThrough();
  const cut = files.put('cut', endless);
  endless.write('half');
  await expect.poll(() => onDisk().length).toBe(2);
  await expect(files.open('cut')).rejects.toThrow('ENOENT');
  await localDisk(dataDir).removeAbandoned!();
  expect(onDisk()).toHaveLength(2);
  vi.setSystemTime(Date.now() + 3 * 3_600_000);
  await localDisk(dataDir).removeAbandoned!().finally(() => vi.useRealTimers());
  expect(onDisk().map(({ name }) => name)).toEqual(['whole']);
  endless.end();
  await expect(cut).rejects.toThrow('ENOENT');
});

const directory = path.join(root, 'database');

test('every commit reaches the disk', async () => {
  const database = await openPglite(directory);
  await database.exec('create table notes (n int)');
  const fsync = vi.spyOn(fs, 'fsyncSync');
  for (let n = 0; n < 20; n += 1) await database.query('insert into notes values ($1)', [n]);
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(20);
  fsync.mockRestore();
  await database.close();
});

test('a crashed worker fails its transaction whole, and the next one runs', async () => {
  const start = vi.spyOn(EmbeddedEngine.prototype, 'start');
  const database = await Database.embedded(directory);
  const worker = await start.mock.results[0]!.value;
  const interrupted = database.transaction(async ({ sql }) => {
    await raw`insert into notes values (100)`.execute(sql);
    await worker.terminate();
    await raw`insert into notes values (101)`.execute(sql);
  });
  await expect(interrupted).rejects.toThrow(/not queryable|stopped/);
  const { rows } = await database.transaction(({ sql }) => raw`select count(*), max(n) from notes`.execute(sql));
  expect(rows).toEqual([{ count: 20, max: 19 }]);
  start.mockRestore();
  await database.close();
});

test('the embedded database does not keep the rows that it has answered', async () => {
  const database = await Database.embedded(directory);
  const memoryAfterReading = async (megabytes: number) => {
    for (let n = 0; n < megabytes; n += 1)
      await database.execute("select repeat('x', 1e4::int) from generate_series(1, 100)");
    return process.memoryUsage.rss() / 1e6;
  };
  const warm = await memoryAfterReading(100);
  expect((await memoryAfterReading(400)) - warm).toBeLessThan(200);
  await database.close();
});

test('a commit on a full disk fails by name, and the database takes writes again once there is room', async () => {
  const marker = path.join(root, 'full');
  const server = await serve(['--data-dir', path.join(root, 'killed')], {
    NODE_OPTIONS: `--require ${JSON.stringify(path.resolve('scripts/faults/no-space.cjs'))}`,
    DISK_IS_FULL_WHILE: marker,
  });
  try {
    const client = await scriptClient(server.url, path.join(root, 'killed'));
    const add = (lastName: string) =>
      client.post('~/participants/addParticipant', { firstName: 'Crowded', lastName, dob: '1970-01-01' });
    fs.writeFileSync(marker, '');
    expect((await add('Refused')).body.code).toBe('DiskFull');
    fs.rmSync(marker);
    await expect.poll(async () => (await client.get('~/participants')).status, { timeout: 60_000 }).toBe(200);
    await succeeded(add('Kept'));
    const { content } = await succeeded(client.get('~/participants?search=Crowded'));
    expect(content.map(({ lastName }: any) => lastName)).toEqual(['Kept']);
  } finally {
    await server.stop();
  }
});

test('maintenance analyses a table that has grown, a newer release is refused, and so is a demo over real data', async () => {
  const database = await Database.embedded(directory);
  try {
    await database.execute('insert into notes select generate_series(1, 4980)');
    await maintainEmbedded(database);
    const { rows } = await database.transaction(({ sql }) =>
      raw`select reltuples from pg_class where relname = 'notes'`.execute(sql),
    );
    expect(rows).toEqual([{ reltuples: 5000 }]);

    await migrate(database, migrations);
    await expect(migrate(database, migrations.slice(0, -1))).rejects.toThrow('written by a newer release');

    await database.transaction(({ sql }) =>
      provisionOrganisation(sql, { name: 'Real', sites: [], studies: [], users: [] }),
    );
    await expect(seedDemo(database, localDisk(directory), 1)).rejects.toThrow('holds real data');
  } finally {
    await database.close();
  }
});

test('a folder from another PostgreSQL major is refused before it is opened', async () => {
  fs.writeFileSync(path.join(directory, 'PG_VERSION'), '16\n');
  await expect(Database.embedded(directory)).rejects.toThrow('was written by PostgreSQL 16');
});
