import { asOrganisation } from '#server/platform/access/member.ts';
import type { Job } from '#server/platform/job-queue.ts';
import type { MailStatus } from '#domain/mail/message.ts';
import { deliverMail, RETRIES, storableError } from './deliver.ts';
import { withLink } from './secret-link.ts';

export const sendMailJob: Job = {
  name: 'send-mail',
  retries: (settings) => ({ limit: RETRIES, firstAfterSeconds: settings.MAIL_RETRY_SECONDS }),
  run: async (platform, { orgId, recordId }, isLastTry) => {
    const { database, secrets, settings } = platform;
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
    const failure = await deliverMail(platform, settings.SMTP_URL, {
      ...message,
      to: message.recipient,
      text: withLink(secrets, message),
    });
    if (!failure) {
      await settle('sent', null);
      return;
    }
    const isFinal = isLastTry || failure.isPermanent;
    await settle(isFinal ? 'failed' : 'queued', storableError(failure.error.message));
    if (!isFinal) throw failure.error;
  },
};
