import * as contract from '#contract/signatures.ts';
import type { Signable, UnlockReason } from '#domain/signatures/signable.ts';
import { call } from './api-client.ts';
import { refreshRecords } from './query-client.ts';
import { signInAgain } from './signing-window.ts';
import { noteUnlockEnd } from './unlock-ends.ts';

const CLOCKS_MAY_DIFFER_MS = 1000;

/** The one way to sign anything. It holds the proofs between the steps, so that no workflow's context does. */
export class Signing {
  #proof = { requestId: '', idToken: '' };
  #signature = '';

  get signature(): string {
    return this.#signature;
  }

  async reauthenticate(signable: Signable, language: string, signal: AbortSignal): Promise<void> {
    const { requestId, nonce } = await call(contract.requestSignature, { body: signable, signal });
    this.#proof = { requestId, idToken: await signInAgain(nonce, language, signal) };
  }

  async sign(): Promise<void> {
    const { requestId, idToken } = this.#proof;
    ({ signature: this.#signature } = await call(contract.issueSignature, {
      params: { requestId },
      body: { idToken },
    }));
  }
}

export async function unlockProfile(participantId: string, reason: UnlockReason, signature: string): Promise<void> {
  const { timestamp, expiresAt } = await call(contract.unlockProfile, {
    params: { participantId },
    body: { ...reason, signature },
  });
  noteUnlockEnd(Date.now() + Date.parse(expiresAt) - Date.parse(timestamp) + CLOCKS_MAY_DIFFER_MS);
  await refreshRecords();
}
