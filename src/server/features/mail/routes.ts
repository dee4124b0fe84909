import { sql as raw } from 'kysely';
import * as contract from '#contract/mail.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { withLink } from './secret-link.ts';
import { sendMailJob } from './send-job.ts';

export const mailRoutes: Route[] = [
  route(contract.listOutbox, async ({ sql, server }, { query: { page, size, search, status } }) => {
    let matching = sql.selectFrom('mail');
    if (status) matching = matching.where('status', '=', status);
    if (search)
      matching = matching.where(raw<boolean>`strpos(lower(recipient || ' ' || subject), lower(${search.trim()})) > 0`);
    const { total } = await matching.select(raw<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
    const rows = await matching
      .selectAll()
      .orderBy('createdAt', 'desc')
      .limit(size)
      .offset(page * size)
      .execute();
    const content = rows.map((row) => ({
      ...row,
      messageId: row.id,
      to: row.recipient,
      text: server.isDemo ? withLink(server.secrets, row) : row.body,
      hasHiddenLink: !server.isDemo && row.sealedLink !== null,
    }));
    return { content, totalElements: total, size, canSend: server.settings.SMTP_URL !== undefined };
  }),

  route(contract.resendMail, async ({ sql, server, member }, { params: { messageId } }) => {
    const { status, isForParticipant } = found(
      await sql
        .selectFrom('mail')
        .select(['status', 'isForParticipant'])
        .where('id', '=', messageId)
        .forUpdate()
        .executeTakeFirst(),
    );
    if (isForParticipant) throw new Problem(409, 'MessageSentFromCard');
    if (!server.settings.SMTP_URL) throw new Problem(409, 'MailNotConfigured');
    if (status === 'sent' || status === 'queued') throw new Problem(409, 'MailAlreadyOnItsWay');
    await sql.updateTable('mail').set({ status: 'queued', lastError: null }).where('id', '=', messageId).execute();
    await server.jobs.add(sql, sendMailJob, { orgId: member.orgId, recordId: messageId });
    return null;
  }),
];
