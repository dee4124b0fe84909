import { parentPort, workerData } from 'node:worker_threads';
import { openPglite } from './open-pglite.ts';

export type WorkerRequest = Uint8Array | 'close';
export type WorkerReply = Uint8Array | 'ready';

const database = await openPglite(workerData as string);
const reply = (message: WorkerReply): void => parentPort?.postMessage(message);

parentPort?.on('message', (request: WorkerRequest) => {
  if (request === 'close') void database.close().then(() => parentPort?.close());
  else reply(database.execProtocolRawSync(request));
});
reply('ready');
