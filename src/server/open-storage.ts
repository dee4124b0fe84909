import path from 'node:path';
import { migrations } from './migrations/index.ts';
import { prepareSealing } from './platform/audit/seal.ts';
import { Secrets } from './platform/data-folder/secrets.ts';
import { Database } from './platform/database/database.ts';
import { migrate } from './platform/database/migrate.ts';
import type { Storage } from './platform/platform.ts';
import type { Settings } from './platform/settings.ts';

export const embeddedDirectory = (settings: Settings): string => path.join(settings.DATA_DIR, 'database');

/** The caller holds the data folder's lock. */
export async function openStorage(settings: Settings): Promise<Storage> {
  const { DATABASE_URL: url } = settings;
  const database = url ? await Database.postgres(url) : await Database.embedded(embeddedDirectory(settings));
  try {
    await migrate(database, migrations);
    const secrets = new Secrets(settings.DATA_DIR);
    await prepareSealing(database, secrets);
    return { database, secrets };
  } catch (error) {
    await database.close();
    throw error;
  }
}
