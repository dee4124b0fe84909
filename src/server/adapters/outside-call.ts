import { setTimeout as delay } from 'node:timers/promises';

const MAX_REPLY_BYTES = 10 * 1024 * 1024;
const MAX_REDIRECTS = 3;
const RETRY_AFTER_MS = 500;

export type OutsideReply = { status: number; body: Buffer } | { status: 'slow' | 'down' };

async function readBody({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new Error('The reply is too large.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A redirect is followed only within the configured origin: no request goes where the operator did not send it. */
async function attempt(url: URL, request: RequestInit, redirectsLeft = MAX_REDIRECTS): Promise<OutsideReply> {
  const response = await fetch(url, { ...request, redirect: 'manual' });
  const body = await readBody(response);
  const location = response.status >= 300 && response.status < 400 ? response.headers.get('location') : null;
  if (location === null) return { status: response.status, body };
  const next = new URL(location, url);
  return next.origin === url.origin && redirectsLeft > 0
    ? attempt(next, request, redirectsLeft - 1)
    : { status: 'down' };
}

/** Tries twice within `seconds`. It never rejects. */
export async function callOutside(url: URL, seconds: number, request: RequestInit = {}): Promise<OutsideReply> {
  const signal = AbortSignal.timeout(seconds * 1000);
  const once = (): Promise<OutsideReply> =>
    attempt(url, { ...request, signal }).catch(() => ({ status: signal.aborted ? 'slow' : 'down' }));
  const first = await once();
  const mayPass = first.status === 'down' || (typeof first.status === 'number' && first.status >= 500);
  return mayPass ? delay(RETRY_AFTER_MS).then(once) : first;
}
