import { once } from 'node:events';
import net from 'node:net';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import type { ScanResult } from '#domain/files/scan.ts';

const DEFAULT_PORT = 3310;
const CONNECT_TIMEOUT_MS = 5000;
const MAX_REPLY_LENGTH = 300;
/** With AlertEncrypted and AlertExceedsMax, this is how clamd says that it could not look inside. */
const UNSEEN = /^Heuristics\.(Encrypted|Limits)\./;

export interface Verdict {
  result: Exclude<ScanResult, 'Scanning'>;
  detail: string | null;
}

export class ScannerUnreachable extends Error {
  readonly code = 'ScannerUnreachable';
}

function addressOf(url: string): net.NetConnectOpts {
  const { protocol, hostname, port, pathname } = new URL(url);
  if (protocol === 'unix:') return { path: fileURLToPath(`file://${pathname}`) };
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port) || DEFAULT_PORT };
}

async function* framed(content: Readable): AsyncGenerator<Buffer> {
  yield Buffer.from('zINSTREAM\0');
  for await (const chunk of content as AsyncIterable<Buffer>) {
    const length = Buffer.alloc(4);
    length.writeUInt32BE(chunk.length);
    yield Buffer.concat([length, chunk]);
  }
  yield Buffer.alloc(4);
}

function verdictOf(reply: string): Verdict {
  if (reply === 'stream: OK') return { result: 'Clean', detail: null };
  const name = /^stream: (.+) FOUND$/.exec(reply)?.[1];
  return { result: name && !UNSEEN.test(name) ? 'Malicious' : 'Not scanned', detail: name ?? reply };
}

/** Rejects if clamd gives no answer. It answers, and hangs up, as soon as a stream passes its size limit. */
export async function scanWithClamd(url: string, content: Readable, timeoutSeconds: number): Promise<Verdict> {
  const socket = net.connect(addressOf(url));
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) }).catch((cause: unknown) => {
      throw new ScannerUnreachable('clamd could not be reached.', { cause });
    });
    const reply = await new Promise<string>((resolve, reject) => {
      let received = '';
      socket.setTimeout(timeoutSeconds * 1000, () => reject(new ScannerUnreachable('clamd did not answer in time.')));
      socket.setEncoding('utf8').on('data', (text: string) => {
        received += text;
        if (received.includes('\0') || received.length > MAX_REPLY_LENGTH) resolve(received);
      });
      // A write that meets the hang-up can lose the answer that came just before it.
      const fail = (error: NodeJS.ErrnoException): void =>
        error.code === 'EPIPE' || error.code === 'ECONNRESET'
          ? resolve('clamd hung up before the end of the file')
          : reject(error);
      socket.on('error', fail).on('close', () => reject(new Error('clamd hung up without an answer.')));
      pipeline(framed(content), socket, { end: false }).catch(fail);
    });
    return verdictOf(reply.slice(0, MAX_REPLY_LENGTH).split('\0')[0] ?? '');
  } finally {
    socket.destroy();
    content.destroy();
  }
}
