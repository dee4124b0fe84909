import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { sql as raw } from 'kysely';
import { MAX_CODES_MEGABYTES } from '#contract/conditions.ts';
import { readCodes } from '#domain/conditions/read-codes.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { expectNewCodes } from './official-index.ts';

/** The order file first: it has the categories too. A release also holds addenda, and a Mac adds "._" twins. */
const WANTED = [/(^|\/)icd10cm[_-]order[_-][^/]*\.txt$/i, /(^|\/)icd10cm[_-]codes[_-][^/]*\.txt$/i];
/** A step can expand a thousandfold. */
const STEP_BYTES = 8192;

/** In steps, because the size that a zip states for an entry may be false. */
function extract(zip: Uint8Array, name: string): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let failure: Error | null = null;
  const reader = new Unzip((entry) => {
    if (entry.name !== name || chunks.length > 0) return;
    entry.ondata = (error, chunk) => {
      failure ??= error;
      if (error) return;
      chunks.push(chunk);
      size += chunk.length;
    };
    entry.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP_BYTES) {
    reader.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
    if (failure) throw new Problem(400, 'FileDamaged');
    if (size > MAX_CODES_MEGABYTES * MEGABYTE)
      throw new Problem(413, 'FileTooLarge', { megabytes: MAX_CODES_MEGABYTES });
  }
  return Buffer.concat(chunks);
}

function listInZip(zip: Uint8Array): Uint8Array | undefined {
  const names: string[] = [];
  unzipSync(zip, {
    filter: ({ name }) => {
      if (!/addenda/i.test(name)) names.push(name);
      return false;
    },
  });
  const [list] = WANTED.flatMap((wanted) => names.filter((name) => wanted.test(name)));
  return list === undefined ? undefined : extract(zip, list);
}

function listIn(bytes: Buffer): Uint8Array {
  if (bytes.length === 0) throw new Problem(400, 'UploadEmpty');
  if (bytes.toString('latin1', 0, 2) !== 'PK') return bytes;
  let list: Uint8Array | undefined;
  try {
    list = listInZip(bytes);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(400, 'FileDamaged');
  }
  if (!list) throw new Problem(400, 'CodesFileUnreadable');
  return list;
}

/** Gives how many codes and categories the file holds. */
export async function loadCodes(sql: Sql, { name, bytes }: { name: string; bytes: Buffer }): Promise<number> {
  const { value: codes, fault } = readCodes(listIn(bytes));
  if (fault) throw new Problem(400, fault.code, fault.params);
  await raw`select load_condition_codes(${name}, ${JSON.stringify(Object.fromEntries(codes))})`.execute(sql);
  expectNewCodes();
  return codes.size;
}
