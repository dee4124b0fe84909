import fs from 'node:fs/promises';
import path from 'node:path';
import { MAX_CODES_MEGABYTES } from '#contract/conditions.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import { loadCodes } from '../features/conditions/load.ts';
import { Problem } from '../platform/http/problem.ts';
import { OperatorError } from '../platform/operator-error.ts';
import type { Storage } from '../platform/platform.ts';

export async function loadCodesFile({ database }: Storage, file: string): Promise<string> {
  try {
    const { size } = await fs.stat(file);
    if (size > MAX_CODES_MEGABYTES * MEGABYTE)
      throw new Problem(413, 'FileTooLarge', { megabytes: MAX_CODES_MEGABYTES });
    const bytes = await fs.readFile(file);
    const count = await database.transaction(({ sql }) => loadCodes(sql, { name: path.basename(file), bytes }));
    return `Loaded ${count} codes and categories from ${path.basename(file)}.`;
  } catch (error) {
    if (error instanceof Problem) throw new OperatorError(`${file}: ${error.body.detail}`);
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall
      ? new OperatorError(`Cannot read ${file}: ${code === 'ENOENT' ? 'there is no such file' : code}.`)
      : error;
  }
}
