import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';

const MAX_SOCKET_PATH_BYTES = 100;
const SOCKET_NAME = 'socket';

const ownerDirectory = (dataDir: string): string => path.join(dataDir, 'owner');

async function withAddress<Result>(dataDir: string, act: (address: string) => Promise<Result>): Promise<Result> {
  if (process.platform === 'win32') {
    return act(`\\\\.\\pipe\\trialhead-${createHash('sha256').update(fs.realpathSync(dataDir)).digest('hex')}`);
  }
  const address = path.join(ownerDirectory(dataDir), SOCKET_NAME);
  if (Buffer.byteLength(address) <= MAX_SOCKET_PATH_BYTES) return act(address);
  // A socket's address is limited to about 100 bytes, so a deep folder is reached through a short link.
  const shortcut = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-'));
  try {
    fs.symlinkSync(ownerDirectory(dataDir), path.join(shortcut, 'o'));
    return await act(path.join(shortcut, 'o', SOCKET_NAME));
  } finally {
    fs.rmSync(shortcut, { recursive: true });
  }
}

/** Undefined when nothing listens, which is how a dead owner shows. */
export function connectToOwner(dataDir: string): Promise<net.Socket | undefined> {
  return withAddress(dataDir, async (address) => {
    const socket = net.connect(address);
    try {
      await once(socket, 'connect');
      return socket;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT' || code === 'ECONNREFUSED') return undefined;
      throw error;
    }
  });
}

/** The socket's directory is private, so only the folder's owner can connect. */
export async function listenAsOwner(dataDir: string, server: net.Server): Promise<void> {
  fs.rmSync(ownerDirectory(dataDir), { recursive: true, force: true });
  fs.mkdirSync(ownerDirectory(dataDir), { mode: 0o700 });
  await withAddress(dataDir, (address) => once(server.listen(address), 'listening'));
}
