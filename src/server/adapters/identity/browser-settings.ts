import type { Authentication } from '#contract/session.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { Settings } from '#server/platform/settings.ts';

export const PROVIDER_PATH = '/oidc';
/** At sign-out MSAL removes every stored key that holds this text, so none of our own keys may. */
export const CLIENT_ID = 'staff-application';
export const API_SCOPE = 'api';

export const returnAddresses = (publicUrl: string): { redirectUri: string; postLogoutRedirectUri: string } => ({
  redirectUri: `${publicUrl}/crm/redirect.html`,
  postLogoutRedirectUri: `${publicUrl}/crm/logout/success`,
});

export interface EntraSettings {
  host: string;
  tenantId: string;
  clientId: string;
  apiClientId: string;
  scope: string;
}

export function entraSettings(settings: Settings): EntraSettings | undefined {
  const { ENTRA_TENANT_ID: tenantId, ENTRA_CLIENT_ID: clientId, ENTRA_API_CLIENT_ID: apiClientId } = settings;
  if (!tenantId || !clientId) return undefined;
  const { ENTRA_AUTHORITY_HOST: host, ENTRA_SCOPE: scope } = settings;
  return { host, tenantId, clientId, apiClientId: apiClientId ?? clientId, scope };
}

/** MSAL's options. They are all that differs in the browser between the two providers. */
export function browserSettings({ settings, publicUrl }: Platform): Authentication {
  const entra = entraSettings(settings);
  if (entra) {
    return {
      ...returnAddresses(publicUrl),
      protocolMode: 'AAD',
      clientId: entra.clientId,
      authority: `${entra.host}/${entra.tenantId}`,
      knownAuthorities: [new URL(entra.host).host],
      scopes: [`api://${entra.apiClientId}/${entra.scope}`],
    };
  }
  const issuer = publicUrl + PROVIDER_PATH;
  const { host } = new URL(publicUrl);
  return {
    ...returnAddresses(publicUrl),
    protocolMode: 'OIDC',
    clientId: CLIENT_ID,
    // MSAL insists on https here, but never fetches it: the real addresses are in the metadata.
    authority: `https://${host}${PROVIDER_PATH}`,
    // With the port, or MSAL asks Microsoft about the host.
    knownAuthorities: [host],
    authorityMetadata: JSON.stringify({
      issuer,
      authorization_endpoint: `${issuer}/auth`,
      token_endpoint: `${issuer}/token`,
      end_session_endpoint: `${issuer}/session/end`,
      jwks_uri: `${issuer}/jwks`,
    }),
    scopes: [API_SCOPE],
  };
}
