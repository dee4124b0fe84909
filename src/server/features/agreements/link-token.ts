import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import type { Secrets } from '#server/platform/keys/secrets.ts';
import { Problem } from '#server/platform/http/problem.ts';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const EXPIRY_BYTES = 6;

const keyIn = (secrets: Secrets): Buffer => Buffer.from(secrets.key('agreement-links'), 'hex');

/** Encrypted, so that it shows not even the record's id, and bound to its organisation. */
export function sealToken(secrets: Secrets, orgId: string, participantId: string, expiresAt: Date): string {
  const nonce = randomBytes(NONCE_BYTES);
  const expiry = Buffer.alloc(EXPIRY_BYTES);
  expiry.writeUIntBE(expiresAt.getTime(), 0, EXPIRY_BYTES);
  const cipher = createCipheriv(CIPHER, keyIn(secrets), nonce).setAAD(Buffer.from(orgId));
  const content = [cipher.update(expiry), cipher.update(participantId.replaceAll('-', ''), 'hex'), cipher.final()];
  return Buffer.concat([nonce, cipher.getAuthTag(), ...content]).toString('base64url');
}

function decrypt(key: Buffer, orgId: string, bytes: Buffer, tag: Buffer): Buffer | undefined {
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAAD(Buffer.from(orgId)).setAuthTag(tag);
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
  } catch {
    return undefined;
  }
}

/** Both ids are in hexadecimal, which PostgreSQL reads as a UUID. */
export function openToken(secrets: Secrets, orgId: string, token: string): { participantId: string; linkId: string } {
  const bytes = Buffer.from(token, 'base64url');
  const tag = bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES);
  const content = decrypt(keyIn(secrets), orgId, bytes, tag);
  if (!content || content.readUIntBE(0, EXPIRY_BYTES) < Date.now()) throw new Problem(410, 'AgreementLinkExpired');
  return { participantId: content.toString('hex', EXPIRY_BYTES), linkId: tag.toString('hex') };
}
