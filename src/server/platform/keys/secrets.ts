import { generateKeyPairSync, randomBytes } from 'node:crypto';
import type { KeyStore } from './key-store.ts';

const randomKey = (): string => randomBytes(32).toString('hex');
const rsaKey = (): string =>
  JSON.stringify(generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' }));

const MAKERS = {
  'agreement-links': randomKey,
  'audit.key': randomKey,
  'file-links': randomKey,
  'mail-links': randomKey,
  'node-news': randomKey,
  'room-tokens': randomKey,
  'script-token.key': randomKey,
  'sign-in-attempts.key': randomKey,
  'sign-in-cookie.key': randomKey,
  'sign-in.jwk': rsaKey,
};

type KeyName = keyof typeof MAKERS;

/** Keys never change, so they are read once, and sign-in outlasts an outage of their store. */
export class Secrets {
  readonly store: KeyStore;
  readonly #keys: Record<KeyName, string>;

  private constructor(store: KeyStore, keys: Record<KeyName, string>) {
    this.store = store;
    this.#keys = keys;
  }

  /** Makes the keys that are missing. The caller keeps other nodes out meanwhile. */
  static async open(store: KeyStore): Promise<Secrets> {
    const keys: Record<string, string> = {};
    for (const [name, make] of Object.entries(MAKERS)) {
      const kept = await store.read(name);
      keys[name] = kept ?? make();
      if (kept === undefined) await store.write(name, keys[name]);
    }
    return new Secrets(store, keys as Record<KeyName, string>);
  }

  key(name: KeyName): string {
    return this.#keys[name];
  }
}
