import path from 'node:path';
import { localDisk, localKeys } from './adapters/files/local-disk.ts';
import { Bucket } from './adapters/files/s3-bucket.ts';
import { s3Files, s3Keys } from './adapters/files/s3.ts';
import { hasTable } from './backup/catalogue.ts';
import { migrations } from './migrations/index.ts';
import { prepareSealing } from './platform/audit/seal.ts';
import { Database } from './platform/database/database.ts';
import { exclusively } from './platform/database/exclusively.ts';
import { migrate } from './platform/database/migrate.ts';
import type { FileStore } from './platform/file-store.ts';
import type { KeyStore } from './platform/keys/key-store.ts';
import { Secrets } from './platform/keys/secrets.ts';
import { OperatorError } from './platform/operator-error.ts';
import type { Storage } from './platform/platform.ts';
import type { Settings } from './platform/settings.ts';

export const embeddedDirectory = (settings: Settings): string => path.join(settings.DATA_DIR, 'database');

/** As it is, without migrating. The caller holds the data folder's lock. */
export const openDatabase = (settings: Settings): Promise<Database> =>
  settings.DATABASE_URL ? Database.postgres(settings.DATABASE_URL) : Database.embedded(embeddedDirectory(settings));

/** As they are: no key is made. */
export function openStores(settings: Settings): { keys: KeyStore; files: FileStore } {
  if (!settings.S3_BUCKET) return { keys: localKeys(settings.DATA_DIR), files: localDisk(settings.DATA_DIR) };
  const bucket = new Bucket(settings);
  return { keys: s3Keys(bucket), files: s3Files(bucket) };
}

export const openSecrets = (database: Database, keys: KeyStore): Promise<Secrets> =>
  exclusively(database, 'keys', () => prepareSealing(database, keys).then(() => Secrets.open(keys)));

/** Migrates, and makes the keys that are missing. */
export async function openStorage(settings: Settings, { mayBeNew = true } = {}): Promise<Storage> {
  const { keys, files } = openStores(settings);
  const database = await openDatabase(settings);
  try {
    if (!mayBeNew && !(await database.transaction(({ sql }) => hasTable(sql, 'migrations'))))
      throw new OperatorError('The database holds nothing of Trialhead. Check DATABASE_URL and --data-dir.');
    await migrate(database, migrations);
    return { database, secrets: await openSecrets(database, keys), files };
  } catch (error) {
    await database.close();
    throw error;
  }
}
