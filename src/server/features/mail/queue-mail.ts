import { HIDDEN_LINK } from '#domain/mail/message.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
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

function rowOf(
  server: Server,
  { to, subject, text, secretLink }: Mail,
): Pick<Tables['mail'], 'recipient' | 'subject' | 'body' | 'sealedLink'> {
  // A name that holds the marker must not draw the link to a place of its choosing.
  const unmarked = text.replaceAll(HIDDEN_LINK, '[…]');
  return {
    recipient: to,
    subject: subject.replace(/\s+/g, ' '),
    body: secretLink ? unmarked.replaceAll(secretLink, HIDDEN_LINK) : unmarked,
    sealedLink: secretLink ? sealLink(server.secrets, secretLink) : null,
  };
}

/** As `queueMail`, for a caller that follows what becomes of the message. */
export async function queueTrackedMail(
  { sql, server }: { sql: Sql; server: Server },
  mail: Mail,
): Promise<{ id: string; status: 'queued' | 'outbox' }> {
  const status = server.settings.SMTP_URL ? 'queued' : 'outbox';
  const { id, orgId } = await sql
    .insertInto('mail')
    .values({ ...rowOf(server, mail), status })
    .returning(['id', 'orgId'])
    .executeTakeFirstOrThrow();
  if (status === 'queued') await server.jobs.add(sql, sendMailJob, { orgId, recordId: id });
  return { id, status };
}

/** The message commits with the transaction. `outbox` means that no mail server is configured: it was not sent. */
export const queueMail = async (scope: { sql: Sql; server: Server }, mail: Mail): Promise<'queued' | 'outbox'> =>
  (await queueTrackedMail(scope, mail)).status;

/** Keeps a participant's message that there is no way to send. It never leaves from there. Answers with its id. */
export async function keepInOutbox({ sql, server }: { sql: Sql; server: Server }, mail: Mail): Promise<string> {
  const { id } = await sql
    .insertInto('mail')
    .values({ ...rowOf(server, mail), status: 'outbox', isForParticipant: true })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
