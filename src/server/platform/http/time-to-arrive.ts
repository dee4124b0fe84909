import type { IncomingMessage } from 'node:http';

/**
 * Node has one limit for all requests, which a large upload needs to be long. The others get their shorter one here.
 * Answers with a function that lifts it.
 */
export function limitTimeToArrive(request: IncomingMessage, milliseconds: number): () => void {
  if (!request.headers['content-length'] && !request.headers['transfer-encoding']) return () => undefined;
  const timer = setTimeout(() => request.complete || request.destroy(), milliseconds).unref();
  const lift = (): void => clearTimeout(timer);
  request.once('close', lift);
  return lift;
}
