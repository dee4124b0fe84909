import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Encrypter } from 'age-encryption';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { verifyArchive } from '#server/backup/restore.ts';
import { writeArchive } from '#server/backup/write-archive.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { KEPT, releasedBackups } from '../fixtures/backups.ts';
import { archiveOf, closing, tarOf, type Entries } from '../support/archives.ts';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-test-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

const manifest = (fields = {}) =>
  JSON.stringify({
    format: 1,
    release: '9.0.0',
    createdAt: '2030-01-02T03:04:05.000Z',
    migrations: ['001-platform'],
    tables: [],
    sequences: [],
    ...fields,
  });
/** Does not compress, so that the archive spans several of the cipher's chunks. */
const NOISE = createHash('shake256', { outputLength: 150_000 }).digest();
const ENTRIES: Entries = [
  ['trialhead-backup.json', manifest()],
  ['tables/sites/1.jsonl', '["Halifax"]\n'],
  ['keys/audit.key', 'test'],
  ['files/00000000-0000-4000-8000-000000000000', NOISE],
];

function verify(bytes: Uint8Array | string, passphrase?: string) {
  const file = path.join(folder, 'given');
  fs.writeFileSync(file, bytes);
  return verifyArchive({ file, passphrase });
}

function encrypted(bytes: Uint8Array) {
  const encrypter = new Encrypter();
  encrypter.setPassphrase('right');
  encrypter.setScryptWorkFactor(2);
  return encrypter.encrypt(bytes);
}

const plain = await archiveOf(ENTRIES);
const bare = await tarOf([...ENTRIES, closing(ENTRIES)]);
const FORMS: [string, Uint8Array][] = [
  ['plain', plain],
  ['encrypted', await encrypted(plain)],
];

test.each([...FORMS, ['unzipped', bare] as const])('a whole archive is read: %s', async (_, bytes) => {
  expect(await verify(bytes, 'right')).toMatchObject({ keys: { 'audit.key': 'test' }, manifest: { release: '9.0.0' } });
});

test.each(FORMS)('wherever it is cut, it is refused: %s', async (_, bytes) => {
  const chunkEnds = [1, 2].map((chunks) => 165 + chunks * 65_552);
  const cut = async (length: number) => {
    await expect(verify(bytes.subarray(0, length), 'right')).rejects.toThrow('truncated');
  };
  const examples = [...chunkEnds, bytes.length - 1, bytes.length - 9, 30].map((length): [number] => [length]);
  await fc.assert(fc.asyncProperty(fc.integer({ min: 20, max: bytes.length - 1 }), cut), {
    seed: 1,
    numRuns: 40,
    examples,
  });
});

/** Deflate can say the same thing in several ways, such as by copying other zeros. */
function unzipsAsBefore(bytes: Buffer) {
  try {
    return gunzipSync(bytes).equals(gunzipSync(plain));
  } catch {
    return false;
  }
}

test.each(FORMS)('whichever byte is changed, it is refused: %s', async (_, bytes) => {
  // Bytes 3 to 9 of gzip's header mean nothing to the content.
  const place = fc.oneof(fc.integer({ min: 10, max: 600 }), fc.integer({ min: 10, max: bytes.length - 1 }));
  const change = async (position: number) => {
    const changed = Buffer.from(bytes);
    changed[position]! ^= 0x10;
    fc.pre(!unzipsAsBefore(changed));
    await expect(verify(changed, 'right')).rejects.toBeInstanceOf(OperatorError);
  };
  await fc.assert(fc.asyncProperty(place, change), { seed: 1, numRuns: 40, examples: [[bytes.length - 1]] });
});

test.each<[string, () => unknown, string]>([
  ['nothing', () => '', 'is empty'],
  ['a text file', () => 'first,last\n', 'is not a Trialhead backup'],
  ['a zipped text file', () => gzipSync('first,last\n'.repeat(200)), 'is not a Trialhead backup'],
  ['another tar', async () => gzipSync(await tarOf([['notes.txt', 'x']])), 'is not a Trialhead backup'],
  ['no closing entry', async () => gzipSync(await tarOf(ENTRIES)), 'is truncated'],
  ['an entry taken out', () => tarOf([...ENTRIES.toSpliced(1, 1), closing(ENTRIES)]), 'is damaged'],
  ['an entry after the last', () => tarOf([...ENTRIES, closing(ENTRIES), ['keys/extra', 'x']]), 'is damaged'],
  ['a name that leaves its folder', () => archiveOf([...ENTRIES, ['keys/../outside', 'x']]), 'is damaged'],
  ['text added at the end', () => Buffer.concat([plain, Buffer.from('\r\nmore')]), 'is damaged'],
  [
    'a later format',
    () => archiveOf([['trialhead-backup.json', '{"format":2,"release":"9.0.0"}']]),
    'newer release (9.0.0, with format 2)',
  ],
  [
    'a later migration',
    () => archiveOf([['trialhead-backup.json', manifest({ migrations: ['999-later'] })]]),
    'newer release (9.0.0, with migration 999-later)',
  ],
])('%s is named as the cause', async (_, make, cause) => {
  await expect(verify((await make()) as string)).rejects.toThrow(cause);
});

test('a missing or wrong passphrase, a missing file and a folder are each named', async () => {
  await expect(verify(await encrypted(plain))).rejects.toThrow('is encrypted. Set BACKUP_PASSPHRASE');
  await expect(verify(await encrypted(plain), 'wrong')).rejects.toThrow('BACKUP_PASSPHRASE is not the passphrase');
  await expect(verifyArchive({ file: path.join(folder, 'none'), passphrase: undefined })).rejects.toThrow(
    'no such file',
  );
  await expect(verifyArchive({ file: folder, passphrase: undefined })).rejects.toThrow('it is a folder');
});

test.each(['fails', 'is interrupted'])('a backup that %s leaves the earlier one, and nothing else', async (how) => {
  const place = fs.mkdtempSync(path.join(folder, 'out-'));
  const file = path.join(place, 'backup');
  fs.writeFileSync(file, 'earlier');
  const interruption = new AbortController();
  const writing = writeArchive({ file, passphrase: undefined, signal: interruption.signal }, async ({ addStream }) => {
    for (let count = 0; ; count += 1) {
      await addStream('noise', NOISE.length, [NOISE]);
      if (count === 3 && how === 'fails') throw new Error('lost the database');
      if (count === 3) interruption.abort();
    }
  });
  await expect(writing).rejects.toThrow(how === 'fails' ? 'lost the database' : /abort|destroyed|close/i);
  expect([fs.readdirSync(place), fs.readFileSync(file, 'utf8')]).toEqual([['backup'], 'earlier']);
});

test.each(releasedBackups())('%s holds only test keys', async (file) => {
  const { 'audit-heads.json': _, ...keys } = (await verifyArchive({ file, passphrase: undefined })).keys;
  expect(new Set(Object.values(keys))).toEqual(new Set([KEPT.key]));
});
