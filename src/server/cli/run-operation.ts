import fs from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { askOwner, tryLockFolder } from '../platform/data-folder/folder-lock.ts';
import { OperatorError } from '../platform/operator-error.ts';
import type { Settings } from '../platform/settings.ts';
import type { Operation, Outcome } from './operations.ts';

const WAIT_FOR_OWNER_MS = 120_000;
const RETRY_MS = 200;

async function performHere(settings: Settings, operation: Operation): Promise<Outcome> {
  const [{ openStorage }, { performOperation }] = await Promise.all([
    import('../open-storage.ts'),
    import('./operations.ts'),
  ]);
  // Set up by mistake, an empty database would pass for an intact trail, and could no longer take a restore.
  const mayBeNew = operation.name === 'organisation create' || operation.name === 'codes load';
  const storage = await openStorage(settings, { mayBeNew });
  const publicUrl = settings.PUBLIC_URL ?? `http://localhost:${settings.PORT}`;
  return performOperation(storage, operation, { settings, publicUrl }).finally(() => storage.database.close());
}

/** Has the running server perform `operation`. If there is none, does `work` while holding the data folder. */
export async function runOperation(
  settings: Settings,
  operation: Operation,
  work = () => performHere(settings, operation),
): Promise<Outcome> {
  const workHere = async (): Promise<Outcome> => {
    const { embeddedDirectory } = await import('../open-storage.ts');
    if (settings.DATABASE_URL || fs.existsSync(embeddedDirectory(settings))) return work();
    throw new OperatorError(`${settings.DATA_DIR} holds no database. Check --data-dir, or set DATABASE_URL.`);
  };
  if (!fs.existsSync(settings.DATA_DIR) && !(settings.DATABASE_URL && settings.S3_BUCKET))
    throw new OperatorError(`There is no data folder at ${settings.DATA_DIR}. Check --data-dir.`);
  for (const deadline = Date.now() + WAIT_FOR_OWNER_MS; Date.now() < deadline; await delay(RETRY_MS)) {
    const lock = await tryLockFolder(settings.DATA_DIR, 'command');
    if (lock) return workHere().finally(lock.release);
    const answer = await askOwner(settings.DATA_DIR, { ask: 'run', request: operation });
    if (answer?.result) return answer.result as Outcome;
  }
  throw new OperatorError(`Another process holds ${settings.DATA_DIR} and is not answering.`);
}
