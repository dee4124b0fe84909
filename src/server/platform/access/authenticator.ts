import { decodeJwt } from 'jose';
import { LRUCache } from 'lru-cache';

const REMEMBERED_TOKENS = 5000;
const MAX_TOKEN_LENGTH = 16_384;

export interface Caller {
  accountId: string;
  /** A script's token can neither sign nor unlock. */
  kind: 'browser' | 'script';
  /** Milliseconds since the epoch. */
  expiresAt: number;
}

export interface TokenVerifier {
  accepts: (issuer: string) => boolean;
  /** Undefined for a token that is forged, expired or meant for something else. */
  verify: (token: string) => Promise<Caller | undefined>;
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

  trust(verifier: TokenVerifier): void {
    this.#verifiers.push(verifier);
  }

  async identify(authorization: string | undefined): Promise<Caller | undefined> {
    if (!authorization || authorization.length > MAX_TOKEN_LENGTH || !/^bearer /i.test(authorization)) return undefined;
    const token = authorization.slice('bearer '.length).trim();
    let caller = this.#verified.get(token);
    if (!caller) {
      const issuer = issuerOf(token);
      caller = await this.#verifiers.find((verifier) => verifier.accepts(issuer))?.verify(token);
      if (caller) this.#verified.set(token, caller);
    }
    return caller && caller.expiresAt > Date.now() ? caller : undefined;
  }
}
