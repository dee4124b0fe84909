import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { pack } from 'tar-stream';
import { syncPath } from '../platform/data-folder/durable-file.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { encrypt, type Bytes } from './encryption.ts';
import { causeOf } from '../platform/file-fault.ts';
import { Checksum, ENTRY, MAX_ENTRY_BYTES, type Summary } from './format.ts';

/** Higher levels take twice the time to save a few percent. */
const GZIP_LEVEL = 3;

export interface ArchiveWriter {
  addText: (name: string, text: string) => Promise<void>;
  addStream: (name: string, size: number, content: Iterable<Buffer> | AsyncIterable<Buffer>) => Promise<void>;
}

export interface Destination {
  file: string;
  passphrase: string | undefined;
  signal?: AbortSignal;
}

const cannotWrite = (file: string, error: unknown): OperatorError =>
  new OperatorError(`Cannot write ${file}: ${causeOf(error)}.`);

/** Asked first, so that a mistyped path costs the server no pause. */
export function checkDestination(file: string): void {
  try {
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile() === false) throw new Error('it is not a file');
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

async function writeDraft(
  draft: string,
  { file, passphrase, signal }: Destination,
  fill: (archive: ArchiveWriter) => Promise<Summary>,
): Promise<Summary> {
  const tar = pack();
  const checksum = new Checksum();
  const addStream: ArchiveWriter['addStream'] = async (name, size, content) => {
    const entry = tar.entry({ name, size, mode: 0o600 }) as unknown as NodeJS.WritableStream;
    await pipeline(checksum.pass(name, size, content), entry);
  };
  const addText: ArchiveWriter['addText'] = (name, text) => {
    const bytes = Buffer.from(text);
    if (bytes.length > MAX_ENTRY_BYTES) throw new OperatorError(`${name} is too large for a backup.`);
    return addStream(name, bytes.length, [bytes]);
  };
  const addAll = async (): Promise<Summary> => {
    const summary = await fill({ addText, addStream });
    tar.entry({ name: ENTRY.end, mode: 0o600 }, JSON.stringify({ ...summary, sha256: checksum.digest() }));
    tar.finalize();
    return summary;
  };
  let failure: unknown;
  const stop = (error: unknown): undefined => {
    failure ??= error;
    tar.destroy(error as Error);
  };
  const output = fs
    .createWriteStream(draft, { flags: 'wx', mode: 0o600 })
    .on('error', (error) => stop(cannotWrite(file, error)));
  const [summary] = await Promise.all([
    addAll().catch(stop),
    pipeline(
      tar as unknown as Bytes,
      createGzip({ level: GZIP_LEVEL, chunkSize: 65_536 }),
      (source: Bytes) => (passphrase ? encrypt(source, passphrase) : source),
      output,
      { signal },
    ).catch(stop),
  ]);
  if (failure || !summary) throw failure;
  return summary;
}

/** The file appears only once it is whole and on the disk. Until then, an earlier one of that name is untouched. */
export async function writeArchive(
  destination: Destination,
  fill: (archive: ArchiveWriter) => Promise<Summary>,
): Promise<Summary> {
  const draft = `${destination.file}.${randomBytes(4).toString('hex')}.partial`;
  try {
    const summary = await writeDraft(draft, destination, fill);
    syncPath(draft);
    fs.renameSync(draft, destination.file);
    syncPath(path.dirname(draft));
    return summary;
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
