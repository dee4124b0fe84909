import { createHash, randomBytes } from 'node:crypto';
import { PASSWORD } from './tenant.ts';

/** What MSAL and a browser's cookie jar do, over plain HTTP. It never follows a redirect out of the provider. */
export function providerClient(url: string) {
  const cookies = new Map<string, string>();
  const verifier = randomBytes(32).toString('base64url');
  const client = { client_id: 'staff-application', redirect_uri: `${url}/crm/redirect.html` };

  async function visit(address: string, form?: Record<string, string>) {
    const at = new URL(address, url).href;
    const response = await fetch(at, {
      redirect: 'manual',
      headers: { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') },
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
    });
    for (const line of response.headers.getSetCookie()) cookies.set(...(line.split(/[=;]/, 2) as [string, string]));
    const text = await response.text();
    const next = response.headers.get('location') ?? '';
    if (next.startsWith('/oidc/') || next.startsWith(`${url}/oidc/`)) return visit(next);
    const answer = new URL(next, url).searchParams;
    const alert = /role="alert"[^>]*>([^<]*)/.exec(text)?.[1]?.trim();
    return {
      at,
      status: response.status,
      headers: response.headers,
      text,
      next,
      alert,
      code: answer.get('code'),
      error: answer.get('error'),
    };
  }

  const authorise = (extra: Record<string, string> = {}) =>
    visit(
      `/oidc/auth?${new URLSearchParams({
        ...client,
        response_type: 'code',
        scope: 'api openid profile',
        code_challenge: createHash('sha256').update(verifier).digest('base64url'),
        code_challenge_method: 'S256',
        ...extra,
      })}`,
    );
  const submit = async (email: string, password = PASSWORD, extra = {}) =>
    visit((await authorise(extra)).at, { email, password });
  const grant = async (fields: Record<string, string>) =>
    JSON.parse((await visit('/oidc/token', { ...client, ...fields })).text);
  const redeem = (code: string | null) =>
    grant({ grant_type: 'authorization_code', code: code!, code_verifier: verifier });

  return {
    visit,
    authorise,
    submit,
    redeem,
    signIn: async (email: string) => redeem((await submit(email)).code),
    refresh: (tokens: any) => grant({ grant_type: 'refresh_token', refresh_token: tokens.refresh_token }),
    signOut: (tokens: any) => visit(`/oidc/session/end?id_token_hint=${tokens.id_token}`),
  };
}
