import { LINK_DAYS } from '#domain/digital/limits.ts';
import { hashToken, newToken } from '#server/platform/access/tokens.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { Server } from '#server/platform/platform.ts';

/** The token follows the #, so a browser sends it to no server and so to no log. */
export async function issueLink(
  { sql, server }: { sql: Sql; server: Pick<Server, 'publicUrl'> },
  inviteId: string,
  page = '',
): Promise<string> {
  const token = newToken();
  await sql
    .insertInto('participantLinks')
    .values({ tokenHash: hashToken(token), inviteId, expiresAt: new Date(Date.now() + LINK_DAYS * 86_400_000) })
    .execute();
  return `${server.publicUrl}/p/${page}#${token}`;
}

/** An earlier link may have gone to the wrong address, or be on a lost phone. */
export async function revokeAccess(sql: Sql, inviteId: string): Promise<void> {
  await sql.deleteFrom('participantLinks').where('inviteId', '=', inviteId).execute();
  await sql.deleteFrom('participantSessions').where('inviteId', '=', inviteId).execute();
}
