import { constants } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { openPglite } from './open-pglite.ts';

export type WorkerRequest = Uint8Array | 'close';
export type WorkerReply = Uint8Array | 'ready';

const READY_FOR_QUERY = Buffer.from('Z\0\0\0\x05');
let isDiskFull = false;

/** Ends this thread alone. The next one recovers from the log, as PostgreSQL does after a crash. */
const crash = (): never => process.exit(isDiskFull ? constants.errno.ENOSPC : 1);

const database = await openPglite(workerData as string, {
  printErr: (line) => (isDiskFull ||= /(PANIC|FATAL):.*No space left/.test(line)),
  onAbort: crash,
}).catch((error: unknown) => (isDiskFull ? crash() : Promise.reject(error)));

/** An answer that does not end by inviting the next query is that of a session that died. */
function answer(messages: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  // This has run to its end when it returns. PGlite's other raw calls parse every row, and keep it for ever.
  database
    .execProtocolRawStream(messages, { syncToFs: false, onRawData: (chunk) => chunks.push(chunk.slice()) })
    .catch(crash);
  // Out of Node's shared buffer pool, or the whole pool would be cloned to the server.
  const bytes = new Uint8Array(Buffer.concat(chunks));
  return READY_FOR_QUERY.equals(bytes.subarray(-6, -1)) ? bytes : crash();
}

const reply = (message: WorkerReply): void => parentPort?.postMessage(message);

parentPort?.on('message', (request: WorkerRequest) => {
  if (request === 'close') void database.close().then(() => parentPort?.close());
  else reply(answer(request));
});
reply('ready');
