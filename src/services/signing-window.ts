import { AuthError, EventType, type EventMessage } from '@azure/msal-browser';
import { FailedCall } from '#domain/platform/failure.ts';
import { ANSWERED_CHANNEL } from '#domain/session/signing-channel.ts';
import { currentIdentity } from './sign-in.ts';

const LOOK_EVERY_MS = 400;
const CAUSES = new Map([
  ['popup_window_error', 'SigningWindowBlocked'],
  ['empty_window_error', 'SigningWindowBlocked'],
  ['user_cancelled', 'SigningWindowClosed'],
  ['timed_out', 'SignatureExpired'],
]);

const refusal = (code: string): FailedCall => new FailedCall({ status: 403, code });

/** MSAL does not notice a closed window. Another origin's window reads as closed while it is open, so it is not watched. */
function watchForClosing(popup: Window, isOwnOrigin: boolean, until: AbortSignal, onClosed: () => void): void {
  const answers = new BroadcastChannel(ANSWERED_CHANNEL);
  let wasClosed = false;
  // A second look gives the answer time to arrive.
  const timer = setInterval(() => (wasClosed ? onClosed() : (wasClosed = isOwnOrigin && popup.closed)), LOOK_EVERY_MS);
  answers.addEventListener('message', () => clearInterval(timer));
  until.addEventListener('abort', () => {
    clearInterval(timer);
    answers.close();
    popup.close();
  });
}

/** Has the signed-in person give their credentials again, in a window of the provider's. Resolves to the ID token. */
export async function signInAgain(nonce: string, language: string, signal: AbortSignal): Promise<string> {
  const { msal, scopes } = (await currentIdentity()).parts;
  const account = msal.getActiveAccount();
  const finished = new AbortController();
  let listener: string | null = null;
  const abandoned = new Promise<never>((_, reject) => {
    const onClosed = (): void => reject(refusal('SigningWindowClosed'));
    signal.addEventListener('abort', onClosed);
    listener = msal.addEventCallback(
      ({ payload }: EventMessage) => {
        const isOwnOrigin = msal.getConfiguration().system.protocolMode === 'OIDC';
        watchForClosing((payload as { popupWindow: Window }).popupWindow, isOwnOrigin, finished.signal, onClosed);
      },
      [EventType.POPUP_OPENED],
    );
  });
  try {
    const result = await Promise.race([
      abandoned,
      msal.acquireTokenPopup({
        scopes,
        nonce,
        prompt: 'login',
        loginHint: account?.username,
        extraQueryParameters: { ui_locales: language },
        overrideInteractionInProgress: true,
      }),
    ]);
    if (result.account.homeAccountId === account?.homeAccountId) return result.idToken;
    await msal.clearCache({ account: result.account });
    throw refusal('SignedByAnother');
  } catch (error) {
    throw error instanceof AuthError ? refusal(CAUSES.get(error.errorCode) ?? 'SigningFailed') : error;
  } finally {
    finished.abort();
    if (listener) msal.removeEventCallback(listener);
  }
}
