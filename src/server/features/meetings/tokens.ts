import { createHmac, randomUUID, timingSafeEqual } from 'node:crypto';
import type { RoomToken } from '#contract/meetings.ts';
import { TOKEN_SECONDS } from '#domain/meetings/protocol.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Server } from '#server/platform/platform.ts';

/** A relay checks them again while a call lasts. */
const TURN_SECONDS = 8 * 3600;

interface Bearer {
  orgId: string;
  roomId: string;
  who: { accountId: string } | { sessionHash: string };
}

/** What a room token says. It is signed, not stored, so any node can read it. */
export interface Pass extends Bearer {
  id: string;
  expires: number;
}

const signatureOf = ({ secrets }: Server, payload: string): string =>
  createHmac('sha256', secrets.key('room-tokens')).update(payload).digest('base64url');

/** TURN's credentials follow the shared-secret scheme of coturn, so the secret never reaches a browser. */
function iceServersFor({ settings }: Server, { id }: Pass): RoomToken['iceServers'] {
  const { STUN_URLS: stun, TURN_URLS: turn, TURN_SECRET: secret = '' } = settings;
  const username = `${Math.floor(Date.now() / 1000) + TURN_SECONDS}:${id}`;
  const credential = createHmac('sha1', secret).update(username).digest('base64');
  return [...(stun ? [{ urls: stun }] : []), ...(turn ? [{ urls: turn, username, credential }] : [])];
}

export function issueRoomToken(server: Server, bearer: Bearer): RoomToken {
  const pass: Pass = { ...bearer, id: randomUUID(), expires: Date.now() + TOKEN_SECONDS * 1000 };
  const payload = Buffer.from(JSON.stringify(pass)).toString('base64url');
  return {
    token: `${payload}.${signatureOf(server, payload)}`,
    expiresAt: new Date(pass.expires).toISOString(),
    iceServers: iceServersFor(server, pass),
  };
}

export function readRoomToken(server: Server, token: string): Pass {
  const [payload = '', signature = ''] = token.split('.');
  const [given, expected] = [Buffer.from(signature), Buffer.from(signatureOf(server, payload))];
  if (given.length === expected.length && timingSafeEqual(given, expected)) {
    const pass = JSON.parse(Buffer.from(payload, 'base64url').toString()) as Pass;
    if (pass.expires > Date.now()) return pass;
  }
  throw new Problem(401, 'RoomTokenInvalid');
}
