import fs from 'node:fs/promises';
import path from 'node:path';
import { syncPath, writeFileDurably } from '#server/platform/data-folder/durable-file.ts';
import type { FileStore } from '#server/platform/file-store.ts';
import type { KeyStore } from '#server/platform/keys/key-store.ts';

/** Nodes may share the folder, so only a file that has been silent for longer than an upload may last is given up. */
const ABANDONED_AFTER_MS = 2 * 3_600_000;

/** Files are named by id alone, so that no name that a user chose reaches the disk. */
export function localDisk(dataDir: string): FileStore {
  const root = path.join(dataDir, 'files');
  const incoming = path.join(root, 'incoming');
  const place = (fileId: string): string => path.join(root, fileId.slice(0, 2), fileId);
  return {
    put: async (fileId, content) => {
      const folder = path.dirname(place(fileId));
      const isNewFolder = await fs.mkdir(folder, { recursive: true, mode: 0o700 });
      await fs.mkdir(incoming, { recursive: true, mode: 0o700 });
      const partial = path.join(incoming, fileId);
      try {
        await fs.writeFile(partial, content, { mode: 0o600, flag: 'wx', flush: true });
        await fs.rename(partial, place(fileId));
      } catch (error) {
        await fs.rm(partial, { force: true });
        throw error;
      }
      for (const directory of isNewFolder ? [folder, root, dataDir] : [folder]) syncPath(directory);
    },
    open: async (fileId, range) => (await fs.open(place(fileId))).createReadStream(range),
    remove: (fileId) => fs.rm(place(fileId), { force: true }),
    removeAbandoned: async () => {
      for (const name of await fs.readdir(incoming).catch(ifMissing<string[]>([]))) {
        const partial = path.join(incoming, name);
        const stats = await fs.stat(partial).catch(ifMissing(undefined));
        if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) await fs.rm(partial, { force: true });
      }
    },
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
