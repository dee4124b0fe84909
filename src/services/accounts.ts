import * as contract from '#contract/accounts.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import type { MailLanguage } from '#domain/users/user-input.ts';
import { call, type CallInput } from './api-client.ts';
import { currentIdentity } from './sign-in.ts';

const PENDING_LINK = 'trialhead.pendingLink';

/** Entra ID returns to this page without the link's fragment, so the token waits in the tab's storage. */
export const pendingToken = (): string => sessionStorage.getItem(PENDING_LINK) ?? '';

/** The server has ended the account's sessions, so the tokens that this tab holds are of no more use. */
const forgetTokens = async (): Promise<void> => (await currentIdentity()).forget();

export const signedInEmail = async (): Promise<string> => (await currentIdentity()).email;

export type OpenedLink = contract.AccountLink & { isBackFromProvider: boolean };

export async function openLink(token: string): Promise<OpenedLink> {
  const link = await call(contract.readAccountLink, { body: { token } });
  if (link.asksFor !== 'accessToken') return { ...link, isBackFromProvider: false };
  const identity = await currentIdentity();
  return { ...link, isBackFromProvider: await identity.finishRedirect().catch(() => false) };
}

export async function redeemWithPassword(
  token: string,
  asksFor: contract.AccountLink['asksFor'],
  password: string,
): Promise<void> {
  await call(contract.redeemAccountLink, { body: { token, [asksFor]: password } });
  await forgetTokens();
}

/** The first time, it leaves for the provider and never settles. */
export async function redeemWithIdentity(token: string, link: OpenedLink, language: string): Promise<void> {
  const identity = await currentIdentity();
  if (!link.isBackFromProvider) {
    sessionStorage.setItem(PENDING_LINK, token);
    await identity.redirectToSignIn({ landing: location.origin + location.pathname, language, askPassword: true });
    return new Promise(() => {});
  }
  await call(contract.redeemAccountLink, { body: { token, accessToken: await identity.token(false) } });
  sessionStorage.removeItem(PENDING_LINK);
}

export const requestPasswordReset = (
  email: string,
  language: MailLanguage,
): Promise<OutputOf<typeof contract.requestPasswordReset>> =>
  call(contract.requestPasswordReset, { body: { email, language } });

export async function changePassword(body: CallInput<typeof contract.changePassword>['body']): Promise<void> {
  await call(contract.changePassword, { body });
  await forgetTokens();
}

export const readFirstRun = (token: string): Promise<OutputOf<typeof contract.readFirstRun>> =>
  call(contract.readFirstRun, { body: { token } });

export const finishFirstRun = (
  body: CallInput<typeof contract.finishFirstRun>['body'],
): Promise<OutputOf<typeof contract.finishFirstRun>> => call(contract.finishFirstRun, { body });
