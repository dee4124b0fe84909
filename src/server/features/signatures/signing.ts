import { sql as raw } from 'kysely';
import { isSameValue } from '#domain/platform/changes.ts';
import type { Signable } from '#domain/signatures/signable.ts';
import type { SignIn } from '#server/platform/access/authenticator.ts';
import { hashToken, newToken } from '#server/platform/access/tokens.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';

const SIGN_WITHIN_MS = 300_000;
const USE_WITHIN_MS = 120_000;

function requirePerson({ caller }: RequestScope): void {
  if (caller.kind === 'script') throw new Problem(403, 'ScriptCannotSign');
}

export function requestSignature(
  scope: RequestScope,
  signable: Signable,
): Promise<{ requestId: string; nonce: string }> {
  requirePerson(scope);
  const content = JSON.stringify(signable);
  return scope.sql
    .insertInto('signatures')
    .values({
      meaning: signable.meaning,
      content,
      contentHash: hashToken(content),
      nonce: newToken(),
      requestedAt: new Date(),
    })
    .returning(['id as requestId', 'nonce'])
    .executeTakeFirstOrThrow();
}

/** A refreshed token carries the nonce again, so freshness is judged by when the credentials were given. */
export async function issueSignature(
  scope: RequestScope,
  requestId: string,
  signIn: SignIn | undefined,
): Promise<string> {
  const { sql, caller, member } = scope;
  requirePerson(scope);
  const request = await sql
    .selectFrom('signatures')
    .selectAll()
    .where('id', '=', requestId)
    .where('userId', '=', member.userId)
    .forUpdate()
    .executeTakeFirst();
  if (!request || !signIn || signIn.nonce !== request.nonce) throw new Problem(403, 'SignatureInvalid');
  const isSamePerson = signIn.identity
    ? isSameValue(signIn.identity, caller.identity)
    : signIn.accountId === caller.accountId;
  if (!isSamePerson) throw new Problem(403, 'SignedByAnother');
  if (request.signedAt) throw new Problem(403, 'SignatureUsed');
  const requestedAt = Date.parse(request.requestedAt);
  if (Date.now() - requestedAt > SIGN_WITHIN_MS) throw new Problem(403, 'SignatureExpired');
  if (!signIn.provedBy) throw new Problem(403, 'SignInTimeMissing');
  if (signIn.provedBy < requestedAt) throw new Problem(403, 'SignInNotFresh');
  const signature = newToken();
  await sql
    .updateTable('signatures')
    .set({
      tokenHash: hashToken(signature),
      signedAt: new Date().toISOString(),
      signerName: raw`(select first_name || ' ' || last_name from users where id = user_id)`,
    })
    .where('id', '=', requestId)
    .execute();
  return signature;
}

/** Spends the caller's signature, with the transaction. What they signed must agree with every field of `expected`. */
export async function spendSignature<Meaning extends Signable['meaning']>(
  scope: RequestScope,
  signature: string,
  expected: Partial<Signable> & { meaning: Meaning },
): Promise<{ signatureId: string; content: Extract<Signable, { meaning: Meaning }> }> {
  const { sql, member } = scope;
  requirePerson(scope);
  const signed = await sql
    .selectFrom('signatures')
    .selectAll()
    .where('tokenHash', '=', hashToken(signature))
    .where('userId', '=', member.userId)
    .forUpdate()
    .executeTakeFirst();
  if (!signed?.signedAt || !isSameValue({ ...signed.content, ...expected }, signed.content))
    throw new Problem(403, 'SignatureInvalid');
  if (signed.usedAt) throw new Problem(403, 'SignatureUsed');
  if (Date.now() - Date.parse(signed.signedAt) > USE_WITHIN_MS) throw new Problem(403, 'SignatureExpired');
  await sql.updateTable('signatures').set({ usedAt: new Date().toISOString() }).where('id', '=', signed.id).execute();
  return { signatureId: signed.id, content: signed.content as Extract<Signable, { meaning: Meaning }> };
}
