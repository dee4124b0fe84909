import { once } from 'node:events';
import { constants } from 'node:os';
import { Worker } from 'node:worker_threads';
import { OperatorError } from '../operator-error.ts';
import type { WorkerReply, WorkerRequest } from './embedded-worker.ts';

interface Waiting {
  resolve: (reply: Uint8Array) => void;
  reject: (error: Error) => void;
}

function spawnWorker(directory: string): Worker {
  if (!import.meta.url.endsWith('.ts')) {
    return new Worker(new URL('./embedded-worker.js', import.meta.url), { workerData: directory });
  }
  // Run from source, a worker does not inherit the TypeScript loader.
  const source = JSON.stringify(new URL('./embedded-worker.ts', import.meta.url).href);
  const loader = `import('tsx/esm/api').then((tsx) => { tsx.register(); return import(${source}); })`;
  return new Worker(loader, { eval: true, workerData: directory, execArgv: [] });
}

/** PGlite in a worker thread, so that a query never blocks requests. A crashed worker is started again on demand. */
export class EmbeddedEngine {
  readonly #directory: string;
  #worker: Promise<Worker> | undefined;
  #waiting: Waiting[] = [];
  /** Called when the worker ends: whatever transaction was open is gone. */
  onStopped: (cause: Error) => void = () => {};

  constructor(directory: string) {
    this.#directory = directory;
  }

  start(): Promise<Worker> {
    this.#worker ??= new Promise((resolve, reject) => {
      const worker = spawnWorker(this.#directory);
      worker.on('message', (reply: WorkerReply) => {
        if (reply === 'ready') resolve(worker);
        else this.#waiting.shift()?.resolve(reply);
      });
      worker.on('error', (error) => reject(new OperatorError(`The embedded database failed: ${error.message}`)));
      worker.on('exit', (code) => {
        const stopped =
          code === constants.errno.ENOSPC
            ? Object.assign(new OperatorError('The embedded database stopped: the disk is full.'), { code: 'ENOSPC' })
            : new OperatorError('The embedded database stopped.');
        this.#worker = undefined;
        for (const waiting of this.#waiting.splice(0)) waiting.reject(stopped);
        reject(stopped);
        this.onStopped(stopped);
      });
    });
    return this.#worker;
  }

  /** Sends whole PostgreSQL protocol messages and answers with the server's. */
  async exchange(messages: Uint8Array): Promise<Uint8Array> {
    const worker = await this.start();
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      worker.postMessage(messages satisfies WorkerRequest);
    });
  }

  async close(): Promise<void> {
    const worker = await this.#worker?.catch(() => undefined);
    if (!worker) return;
    worker.postMessage('close' satisfies WorkerRequest);
    await once(worker, 'exit');
  }
}
