import {
  AuthError,
  createStandardPublicClientApplication,
  InteractionRequiredAuthError,
  type AccountInfo,
  type IPublicClientApplication,
} from '@azure/msal-browser';
import type { Authentication } from '#contract/session.ts';
import { FailedCall } from '#domain/platform/failure.ts';

const RENEW_BEFORE_EXPIRY_SECONDS = 60;
const WAIT_FOR_POPUP_MS = 300_000;
const REFUSALS = new Set(['invalid_grant', 'no_account_error', 'no_account_found', 'no_tokens_found']);

const signedOut = (): FailedCall => new FailedCall({ status: 401, code: 'NotAuthenticated' });

/** MSAL, against whichever provider the deployment names. Tokens stay in this tab's session storage. */
export class Identity {
  readonly #msal: IPublicClientApplication;
  readonly #scopes: string[];

  private constructor(msal: IPublicClientApplication, scopes: string[]) {
    this.#msal = msal;
    this.#scopes = scopes;
  }

  static async create({ protocolMode, scopes, ...auth }: Authentication): Promise<Identity> {
    // With its default scopes MSAL asks for offline_access, and the built-in provider then refuses every refresh.
    const oidc = protocolMode === 'OIDC' && { OIDCOptions: { defaultScopes: ['openid', 'profile'] } };
    const msal = await createStandardPublicClientApplication({
      auth: { ...auth, ...oidc },
      system: {
        protocolMode,
        tokenRenewalOffsetSeconds: RENEW_BEFORE_EXPIRY_SECONDS,
        popupBridgeTimeout: WAIT_FOR_POPUP_MS,
      },
    });
    return new Identity(msal, scopes);
  }

  get #account(): AccountInfo | null {
    return this.#msal.getActiveAccount();
  }

  get isSignedIn(): boolean {
    return this.#account !== null;
  }

  get email(): string {
    return this.#account?.username ?? '';
  }

  /** True if the person has just come back from the provider's page. */
  async finishRedirect(): Promise<boolean> {
    const result = await this.#msal.handleRedirectPromise({ navigateToLoginRequestUrl: false });
    if (result) this.#msal.setActiveAccount(result.account);
    return result !== null;
  }

  /** A new tab has no account of its own, but the provider may still have a session. */
  async joinSession(): Promise<void> {
    const result = await this.#msal.ssoSilent({ scopes: this.#scopes }).catch(() => undefined);
    if (result) this.#msal.setActiveAccount(result.account);
  }

  redirectToSignIn(options: { landing: string; language: string; askPassword: boolean }): Promise<void> {
    return this.#msal.loginRedirect({
      scopes: this.#scopes,
      redirectStartPage: options.landing,
      prompt: options.askPassword ? 'login' : undefined,
      extraQueryParameters: { ui_locales: options.language },
    });
  }

  /** Rejects with status 401 if the session is over, and with status 0 if the provider could not say. */
  async token(forceRefresh: boolean): Promise<string> {
    const account = this.#account;
    if (!account) throw signedOut();
    const result = await this.#msal
      .acquireTokenSilent({ scopes: this.#scopes, account, forceRefresh })
      .catch((error: unknown) => {
        const isOver =
          error instanceof InteractionRequiredAuthError ||
          (error instanceof AuthError && REFUSALS.has(error.errorCode));
        throw isOver ? signedOut() : new FailedCall({ status: 0, code: 'NetworkError' });
      });
    // If someone else has signed in at the provider meanwhile, MSAL hands over their token without a word.
    if (result.account.homeAccountId !== account.homeAccountId) throw signedOut();
    return result.accessToken;
  }

  /** For the signing window, which is loaded apart. */
  get parts(): { msal: IPublicClientApplication; scopes: string[] } {
    return { msal: this.#msal, scopes: this.#scopes };
  }

  redirectToSignOut(): Promise<void> {
    return this.#msal.logoutRedirect({ idTokenHint: this.#account?.idToken });
  }

  forget(): Promise<void> {
    return this.#msal.clearCache();
  }
}
