import { sendBySmtp } from '#server/adapters/mail/smtp.ts';
import { asOrganisation } from '#server/platform/access/member.ts';
import type { Job } from '#server/platform/job-queue.ts';
import type { MailStatus } from '#domain/mail/message.ts';
import { withLink } from './secret-link.ts';

const RETRIES = 8;
const MAX_ERROR_LENGTH = 300;
const FIRST_PERMANENT_REPLY = 500;

export const sendMailJob: Job = {
  name: 'send-mail',
  retries: (settings) => ({ limit: RETRIES, firstAfterSeconds: settings.MAIL_RETRY_SECONDS }),
  run: async ({ database, secrets, settings, publicUrl }, { orgId, recordId }, isLastTry) => {
    const message = await asOrganisation(database, orgId, 'sendMail', (sql) =>
      sql
        .selectFrom(['mail', 'organisations'])
        .selectAll('mail')
        .select('organisations.name as sender')
        .where('mail.id', '=', recordId)
        .where('mail.status', '=', 'queued')
        .executeTakeFirst(),
    );
    if (!message) return;
    const settle = (status: MailStatus, lastError: string | null): Promise<unknown> =>
      asOrganisation(database, orgId, 'sendMail', (sql) =>
        sql
          .updateTable('mail')
          .set({ status, lastError, attempts: message.attempts + 1 })
          .$if(status === 'sent', (update) => update.set({ sentAt: new Date().toISOString(), sealedLink: null }))
          .where('id', '=', recordId)
          .execute(),
      );
    if (!settings.SMTP_URL) {
      await settle('outbox', null);
      return;
    }
    const { hostname } = new URL(publicUrl);
    try {
      await sendBySmtp(settings.SMTP_URL, {
        from: settings.MAIL_FROM ?? { name: message.sender, address: `no-reply@${hostname}` },
        to: message.recipient,
        subject: message.subject,
        text: withLink(secrets, message),
        messageId: `<${recordId}@${hostname}>`,
      });
    } catch (error) {
      const { message: cause, responseCode = 0 } = error as Error & { responseCode?: number };
      const isFinal = isLastTry || responseCode >= FIRST_PERMANENT_REPLY;
      await settle(isFinal ? 'failed' : 'queued', cause.replaceAll('\0', '').slice(0, MAX_ERROR_LENGTH));
      if (isFinal) return;
      throw error;
    }
    await settle('sent', null);
  },
};
