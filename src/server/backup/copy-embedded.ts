import { constants } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { sql as raw } from 'kysely';
import type { Database } from '../platform/database/database.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { causeOf } from '../platform/file-fault.ts';

const COPY_NAME = /^backup-copy-(\d+)$/;
const LOG_SEGMENT = /^[0-9A-F]{24}$/;

export const removeCopy = (copy: string): Promise<void> => fs.rm(copy, { recursive: true, force: true });

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

async function removeAbandonedCopies(dataDir: string): Promise<void> {
  for (const name of await fs.readdir(dataDir)) {
    const pid = COPY_NAME.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) await removeCopy(path.join(dataDir, name));
  }
}

async function copyFolder(from: string, to: string, isNeeded: (name: string) => boolean): Promise<void> {
  await fs.mkdir(to, { mode: 0o700 });
  const copies = (await fs.readdir(from, { withFileTypes: true }))
    .filter(({ name }) => isNeeded(name))
    .map((entry) => {
      const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
      return entry.isDirectory()
        ? copyFolder(source, target, isNeeded)
        : fs.copyFile(source, target, constants.COPYFILE_FICLONE);
    });
  // After a failure the folder is removed, so no copy may still be under way.
  await Promise.allSettled(copies);
  await Promise.all(copies);
}

/**
 * Reading every row would hold the only connection for minutes. Copying the folder holds it for moments, and the command
 * (process `readerPid`) then reads the copy at leisure. Nothing else writes: the embedded database has no background work.
 */
export async function copyEmbedded(
  database: Database,
  directory: string,
  readerPid: number,
): Promise<{ copy: string; pausedMs: number }> {
  const dataDir = path.dirname(directory);
  const copy = path.join(dataDir, `backup-copy-${readerPid}`);
  await removeAbandonedCopies(dataDir);
  await removeCopy(copy);
  try {
    return await database.transaction(async ({ sql }) => {
      const start = performance.now();
      await raw`checkpoint`.execute(sql);
      const { rows } = await raw<{ first: string; last: string }>`
        select redo_wal_file as first, pg_walfile_name(pg_current_wal_insert_lsn()) as last from pg_control_checkpoint()`.execute(
        sql,
      );
      const [{ first, last }] = rows as [{ first: string; last: string }];
      await copyFolder(directory, copy, (name) => !LOG_SEGMENT.test(name) || (name >= first && name <= last));
      return { copy, pausedMs: performance.now() - start };
    });
  } catch (error) {
    await removeCopy(copy);
    throw new OperatorError(`Cannot make a working copy of the database in ${dataDir}: ${causeOf(error)}.`);
  }
}
