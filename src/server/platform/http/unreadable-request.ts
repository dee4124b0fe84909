import { maxHeaderSize } from 'node:http';
import type { Socket } from 'node:net';
import { Problem } from './problem.ts';

/** Closing on a sender who is still writing would lose them the answer. */
const LINGER_MS = 1000;

function problemFor(code: string): Problem {
  if (code === 'HPE_HEADER_OVERFLOW') return new Problem(431, 'HeadersTooLarge', { kilobytes: maxHeaderSize / 1024 });
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return new Problem(408, 'MalformedRequest', { cause: 'it came too slowly' });
  return new Problem(400, 'MalformedRequest', { cause: 'it is not HTTP' });
}

/** What Node's own parser refuses never becomes a request, so its problem is written straight to the socket. */
export function refuseUnreadableRequest(error: Error & { code: string }, socket: Socket): void {
  if (socket.writableEnded) return;
  if (!socket.writable || error.code === 'ECONNRESET') return void socket.destroy();
  const { body } = problemFor(error.code);
  const text = JSON.stringify(body);
  const headers = `content-type: application/problem+json\r\ncontent-length: ${Buffer.byteLength(text)}\r\nconnection: close`;
  socket.end(`HTTP/1.1 ${body.status} ${body.title}\r\n${headers}\r\n\r\n${text}`);
  setTimeout(() => socket.destroy(), LINGER_MS).unref();
}
