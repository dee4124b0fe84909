import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { HIDDEN_LINK } from '#domain/mail/message.ts';
import type { Secrets } from '#server/platform/keys/secrets.ts';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;

/** The key is outside the database, so that reading the database does not let anyone accept an invitation. */
const keyIn = (secrets: Secrets): Buffer => Buffer.from(secrets.key('mail-links'), 'hex');

export function sealLink(secrets: Secrets, link: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyIn(secrets), nonce);
  const content = Buffer.concat([cipher.update(link), cipher.final()]);
  return [nonce, cipher.getAuthTag(), content].map((part) => part.toString('base64url')).join('.');
}

/** The text of a message as its recipient is meant to read it. */
export function withLink(secrets: Secrets, { body, sealedLink }: { body: string; sealedLink: string | null }): string {
  if (sealedLink === null) return body;
  const [nonce, tag, content] = sealedLink.split('.').map((part) => Buffer.from(part, 'base64url')) as [
    Buffer,
    Buffer,
    Buffer,
  ];
  const decipher = createDecipheriv(CIPHER, keyIn(secrets), nonce).setAuthTag(tag);
  const link = Buffer.concat([decipher.update(content), decipher.final()]).toString();
  return body.replaceAll(HIDDEN_LINK, () => link);
}
