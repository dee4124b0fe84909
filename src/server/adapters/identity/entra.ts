import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import * as z from 'zod';
import type { Caller, SignIn } from '#server/platform/access/authenticator.ts';
import { auditAccount } from '#server/platform/audit/events.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { EntraSettings } from './browser-settings.ts';
import { NO_ACCOUNT, type IdentityProvider } from './identity-provider.ts';

const claimsSchema = z.object({ tid: z.guid(), oid: z.guid(), scp: z.string(), exp: z.number() });
const signInSchema = z.object({
  tid: z.guid(),
  oid: z.guid(),
  nonce: z.string().optional(),
  auth_time: z.number().optional(),
});
const CLOCKS_MAY_DIFFER_SECONDS = 30;

export function entraProvider({ database, log }: Platform, entra: EntraSettings): IdentityProvider {
  const { host, tenantId, apiClientId, scope } = entra;
  // The second of each is the version 1 form, which Entra issues unless the API's registration asks for version 2.
  const issuer = [`${host}/${tenantId}/v2.0`, `https://sts.windows.net/${tenantId}/`];
  const audience = [apiClientId, `api://${apiClientId}`];
  const publishedKeys = createRemoteJWKSet(new URL(`${host}/${tenantId}/discovery/v2.0/keys`));

  // An outage is not a bad token: answering 401 would sign everyone out.
  const keyFor: JWTVerifyGetKey = (header, token) =>
    publishedKeys(header, token).catch((error: unknown) => {
      if (error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys) throw error;
      log.error({ err: error }, "Entra ID's keys could not be fetched");
      throw new Problem(503, 'IdentityProviderUnavailable');
    });

  async function claimsOf(token: string, meantFor: string[]): Promise<unknown> {
    const verified = await jwtVerify(token, keyFor, { issuer, audience: meantFor, algorithms: ['RS256'] }).catch(
      (error: unknown) => {
        if (error instanceof Problem) throw error;
      },
    );
    return verified?.payload;
  }

  async function readSignIn(idToken: string): Promise<SignIn | undefined> {
    const claims = signInSchema.safeParse(await claimsOf(idToken, [entra.clientId])).data;
    return (
      claims && {
        identity: { tenantId: claims.tid, objectId: claims.oid },
        nonce: claims.nonce,
        provedBy: claims.auth_time && (claims.auth_time + CLOCKS_MAY_DIFFER_SECONDS) * 1000,
      }
    );
  }

  async function verify(token: string): Promise<Caller | undefined> {
    const claims = claimsSchema.safeParse(await claimsOf(token, audience)).data;
    if (claims?.tid !== tenantId || !claims.scp.split(' ').includes(scope)) return undefined;
    // Never by e-mail address: Entra neither verifies it nor keeps it fixed.
    const account = await database.transaction(async ({ sql }) => {
      const linked = await sql
        .selectFrom('accounts')
        .select('id')
        .where('entraTenantId', '=', claims.tid)
        .where('entraObjectId', '=', claims.oid)
        .executeTakeFirst();
      // The password was typed at Entra. The first use of each token is all that this server sees of it.
      if (linked) await auditAccount(sql, linked.id, 'sign-in', { provider: 'entra' });
      return linked;
    });
    return {
      accountId: account?.id ?? NO_ACCOUNT,
      kind: 'browser',
      expiresAt: claims.exp * 1000,
      identity: { tenantId, objectId: claims.oid },
      isUnlinked: !account,
    };
  }

  return { origins: [host], verifier: { accepts: (given) => issuer.includes(given), verify, readSignIn } };
}
