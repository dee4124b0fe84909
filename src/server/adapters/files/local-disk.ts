import fs from 'node:fs/promises';
import path from 'node:path';
import { syncPath, writeFileDurably } from '#server/platform/data-folder/durable-file.ts';
import type { FileStore } from '#server/platform/file-store.ts';
import type { KeyStore } from '#server/platform/keys/key-store.ts';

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

function ifMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === 'ENOENT') return value;
    throw error;
  };
}

export function localKeys(dataDir: string): KeyStore {
  const root = path.join(dataDir, 'keys');
  return {
    names: async () => (await fs.readdir(root).catch(ifMissing<string[]>([]))).filter((name) => !name.endsWith('.new')),
    read: (name) => fs.readFile(path.join(root, name), 'utf8').catch(ifMissing(undefined)),
    write: async (name, content) => {
      if (await fs.mkdir(root, { recursive: true, mode: 0o700 })) syncPath(dataDir);
      writeFileDurably(path.join(root, name), content);
    },
  };
}
