import fs from 'node:fs';
import { embeddedDirectory, openDatabase, openStores } from '../open-storage.ts';
import { askOwner, tryLockFolder } from '../platform/data-folder/folder-lock.ts';
import { ONE_MIGRATOR } from '../platform/database/migrate.ts';
import type { Sql } from '../platform/database/tables.ts';
import type { FileStore } from '../platform/file-store.ts';
import { OperatorError } from '../platform/operator-error.ts';
import type { Settings } from '../platform/settings.ts';
import { readKeys, type Keys } from './begin-backup.ts';
import { PORTABLE_SESSION, storedTables } from './catalogue.ts';
import { causeOf } from '../platform/file-fault.ts';
import type { Manifest, Summary } from './format.ts';
import { installQueue, startLoading } from './load-database.ts';
import { readArchive, type Source } from './read-archive.ts';

export interface Contents extends Summary {
  manifest: Manifest;
  keys: Keys;
}

/** Reads it all, and writes nothing. */
export async function verifyArchive(source: Source): Promise<Contents> {
  const keys: Keys = {};
  let manifest: Manifest | undefined;
  for await (const entry of readArchive(source)) {
    if (entry.kind === 'manifest') manifest = entry.manifest;
    if (entry.kind === 'key') keys[entry.name] = entry.text;
    if (entry.kind === 'end' && manifest) return { ...entry.summary, manifest, keys };
  }
  throw new Error('The archive had no end.');
}

const inUse = ({ DATA_DIR }: Settings): OperatorError =>
  new OperatorError(
    `${DATA_DIR} is in use by a running server or command. Restore needs an empty target: choose another --data-dir.`,
  );

async function requireEmpty(sql: Sql, { DATABASE_URL, DATA_DIR }: Settings): Promise<void> {
  if ((await storedTables(sql)).length === 0) return;
  throw new OperatorError(
    DATABASE_URL
      ? 'The database in DATABASE_URL is not empty. Restore needs a new one, on which no server has started.'
      : `${DATA_DIR} already holds a database. Restore needs an empty target: choose another --data-dir.`,
  );
}

async function isStored(files: FileStore, fileId: string): Promise<boolean> {
  try {
    (await files.open(fileId)).destroy();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
    throw error;
  }
}

type PutFile = (fileId: string, content: AsyncIterable<Buffer>) => Promise<void>;

async function load(sql: Sql, source: Source, { manifest }: Contents, putFile: PutFile): Promise<string[]> {
  const loader = await startLoading(sql, manifest);
  for await (const entry of readArchive(source)) {
    if (entry.kind === 'manifest' && entry.manifest.createdAt !== manifest.createdAt)
      throw new Error(`${source.file} was replaced meanwhile`);
    if (entry.kind === 'rows') await loader.addRows(entry.name, entry.text);
    if (entry.kind === 'jobs') await loader.addJobs(entry.text);
    if (entry.kind === 'file') await putFile(entry.name, entry.content);
  }
  await loader.finish();
  return loader.foreignTables;
}

/**
 * Files come first, then keys, then the database's one commit. So files without keys are a failed attempt's, and may be
 * replaced; with this backup's own keys they are whole; and with other keys they are someone else's.
 */
async function restoreInto(settings: Settings, source: Source, contents: Contents): Promise<string[]> {
  const { keys, files } = openStores(settings);
  const present = Object.entries(await readKeys(keys));
  if (present.some(([name, content]) => contents.keys[name] !== content)) {
    throw new OperatorError(
      settings.S3_BUCKET
        ? 'The bucket already holds keys. Restore needs an empty target: choose another S3_BUCKET or S3_PREFIX.'
        : `${settings.DATA_DIR} already holds keys. Restore needs an empty target: choose another --data-dir.`,
    );
  }
  const isNewEmbedded = !settings.DATABASE_URL && !fs.existsSync(embeddedDirectory(settings));
  const database = await openDatabase(settings);
  const written: string[] = [];
  let isUndoable = true;
  const putFile: PutFile = async (fileId, content) => {
    if (present.length > 0 && (await isStored(files, fileId))) return;
    written.push(fileId);
    await files.remove(fileId);
    await files.put(fileId, content);
  };
  try {
    await database.transaction(({ sql }) => requireEmpty(sql, settings));
    await installQueue(database);
    const foreignTables = await database.transaction(async ({ sql }) => {
      await requireEmpty(sql, settings);
      const leftOut = await load(sql, source, contents, putFile);
      // From here a failure may hide a commit that went through.
      isUndoable = false;
      for (const [name, content] of Object.entries(contents.keys)) await keys.write(name, content);
      return leftOut;
    }, `${PORTABLE_SESSION}; ${ONE_MIGRATOR}`);
    await database.close();
    return foreignTables;
  } catch (error) {
    await database.close().catch(() => {});
    if (isUndoable && isNewEmbedded) fs.rmSync(embeddedDirectory(settings), { recursive: true, force: true });
    try {
      if (isUndoable) for (const fileId of written) await files.remove(fileId);
    } catch {
      // The store itself has failed. The next attempt replaces what is left.
    }
    if (error instanceof OperatorError && written.length === 0) throw error;
    throw new OperatorError(`The restore failed: ${causeOf(error)}. Mend that, and run the same command again.`);
  }
}

export async function restore(settings: Settings, source: Source): Promise<Contents & { foreignTables: string[] }> {
  if (fs.existsSync(settings.DATA_DIR) && (await askOwner(settings.DATA_DIR, { ask: 'who' }))) throw inUse(settings);
  const contents = await verifyArchive(source);
  const lock = await tryLockFolder(settings.DATA_DIR, 'command');
  if (!lock) throw inUse(settings);
  return { ...contents, foreignTables: await restoreInto(settings, source, contents).finally(lock.release) };
}
