import { randomUUID } from 'node:crypto';
import type { FileStore } from '../file-store.ts';
import { Problem } from './problem.ts';
import type { UploadedFile } from './route.ts';

/**
 * The content is stored before the transaction that records it, so a record never names a missing file. It is removed
 * again unless that transaction may have committed.
 */
export async function withStoredUpload<Result>(
  files: FileStore,
  file: UploadedFile,
  work: () => Promise<Result>,
): Promise<Result> {
  const fileId = file.streamed?.fileId ?? randomUUID();
  let isClaimed = false;
  file.claim = () => {
    isClaimed = true;
    return fileId;
  };
  try {
    if (!file.streamed) await files.put(fileId, file.bytes);
    return await work();
  } catch (error) {
    if (error instanceof Problem) isClaimed = false;
    throw error;
  } finally {
    if (!isClaimed) await files.remove(fileId).catch(() => undefined);
  }
}
