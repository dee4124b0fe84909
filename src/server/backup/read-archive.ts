import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { migrations } from '../migrations/index.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { decrypt, ENCRYPTED_START, WrongPassphrase, type Bytes } from './encryption.ts';
import { causeOf } from '../platform/file-fault.ts';
import {
  Checksum,
  endSchema,
  ENTRY,
  FORMAT,
  manifestSchema,
  MAX_ENTRY_BYTES,
  type Manifest,
  type Summary,
} from './format.ts';

const GZIP_START = '\x1f\x8b';
const NAMES = [
  ['rows', /^tables\/([^/]+)\/\d+\.jsonl$/],
  ['jobs', /^jobs\/(\d+)\.jsonl$/],
  ['key', /^keys\/(\w[\w.-]*)$/],
  ['file', /^files\/([0-9a-f-]{36})$/],
] as const;

export interface Source {
  file: string;
  passphrase: string | undefined;
}

export type Entry =
  | { kind: 'manifest'; manifest: Manifest }
  | { kind: 'rows' | 'jobs' | 'key'; name: string; text: string }
  | { kind: 'file'; name: string; content: AsyncIterable<Buffer> }
  | { kind: 'end'; summary: Summary };

const notABackup = (file: string): OperatorError => new OperatorError(`${file} is not a Trialhead backup.`);

function firstBytes(file: string): string {
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile())
      throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a file, and a backup is read twice');
    const start = Buffer.alloc(ENCRYPTED_START.length);
    const descriptor = fs.openSync(file, 'r');
    const length = fs.readSync(descriptor, start);
    fs.closeSync(descriptor);
    return start.toString('latin1', 0, length);
  } catch (error) {
    throw new OperatorError(`Cannot read ${file}: ${causeOf(error)}.`);
  }
}

/** Copying can unzip a file on its way, as Safari does, so a bare tar is read too. */
function layersOf({ file, passphrase }: Source): { key?: string; isZipped: boolean } {
  const start = firstBytes(file);
  if (start === '') throw new OperatorError(`${file} is empty.`);
  if (start.startsWith(GZIP_START)) return { isZipped: true };
  if (start === ENTRY.manifest.slice(0, ENCRYPTED_START.length)) return { isZipped: false };
  if (start !== ENCRYPTED_START) throw notABackup(file);
  if (!passphrase) throw new OperatorError(`${file} is encrypted. Set BACKUP_PASSPHRASE to its passphrase.`);
  return { key: passphrase, isZipped: true };
}

function parseManifest(file: string, json: string): Manifest {
  const given = JSON.parse(json) as Partial<Manifest>;
  const newer = (sign: string): OperatorError =>
    new OperatorError(`${file} was written by a newer release (${given.release}, with ${sign}). Upgrade Trialhead.`);
  if (Number(given.format) > FORMAT) throw newer(`format ${given.format}`);
  const manifest = manifestSchema.parse(given);
  const unknown = manifest.migrations.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown) throw newer(`migration ${unknown}`);
  return manifest;
}

function explain(file: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  if (error instanceof WrongPassphrase) return new OperatorError(`BACKUP_PASSPHRASE is not the passphrase of ${file}.`);
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall) return new OperatorError(`Cannot read ${file}: ${causeOf(error)}.`);
  if (code === 'Z_BUF_ERROR' || message === 'Unexpected end of data')
    return new OperatorError(`${file} is truncated: it ends before the backup does. Copy it again.`);
  return new OperatorError(`${file} is damaged or truncated: it does not match its checksums. Use another copy.`);
}

/** Read to its end even when the taker stops early, because the checksum covers it all. */
async function* offerFile(name: string, content: AsyncGenerator<Buffer>): AsyncGenerator<Entry> {
  yield { kind: 'file', name, content: { [Symbol.asyncIterator]: () => ({ next: () => content.next() }) } };
  while (!(await content.next()).done);
}

/** The last entry, `end`, comes only after the whole file has been read and has matched its checksum. */
export async function* readArchive(source: Source): AsyncGenerator<Entry> {
  const { file } = source;
  const { key, isZipped } = layersOf(source);
  const tar = extract();
  const feeding = pipeline([
    fs.createReadStream(file),
    ...(key ? [(bytes: Bytes) => decrypt(bytes, key)] : []),
    ...(isZipped ? [createGunzip({ chunkSize: 65_536 })] : []),
    tar,
  ] as unknown as NodeJS.ReadWriteStream[]);
  feeding.catch(() => {});
  const checksum = new Checksum();
  let hasBegun = false;
  let summary: Summary | undefined;
  try {
    for await (const entry of tar) {
      const { name, size } = entry.header;
      const bytes = entry as unknown as AsyncIterable<Buffer>;
      if (!hasBegun && name !== ENTRY.manifest) throw notABackup(file);
      const [kind, pattern] = NAMES.find(([, candidate]) => candidate.test(name)) ?? [];
      const subject = pattern?.exec(name)?.[1] ?? '';
      if (summary || (kind !== 'file' && size > MAX_ENTRY_BYTES)) throw new Error('An entry is out of place.');
      if (!hasBegun) {
        hasBegun = true;
        yield { kind: 'manifest', manifest: parseManifest(file, await text(checksum.pass(name, size, bytes))) };
      } else if (kind === 'file') yield* offerFile(subject, checksum.pass(name, size, bytes));
      else if (kind) yield { kind, name: subject, text: await text(checksum.pass(name, size, bytes)) };
      else if (name === ENTRY.end) {
        const { sha256, ...rest } = endSchema.parse(JSON.parse(await text(bytes)));
        if (sha256 !== checksum.digest()) throw new Error('The checksum differs.');
        summary = rest;
      } else throw new Error('An entry is unknown.');
    }
    await feeding;
    if (!summary) throw new Error('Unexpected end of data');
  } catch (error) {
    throw !hasBegun && (error as Error).message.startsWith('Invalid tar header')
      ? notABackup(file)
      : explain(file, error);
  } finally {
    tar.destroy();
  }
  yield { kind: 'end', summary };
}
