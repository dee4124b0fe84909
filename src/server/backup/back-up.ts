import { migrations } from '../migrations/index.ts';
import { openDatabase, openSecrets, openStores } from '../open-storage.ts';
import { Database } from '../platform/database/database.ts';
import { appliedMigrations, refuseNewer } from '../platform/database/migrate.ts';
import type { FileStore } from '../platform/file-store.ts';
import { OperatorError } from '../platform/operator-error.ts';
import type { Settings } from '../platform/settings.ts';
import { beginBackup, type BackupRequest, type Handover, type Keys } from './begin-backup.ts';
import { hasTable, PORTABLE_SESSION } from './catalogue.ts';
import { removeCopy } from './copy-embedded.ts';
import { dumpDatabase } from './dump-database.ts';
import { dumpFiles } from './dump-files.ts';
import type { Summary } from './format.ts';
import { writeArchive, type Destination } from './write-archive.ts';

const SNAPSHOT = `set transaction isolation level repeatable read, read only; ${PORTABLE_SESSION}`;

function save(database: Database, files: FileStore, keys: Keys, destination: Destination): Promise<Summary> {
  return writeArchive(destination, (archive) =>
    database.transaction(async ({ sql }) => {
      const rows = await dumpDatabase(sql, archive);
      for (const [name, content] of Object.entries(keys)) await archive.addText(`keys/${name}`, content);
      return { rows, ...(await dumpFiles(sql, files, archive)) };
    }, SNAPSHOT),
  );
}

/** Nothing is migrated, so that a backup made just before an upgrade is still the way back. */
export async function backUpStopped(
  settings: Settings,
  request: BackupRequest,
  destination: Destination,
): Promise<Summary> {
  const database = await openDatabase(settings);
  try {
    await database.transaction(async ({ sql }) => {
      if (!(await hasTable(sql, 'migrations')))
        throw new OperatorError('The database holds nothing of Trialhead to back up.');
      refuseNewer(await appliedMigrations(sql), migrations);
    });
    const { keys, files } = openStores(settings);
    const secrets = await openSecrets(database, keys);
    return await save(database, files, await beginBackup({ database, secrets, files }, request), destination);
  } finally {
    await database.close();
  }
}

export async function backUpRunning(
  { settings, keys, embedded }: Handover,
  destination: Destination,
): Promise<Summary> {
  try {
    const database = await (embedded ? Database.embedded(embedded.copy) : openDatabase(settings));
    return await save(database, openStores(settings).files, keys, destination).finally(() => database.close());
  } finally {
    if (embedded) await removeCopy(embedded.copy);
  }
}
