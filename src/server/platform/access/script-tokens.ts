import { jwtVerify, SignJWT } from 'jose';
import { auditAccount } from '../audit/events.ts';
import type { Secrets } from '../keys/secrets.ts';
import type { Database } from '../database/database.ts';
import { OperatorError } from '../operator-error.ts';
import type { TokenVerifier } from './authenticator.ts';

const ISSUER = 'urn:trialhead:script';
const LIFETIME = '1h';

const signingKey = (secrets: Secrets): Uint8Array => Buffer.from(secrets.key('script-token.key'), 'hex');

export async function issueScriptToken(
  database: Database,
  secrets: Secrets,
  email: string,
  lifetime = LIFETIME,
): Promise<string> {
  const accountId = await database.transaction(async ({ sql }) => {
    const account = await sql
      .selectFrom('accounts')
      .innerJoin('users', 'users.accountId', 'accounts.id')
      .select('accounts.id')
      .where('accounts.email', '=', email.trim().toLowerCase())
      .where('users.status', '=', 'active')
      .executeTakeFirst();
    if (!account) throw new OperatorError(`No active user has the e-mail address ${email}.`);
    await auditAccount(sql, account.id, 'token');
    return account.id;
  });
  return new SignJWT()
    .setProtectedHeader({ alg: 'HS256' })
    .setIssuer(ISSUER)
    .setSubject(accountId)
    .setIssuedAt()
    .setExpirationTime(lifetime)
    .sign(signingKey(secrets));
}

export function scriptTokenVerifier(secrets: Secrets): TokenVerifier {
  const key = signingKey(secrets);
  return {
    accepts: (issuer) => issuer === ISSUER,
    verify: (token) =>
      jwtVerify<{ sub: string; exp: number }>(token, key, { issuer: ISSUER, algorithms: ['HS256'] }).then(
        ({ payload }) => ({ accountId: payload.sub, kind: 'script', expiresAt: payload.exp * 1000 }),
        () => undefined,
      ),
  };
}
