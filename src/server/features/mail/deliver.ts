import { sendBySmtp } from '#server/adapters/mail/smtp.ts';
import type { Server } from '#server/platform/platform.ts';

export const RETRIES = 8;
const MAX_ERROR_LENGTH = 300;
const FIRST_PERMANENT_REPLY = 500;

export const storableError = (cause: string): string => cause.replaceAll('\0', '').slice(0, MAX_ERROR_LENGTH);

/** One try. It answers with what went wrong, if anything. `id` must be the same for every try. */
export async function deliverMail(
  { settings, publicUrl }: Server,
  smtpUrl: string,
  { id, sender, to, subject, text }: Record<'id' | 'sender' | 'to' | 'subject' | 'text', string>,
): Promise<{ error: Error; isPermanent: boolean } | undefined> {
  const { hostname } = new URL(publicUrl);
  const from = settings.MAIL_FROM ?? { name: sender, address: `no-reply@${hostname}` };
  return sendBySmtp(smtpUrl, { from, to, subject, text, messageId: `<${id}@${hostname}>` }).then(
    () => undefined,
    (error: Error & { responseCode?: number }) => ({
      error,
      isPermanent: (error.responseCode ?? 0) >= FIRST_PERMANENT_REPLY,
    }),
  );
}
