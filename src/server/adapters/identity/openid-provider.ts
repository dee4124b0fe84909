import type { JsonWebKey } from 'node:crypto';
import Provider, { errors, interactionPolicy, type Grant, type JWK, type KoaContextWithOIDC } from 'oidc-provider';
import { auditAccount } from '#server/platform/audit/events.ts';
import type { Database } from '#server/platform/database/database.ts';
import type { Platform } from '#server/platform/platform.ts';
import { API_SCOPE, CLIENT_ID, PROVIDER_PATH, returnAddresses } from './browser-settings.ts';
import { findAccount } from './credentials.ts';
import { confirmSignOutPage, languageOf, problemPage } from './pages.ts';
import { providerState, revokeGrant } from './provider-state.ts';

const MINUTE = 60;
const TOKEN_SECONDS = 10 * MINUTE;
const SESSION_SECONDS = 12 * 60 * MINUTE;

export const apiAudience = (publicUrl: string): string => `${publicUrl}/api`;

const languageFor = (context: KoaContextWithOIDC): ReturnType<typeof languageOf> =>
  languageOf(context.query.ui_locales, context.get('accept-language'));

/** One grant for the whole session: a new one for each tab would end the other tabs' refresh tokens. */
async function sessionGrant({ oidc: { provider, session } }: KoaContextWithOIDC, resource: string): Promise<Grant> {
  const grantId = session?.grantIdFor(CLIENT_ID);
  const existing = grantId ? await provider.Grant.find(grantId) : undefined;
  if (existing) return existing;
  const grant = new provider.Grant({ clientId: CLIENT_ID, accountId: session?.accountId });
  grant.addOIDCScope('openid profile');
  grant.addResourceScope(resource, API_SCOPE);
  await grant.save();
  return grant;
}

function signInPolicy(): interactionPolicy.Prompt[] {
  const policy = interactionPolicy.base();
  const isDeactivated = ({ oidc }: KoaContextWithOIDC): boolean => Boolean(oidc.session?.accountId && !oidc.account);
  const check = new interactionPolicy.Check(
    'deactivated',
    'the account is not active',
    'login_required',
    isDeactivated,
  );
  policy.get('login')?.checks.add(check);
  return policy;
}

/** An ID token proves that the request is our own, so it needs no confirming form, which two tabs would race for. */
async function finishSignOut(database: Database, context: KoaContextWithOIDC, signedOutUrl: string): Promise<void> {
  const { route, session, entities } = context.oidc;
  if (!session) return;
  const { accountId } = session;
  const hinted = (entities.IdTokenHint?.payload as { sub?: string } | undefined)?.sub;
  const endsAtOnce = route === 'end_session' && context.status === 200 && (!accountId || accountId === hinted);
  const wasConfirmed = route === 'end_session_confirm' && 'destroyed' in session;
  if (endsAtOnce) {
    await session.destroy();
    context.status = 303;
    context.redirect(signedOutUrl);
  }
  if (!accountId || !(endsAtOnce || wasConfirmed)) return;
  const grantId = session.grantIdFor(CLIENT_ID);
  await database.transaction(async ({ sql }) => {
    if (grantId) await revokeGrant(sql, grantId);
    await auditAccount(sql, accountId, 'sign-out');
  });
}

export function createOpenIdProvider({ database, secrets, publicUrl, log }: Platform, key: JsonWebKey): Provider {
  const { redirectUri, postLogoutRedirectUri } = returnAddresses(publicUrl);
  const resource = apiAudience(publicUrl);
  const provider = new Provider(publicUrl + PROVIDER_PATH, {
    adapter: (model: string) => providerState(database, model),
    jwks: { keys: [key as JWK] },
    clients: [
      {
        client_id: CLIENT_ID,
        token_endpoint_auth_method: 'none',
        grant_types: ['authorization_code', 'refresh_token'],
        redirect_uris: [redirectUri],
        post_logout_redirect_uris: [postLogoutRedirectUri],
        require_auth_time: true,
      },
    ],
    responseTypes: ['code'],
    clientBasedCORS: (_, origin) => origin === publicUrl,
    cookies: {
      keys: [secrets.key('sign-in-cookie.key')],
      names: { session: 'trialhead_session', interaction: 'trialhead_sign_in', resume: 'trialhead_resume' },
      long: { httpOnly: true, sameSite: 'lax', path: PROVIDER_PATH },
    },
    claims: { openid: ['sub'], profile: ['preferred_username'] },
    async findAccount(_, id) {
      const account = await database.transaction(({ sql }) => findAccount(sql, 'id', id));
      if (!account || account.isDeactivated) return undefined;
      return { accountId: id, claims: () => ({ sub: id, preferred_username: account.email }) };
    },
    loadExistingGrant: (context) => sessionGrant(context, resource),
    // `iat` counts seconds, which cannot tell a token from just before a change of password from one just after.
    extraTokenClaims: () => ({ issued_ms: Date.now() }),
    issueRefreshToken: () => true,
    // A duplicated tab holds a copy, whose use would count as theft. The token ends with its session instead.
    rotateRefreshToken: false,
    expiresWithSession: () => true,
    interactions: { policy: signInPolicy(), url: (_, { uid }) => `${PROVIDER_PATH}/sign-in/${uid}` },
    ttl: {
      AccessToken: TOKEN_SECONDS,
      IdToken: TOKEN_SECONDS,
      AuthorizationCode: MINUTE,
      Interaction: SESSION_SECONDS,
      Grant: SESSION_SECONDS,
      RefreshToken: SESSION_SECONDS,
      Session: SESSION_SECONDS,
    },
    // The library's own three pages load fonts from Google.
    renderError(context, { error }) {
      context.type = 'html';
      context.body = problemPage(languageFor(context), error === 'server_error' ? 'failed' : 'expired');
    },
    features: {
      devInteractions: { enabled: false },
      userinfo: { enabled: false },
      pushedAuthorizationRequests: { enabled: false },
      rpInitiatedLogout: {
        logoutSource: (context, form) => void (context.body = confirmSignOutPage(languageFor(context), form)),
        postLogoutSuccessSource: (context) => context.redirect(postLogoutRedirectUri),
      },
      resourceIndicators: {
        defaultResource: () => resource,
        useGrantedResource: () => true,
        getResourceServerInfo(_, asked) {
          if (asked !== resource) throw new errors.InvalidTarget();
          return { scope: API_SCOPE, audience: resource, accessTokenFormat: 'jwt' };
        },
      },
    },
  });
  provider.proxy = true;
  provider.on('server_error', (_, error) => log.error({ err: error }, 'sign-in failed'));
  provider.use(async (context, next) => {
    await next();
    if (context.oidc) await finishSignOut(database, context as KoaContextWithOIDC, postLogoutRedirectUri);
  });
  return provider;
}
