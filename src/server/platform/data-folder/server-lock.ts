import { setTimeout as delay } from 'node:timers/promises';
import { OperatorError } from '../operator-error.ts';
import { askOwner, tryLockFolder, type FolderLock } from './folder-lock.ts';

const RETRY_LOCK_MS = 200;
const HELD_BY_ANOTHER_NODE: FolderLock = { accept: () => {}, release: () => Promise.resolve() };

/** A command lets go within moments, so it is waited for. Another server is not, though nodes on PostgreSQL may share a folder. */
export async function lockForServer(dataDir: string, { mayShare }: { mayShare: boolean }): Promise<FolderLock> {
  for (; ; await delay(RETRY_LOCK_MS)) {
    const lock = await tryLockFolder(dataDir, 'server');
    if (lock) return lock;
    const owner = await askOwner(dataDir, { ask: 'who' });
    if (owner?.kind !== 'server') continue;
    if (mayShare) return HELD_BY_ANOTHER_NODE;
    throw new OperatorError(
      `${dataDir} is in use by another Trialhead server (process ${owner.pid}). Stop it, or choose another --data-dir.`,
    );
  }
}
