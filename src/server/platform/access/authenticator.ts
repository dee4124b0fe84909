import { decodeJwt } from 'jose';
import { LRUCache } from 'lru-cache';

const REMEMBERED_TOKENS = 5000;
/** Longer than any browser's token lives. */
export const REMEMBER_REVOCATION_MS = 3_600_000;
const MAX_TOKEN_LENGTH = 16_384;

export interface FederatedIdentity {
  tenantId: string;
  objectId: string;
}

export interface Caller {
  accountId: string;
  /** A script's token can neither sign nor unlock. */
  kind: 'browser' | 'script';
  /** Milliseconds since the epoch. */
  expiresAt: number;
  /** Of a token that a change of password ends. */
  issuedAt?: number;
  identity?: FederatedIdentity;
  /** The identity has no account, though an invitation may give it one at any moment. */
  isUnlinked?: boolean;
}

/** What an ID token proves. */
export interface SignIn {
  /** One of these two names the person. */
  accountId?: string;
  identity?: FederatedIdentity;
  nonce: string | undefined;
  /** The latest moment at which they can have given their credentials, allowing for the provider's clock. */
  provedBy: number | undefined;
}

export interface TokenVerifier {
  accepts: (issuer: string) => boolean;
  /** Undefined for a token that is forged, expired or meant for something else. */
  verify: (token: string) => Promise<Caller | undefined>;
  readSignIn?: (idToken: string) => Promise<SignIn | undefined>;
}

function issuerOf(token: string): string {
  try {
    return String(decodeJwt(token).iss);
  } catch {
    return '';
  }
}

/** Turns an Authorization header into a caller. A signature is checked once; membership is checked on every request. */
export class Authenticator {
  readonly #verifiers: TokenVerifier[] = [];
  readonly #verified = new LRUCache<string, Caller>({ max: REMEMBERED_TOKENS });
  readonly #revokedAt = new LRUCache<string, number>({ ttl: REMEMBER_REVOCATION_MS, ttlAutopurge: true });

  trust(verifier: TokenVerifier): void {
    this.#verifiers.push(verifier);
  }

  /** Refuses the access tokens that the account's sessions held at that time. */
  revokeSessions(accountId: string, at: number): void {
    this.#revokedAt.set(accountId, Math.max(at, this.#revokedAt.get(accountId) ?? 0));
  }

  isRevoked({ accountId, issuedAt = Infinity }: Caller): boolean {
    return issuedAt <= (this.#revokedAt.get(accountId) ?? -1);
  }

  async readSignIn(idToken: string): Promise<SignIn | undefined> {
    const issuer = issuerOf(idToken);
    return this.#verifiers.find((verifier) => verifier.accepts(issuer))?.readSignIn?.(idToken);
  }

  async identify(authorization: string | undefined): Promise<Caller | undefined> {
    if (!authorization || authorization.length > MAX_TOKEN_LENGTH || !/^bearer /i.test(authorization)) return undefined;
    const token = authorization.slice('bearer '.length).trim();
    let caller = this.#verified.get(token);
    if (!caller) {
      const issuer = issuerOf(token);
      caller = await this.#verifiers.find((verifier) => verifier.accepts(issuer))?.verify(token);
      if (caller && !caller.isUnlinked) this.#verified.set(token, caller);
    }
    return caller && caller.expiresAt > Date.now() && !this.isRevoked(caller) ? caller : undefined;
  }
}
