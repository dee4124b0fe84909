import { createHmac, timingSafeEqual } from 'node:crypto';
import type { SignedLink } from '#contract/files.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Server } from '#server/platform/platform.ts';

const LIFETIME_SECONDS = 300;

const signatureOf = ({ secrets }: Server, fileId: string, expires: number): string =>
  createHmac('sha256', secrets.key('file-links')).update(`${fileId} ${expires}`).digest('base64url');

/** Whoever holds the link can read the file until it expires, so check access and audit the view first. */
export function signedLink(server: Server, fileId: string): SignedLink {
  const expires = Math.floor(Date.now() / 1000) + LIFETIME_SECONDS;
  return {
    url: `${server.publicUrl}/api/public/file/${fileId}?expires=${expires}&signature=${signatureOf(server, fileId, expires)}`,
    expiresAt: new Date(expires * 1000).toISOString(),
  };
}

export function requireSignature(server: Server, fileId: string, expires: number, signature: string): void {
  const [given, expected] = [Buffer.from(signature), Buffer.from(signatureOf(server, fileId, expires))];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) throw new Problem(403, 'FileLinkInvalid');
  if (expires * 1000 < Date.now()) throw new Problem(403, 'FileLinkExpired');
}
