import * as z from 'zod';
import type { Unlock } from '#domain/participants/participant.ts';
import { id } from '#domain/platform/values.ts';
import type { UnlockReason } from '#domain/signatures/signable.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { spendSignature } from '../signatures/signing.ts';
import { readParticipants } from './store.ts';

const MINUTE_MS = 60_000;
const signedQuery = z.object({ signature: z.string(), userUuid: id, message: z.string().trim() });

export async function unlockProfile(
  scope: RequestScope,
  participantId: string,
  signature: string,
  given: Partial<UnlockReason>,
): Promise<Unlock> {
  const read = async (): Promise<Unlock | null> => found((await readParticipants(scope, [participantId]))[0]).unlock;
  await read();
  const { signatureId, content } = await spendSignature(scope, signature, {
    ...given,
    meaning: 'unlockProfile',
    participantId,
  });
  const expiresAt = new Date(Date.now() + scope.server.settings.UNLOCK_MINUTES * MINUTE_MS).toISOString();
  await scope.sql
    .insertInto('profileUnlocks')
    .values({ participantId, code: content.code, reason: content.reason, signatureId, expiresAt })
    .execute();
  const unlock = await read();
  if (!unlock) throw new Problem(409, 'ProfileNotRestricted');
  return unlock;
}

/** `json` holds the signature, the signer's id, and as `message` the reason that they signed. */
export async function unlockFromQuery(scope: RequestScope, participantId: string, json: string): Promise<void> {
  let given: z.infer<typeof signedQuery> | undefined;
  try {
    given = signedQuery.parse(JSON.parse(json));
  } catch {
    throw new Problem(403, 'SignatureInvalid');
  }
  if (given.userUuid !== scope.member.userId) throw new Problem(403, 'SignedByAnother');
  await unlockProfile(scope, participantId, given.signature, { reason: given.message });
}
