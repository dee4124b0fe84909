import { actAsOrganisation } from '#server/platform/access/member.ts';
import { auditStatement } from '#server/platform/audit/events.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Storage } from '#server/platform/platform.ts';
import { id } from '#domain/platform/values.ts';
import { withLink } from './secret-link.ts';

/** `which` is a message's id, or an address, for the newest unsent message to it that has a link. */
export function revealMessage({ database, secrets }: Storage, which: string): Promise<string> {
  return database.transaction(async ({ sql, beforeCommit }) => {
    const messageId = id.safeParse(which).data;
    const message = await sql
      .selectFrom('mail')
      .selectAll()
      .where((where) =>
        messageId
          ? where('id', '=', messageId)
          : where(where.fn('lower', ['recipient']), '=', which.trim().toLowerCase()),
      )
      .where('sealedLink', 'is not', null)
      .orderBy('createdAt', 'desc')
      .executeTakeFirst();
    if (!message) throw new OperatorError(`The outbox holds no unsent message with a link for ${which}.`);
    await actAsOrganisation(sql, message.orgId, 'revealMail');
    beforeCommit(
      auditStatement({ action: 'view', recordType: 'mail', recordId: message.id, details: { to: message.recipient } }),
    );
    return `To: ${message.recipient}\nSubject: ${message.subject}\n\n${withLink(secrets, message)}`;
  });
}
