import fs from 'node:fs/promises';
import path from 'node:path';
import { syncPath } from '#server/platform/data-folder/durable-file.ts';
import type { FileStore } from '#server/platform/file-store.ts';

/** Files are named by id alone, so that no name that a user chose reaches the disk. */
export function localDisk(dataDir: string): FileStore {
  const root = path.join(dataDir, 'files');
  const place = (fileId: string): string => path.join(root, fileId.slice(0, 2), fileId);
  return {
    put: async (fileId, content) => {
      const folder = path.dirname(place(fileId));
      const isNewFolder = await fs.mkdir(folder, { recursive: true, mode: 0o700 });
      await fs.writeFile(place(fileId), content, { mode: 0o600, flag: 'wx', flush: true });
      for (const directory of isNewFolder ? [folder, root, dataDir] : [folder]) syncPath(directory);
    },
    open: async (fileId, range) => (await fs.open(place(fileId))).createReadStream(range),
    remove: (fileId) => fs.rm(place(fileId), { force: true }),
  };
}
