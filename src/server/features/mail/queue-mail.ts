import { HIDDEN_LINK } from '#domain/mail/message.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { Server } from '#server/platform/platform.ts';
import { sealLink } from './secret-link.ts';
import { sendMailJob } from './send-job.ts';

export interface Mail {
  to: string;
  subject: string;
  /** Plain text, so that nothing a user typed can become markup. */
  text: string;
  /** A link in `text` that lets its holder act as the recipient. */
  secretLink?: string;
}

/** The message commits with the transaction. `outbox` means that no mail server is configured: it was not sent. */
export async function queueMail(
  { sql, server }: { sql: Sql; server: Server },
  { to, subject, text, secretLink }: Mail,
): Promise<'queued' | 'outbox'> {
  const status = server.settings.SMTP_URL ? 'queued' : 'outbox';
  // A name that holds the marker must not draw the link to a place of its choosing.
  const unmarked = text.replaceAll(HIDDEN_LINK, '[…]');
  const { id, orgId } = await sql
    .insertInto('mail')
    .values({
      recipient: to,
      subject: subject.replace(/\s+/g, ' '),
      body: secretLink ? unmarked.replaceAll(secretLink, HIDDEN_LINK) : unmarked,
      sealedLink: secretLink ? sealLink(server.secrets, secretLink) : null,
      status,
    })
    .returning(['id', 'orgId'])
    .executeTakeFirstOrThrow();
  if (status === 'queued') await server.jobs.add(sql, sendMailJob, { orgId, recordId: id });
  return status;
}
