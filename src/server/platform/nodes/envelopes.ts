import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

/** PostgreSQL refuses a notification of 8,000 bytes, and a call's description can be longer. */
const PIECE_LENGTH = 7800;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * Turns news into notifications and back. Anyone who can connect to the database can listen and notify, so news is
 * encrypted. The pieces of one envelope are sent in one transaction, so they arrive together and in order.
 */
export class Envelopes {
  readonly #key: Buffer;
  #received = '';

  constructor(hexKey: string) {
    this.#key = Buffer.from(hexKey, 'hex');
  }

  pack(news: unknown): string[] {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.#key, nonce);
    const sealed = Buffer.concat([cipher.update(JSON.stringify(news)), cipher.final()]);
    const text = Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString('base64');
    const count = Math.ceil(text.length / PIECE_LENGTH);
    return Array.from(
      { length: count },
      (_, index) => `${index + 1} ${count} ${text.slice(index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH)}`,
    );
  }

  /** Undefined until the last piece, and for anything that no node packed. */
  unpack(piece: string): unknown {
    const [number, count, text = ''] = piece.split(' ');
    this.#received = number === '1' ? text : this.#received + text;
    if (number !== count) return undefined;
    const bytes = Buffer.from(this.#received, 'base64');
    this.#received = '';
    try {
      const decipher = createDecipheriv('aes-256-gcm', this.#key, bytes.subarray(0, NONCE_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      return JSON.parse(
        Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]).toString(),
      );
    } catch {
      return undefined;
    }
  }
}
