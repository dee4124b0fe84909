import { unzipSync } from 'fflate';
import { sql as raw } from 'kysely';
import { MAX_CODES_MEGABYTES } from '#contract/conditions.ts';
import { readCodes } from '#domain/conditions/read-codes.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { expectNewCodes } from './official-index.ts';

/** The order file first: it has the categories too. A release also holds addenda, and a Mac adds "._" twins. */
const WANTED = [/(^|\/)icd10cm[_-]order[_-][^/]*\.txt$/i, /(^|\/)icd10cm[_-]codes[_-][^/]*\.txt$/i];

function listInZip(zip: Uint8Array): Uint8Array | undefined {
  for (const wanted of WANTED) {
    let isTaken = false;
    const [list] = Object.values(
      unzipSync(zip, {
        filter: ({ name, originalSize }) => {
          if (isTaken || !wanted.test(name) || /addenda/i.test(name)) return false;
          if (originalSize > MAX_CODES_MEGABYTES * MEGABYTE)
            throw new Problem(413, 'FileTooLarge', { megabytes: MAX_CODES_MEGABYTES });
          return (isTaken = true);
        },
      }),
    );
    if (list) return list;
  }
  return undefined;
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
