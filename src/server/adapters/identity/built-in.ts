import { createPublicKey, type JsonWebKey } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { jwtVerify } from 'jose';
import type Provider from 'oidc-provider';
import type { TokenVerifier } from '#server/platform/access/authenticator.ts';
import type { Platform } from '#server/platform/platform.ts';
import { CLIENT_ID, PROVIDER_PATH } from './browser-settings.ts';
import type { IdentityProvider } from './identity-provider.ts';
import { apiAudience, createOpenIdProvider } from './openid-provider.ts';
import type { DemoAccounts } from './pages.ts';
import { followRevocations } from './revocations.ts';
import { registerSignInRoutes } from './sign-in-routes.ts';

function accessTokenVerifier(publicUrl: string, signingKey: JsonWebKey): TokenVerifier {
  const issuer = publicUrl + PROVIDER_PATH;
  const key = createPublicKey({ key: signingKey, format: 'jwk' });
  const expected = { issuer, audience: apiAudience(publicUrl), typ: 'at+jwt', algorithms: ['RS256'] };
  return {
    accepts: (given) => given === issuer,
    readSignIn: (idToken) =>
      jwtVerify<{ nonce?: string; auth_time?: number }>(idToken, key, {
        issuer,
        audience: CLIENT_ID,
        algorithms: ['RS256'],
      }).then(
        // The claim drops the fraction of its second.
        ({ payload }) => ({
          accountId: payload.sub,
          nonce: payload.nonce,
          provedBy: payload.auth_time && (payload.auth_time + 1) * 1000,
        }),
        () => undefined,
      ),
    verify: (token) =>
      jwtVerify<{ sub: string; exp: number; issued_ms?: number }>(token, key, expected).then(
        ({ payload }) => ({
          accountId: payload.sub,
          kind: 'browser',
          expiresAt: payload.exp * 1000,
          issuedAt: payload.issued_ms ?? 0,
        }),
        () => undefined,
      ),
  };
}

/** An ordinary route, so that the rate limit and the security headers have had their turn before it is hijacked. */
function registerProtocolRoutes(scope: FastifyInstance, provider: Provider): void {
  const answer = provider.callback();
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _body, done) => done(null));
  scope.all('/*', async ({ raw, url }: FastifyRequest, reply: FastifyReply) => {
    for (const [name, value] of Object.entries(reply.getHeaders())) if (value) reply.raw.setHeader(name, value);
    // The library adds the hash of its one inline script to this directive, if it is there.
    const policy = String(reply.getHeader('content-security-policy'));
    reply.raw.setHeader('content-security-policy', `${policy};script-src 'self'`);
    reply.hijack();
    await answer(Object.assign(raw, { originalUrl: url, url: url.slice(PROVIDER_PATH.length) }), reply.raw);
  });
}

export function builtInProvider(platform: Platform, demo: DemoAccounts | undefined): IdentityProvider {
  const signingKey = JSON.parse(platform.secrets.key('sign-in.jwk')) as JsonWebKey;
  const provider = createOpenIdProvider(platform, signingKey);
  const { host, protocol } = new URL(platform.publicUrl);

  async function routes(scope: FastifyInstance): Promise<void> {
    // The provider builds its addresses from these, so they come from our settings and never from the caller.
    scope.addHook('preHandler', ({ raw }, _reply, done) => {
      Object.assign(raw.headers, { 'x-forwarded-host': host, 'x-forwarded-proto': protocol.slice(0, -1) });
      done();
    });
    await scope.register(async (pages) => registerSignInRoutes(pages, platform, provider, demo));
    await scope.register(async (protocolScope) => registerProtocolRoutes(protocolScope, provider));
  }

  return {
    origins: [],
    verifier: accessTokenVerifier(platform.publicUrl, signingKey),
    async mount(app) {
      const revocations = await followRevocations(platform);
      app.addHook('onClose', () => revocations.stop());
      await app.register(routes, { prefix: PROVIDER_PATH });
    },
  };
}
