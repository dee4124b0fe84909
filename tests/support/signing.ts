import { apiClient, succeeded } from './http.ts';
import { providerClient } from './provider-client.ts';
import { PASSWORD, type Staff, type Tenant } from './tenant.ts';

export const UNLOCK_REASON = { code: 'CONTACT_LOOKUP', reason: 'Returning a call' };

/** A member of staff as their browser would call, signed in at the real provider. A script's token cannot sign. */
export async function inBrowser({ url, orgId }: Tenant, staff: Staff) {
  const provider = providerClient(url);
  const client = apiClient(url, orgId, (await provider.signIn(staff.email)).access_token);
  const request = (participantId: string) =>
    succeeded(client.post('~/signatures', { meaning: 'unlockProfile', participantId, ...UNLOCK_REASON }));
  const signInAgain = async (nonce: string) =>
    provider.redeem((await provider.submit(staff.email, PASSWORD, { prompt: 'login', nonce })).code);
  const issue = (requestId: string, idToken: string) => client.post(`~/signatures/${requestId}`, { idToken });
  const signFor = async (signable: object): Promise<string> => {
    const { requestId, nonce } = await succeeded(client.post('~/signatures', signable));
    return (await succeeded(issue(requestId, (await signInAgain(nonce)).id_token))).signature;
  };
  const sign = (participantId: string) => signFor({ meaning: 'unlockProfile', participantId, ...UNLOCK_REASON });
  const spend = (participantId: string, signature: string, reason: object = {}) =>
    client.post(`~/participant/${participantId}/unlock`, { ...UNLOCK_REASON, ...reason, signature });
  const unlock = async (participantId: string) => succeeded(spend(participantId, await sign(participantId)));
  return { ...client, provider, request, signInAgain, issue, sign, signFor, spend, unlock, call: client.request };
}
