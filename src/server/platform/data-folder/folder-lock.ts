import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { causeOf } from '../file-fault.ts';
import { OperatorError } from '../operator-error.ts';
import { connectToOwner, listenAsOwner } from './folder-socket.ts';

const ABANDONED_TURN_MS = 10_000;
const RETRY_MS = 50;

export type OwnerKind = 'server' | 'command';
export type OwnerQuestion = { ask: 'who' } | { ask: 'run'; request: unknown };
export type OwnerAnswer = { kind: OwnerKind; pid: number; result?: unknown };

export interface FolderLock {
  /** From now on, other commands' requests are carried out by `run`. */
  accept: (run: (request: unknown) => Promise<unknown>) => void;
  release: () => Promise<void>;
}

/** Finding the owner dead and taking its place must be one step, or two newcomers could both do it. */
async function inTurn<Result>(dataDir: string, work: () => Promise<Result>): Promise<Result> {
  const marker = path.join(dataDir, 'locking');
  for (;;) {
    try {
      fs.mkdirSync(marker);
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      const since = fs.statSync(marker, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Math.abs(Date.now() - since) > ABANDONED_TURN_MS) fs.rmSync(marker, { recursive: true, force: true });
      await delay(RETRY_MS);
    }
  }
  try {
    return await work();
  } finally {
    fs.rmSync(marker, { recursive: true, force: true });
  }
}

/** Undefined when the other end closes first. */
function readLine<Message>(socket: net.Socket): Promise<Message | undefined> {
  return new Promise<string | undefined>((resolve) => {
    createInterface({ input: socket })
      .on('line', resolve)
      .on('close', () => resolve(undefined))
      .on('error', () => resolve(undefined));
  }).then((line) => (line === undefined ? undefined : (JSON.parse(line) as Message)));
}

/**
 * The lock is a listening socket: the system closes it when its process dies, however it dies, and it doubles as the
 * channel through which commands reach a running server. Undefined when a live process holds the folder.
 */
export function tryLockFolder(dataDir: string, kind: OwnerKind): Promise<FolderLock | undefined> {
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    fs.accessSync(dataDir, fs.constants.W_OK);
  } catch (error) {
    throw new OperatorError(`Cannot use ${dataDir} as the data folder: ${causeOf(error)}. Check --data-dir.`);
  }
  let run: ((request: unknown) => Promise<unknown>) | undefined;
  const answer = async (socket: net.Socket): Promise<void> => {
    const question = await readLine<OwnerQuestion>(socket);
    const result = question?.ask === 'run' ? await run?.(question.request) : undefined;
    socket.end(`${JSON.stringify({ kind, pid: process.pid, result } satisfies OwnerAnswer)}\n`);
  };
  const server = net.createServer((socket) => {
    socket.on('error', () => socket.destroy());
    answer(socket).catch(() => socket.destroy());
  });
  return inTurn(dataDir, async () => {
    const owner = await connectToOwner(dataDir);
    owner?.destroy();
    if (owner) return undefined;
    await listenAsOwner(dataDir, server);
    return {
      accept: (handler) => (run = handler),
      release: async () => {
        await once(server.close(), 'close');
      },
    };
  });
}

/** Undefined when the owner has just gone. An owner that is not ready for requests answers without a result. */
export async function askOwner(dataDir: string, question: OwnerQuestion): Promise<OwnerAnswer | undefined> {
  const socket = await connectToOwner(dataDir);
  if (!socket) return undefined;
  socket.on('error', () => socket.destroy()).write(`${JSON.stringify(question)}\n`);
  return readLine<OwnerAnswer>(socket).finally(() => socket.destroy());
}
