import fs from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { syncPath } from '../data-folder/durable-file.ts';
import { DurableFs, durableStartParams, type Watcher } from './durable-fs.ts';

const POSTGRES_MAJOR = '19';

function start(directory: string, watcher?: Watcher): Promise<PGlite> {
  return PGlite.create({
    fs: new DurableFs(directory, watcher),
    startParams: durableStartParams,
    extensions: { pg_trgm },
  });
}

/** Built beside its place and renamed, so that a crash never leaves half a database. */
async function create(directory: string): Promise<void> {
  const draft = `${directory}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await start(draft)).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) syncPath(path.join(draft, entry));
  syncPath(draft);
  fs.renameSync(draft, directory);
  syncPath(path.dirname(directory));
}

export async function openPglite(directory: string, watcher?: Watcher): Promise<PGlite> {
  if (!fs.existsSync(directory)) await create(directory);
  const versionFile = path.join(directory, 'PG_VERSION');
  if (!fs.existsSync(versionFile))
    throw new Error(`${directory} exists but holds no database (PG_VERSION is missing).`);
  const major = fs.readFileSync(versionFile, 'utf8').trim();
  if (major !== POSTGRES_MAJOR) {
    throw new Error(`${directory} was written by PostgreSQL ${major}; this release embeds ${POSTGRES_MAJOR}.`);
  }
  return start(directory, watcher);
}
