import { maxHeaderSize } from 'node:http';
import type { Socket } from 'node:net';
import { Problem } from './problem.ts';

function problemFor(code: string): Problem {
  if (code === 'HPE_HEADER_OVERFLOW') return new Problem(431, 'HeadersTooLarge', { kilobytes: maxHeaderSize / 1024 });
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return new Problem(408, 'MalformedRequest', { cause: 'it came too slowly' });
  return new Problem(400, 'MalformedRequest', { cause: 'it is not HTTP' });
}

/** What Node's own parser refuses never becomes a request, so its problem is written straight to the socket. */
export function refuseUnreadableRequest(error: Error & { code: string }, socket: Socket): void {
  if (socket.writable && error.code !== 'ECONNRESET') {
    const { body } = problemFor(error.code);
    const text = JSON.stringify(body);
    const headers = `content-type: application/problem+json\r\ncontent-length: ${Buffer.byteLength(text)}\r\nconnection: close`;
    socket.write(`HTTP/1.1 ${body.status} ${body.title}\r\n${headers}\r\n\r\n${text}`);
  }
  socket.destroy();
}
