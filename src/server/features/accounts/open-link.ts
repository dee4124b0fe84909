import { sql as raw } from 'kysely';
import type { AccountLink } from '#contract/accounts.ts';
import type { UserStatus } from '#domain/users/user.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Server } from '#server/platform/platform.ts';
import { hashToken } from '#server/platform/access/tokens.ts';
import { isFederated } from './links.ts';
import type { LinkPurpose } from './tables.ts';

interface StoredLink extends Pick<AccountLink, 'email' | 'orgId' | 'organisationName'> {
  tokenHash: string;
  purpose: LinkPurpose;
  userId: string;
  accountId: string;
  status: UserStatus;
  ending: 'Used' | 'Withdrawn' | 'Expired' | null;
  hasPassword: boolean;
  hasIdentity: boolean;
  /** The account has joined another organisation too. */
  isShared: boolean;
}

export type OpenLink = Omit<StoredLink, 'purpose'> & AccountLink;

/** What one organisation's administrator sends can never set how someone signs in to another organisation. */
function askedOf(server: Server, link: StoredLink): AccountLink['asksFor'] {
  if (isFederated(server)) {
    if (link.isShared && !link.hasIdentity) throw new Problem(410, 'IdentityOfSharedAccount');
    return 'accessToken';
  }
  if (link.purpose === 'invitation') return link.hasPassword || link.isShared ? 'currentPassword' : 'newPassword';
  if (link.purpose === 'sent' && link.isShared) throw new Problem(410, 'LinkForSharedAccount');
  return 'newPassword';
}

/** Needs the owner's transaction. Refuses a link that no longer works, and says why. */
export async function openLink(sql: Sql, server: Server, token: string): Promise<OpenLink> {
  const { rows } = await raw<StoredLink>`
    select l.token_hash, l.purpose, l.user_id, l.org_id, u.account_id, u.status, a.email, o.name as organisation_name,
      case when l.used_at is not null then 'Used' when l.withdrawn_at is not null or not u.is_active then 'Withdrawn'
        when l.expires_at <= now() then 'Expired' end as ending,
      a.password_hash is not null as has_password, a.entra_object_id is not null as has_identity,
      exists (select from users other where other.account_id = a.id and other.id <> u.id and other.has_joined) as is_shared
    from account_links l join users u on u.id = l.user_id join accounts a on a.id = u.account_id
      join organisations o on o.id = l.org_id
    where l.token_hash = ${hashToken(token)}`.execute(sql);
  const [link] = rows;
  if (!link) throw new Problem(404, 'LinkUnknown');
  const isInvitation = link.purpose === 'invitation';
  if (link.ending) throw new Problem(410, `${isInvitation ? 'Invitation' : 'Link'}${link.ending}`);
  return { ...link, purpose: isInvitation ? 'invitation' : 'signIn', asksFor: askedOf(server, link) };
}

/** Keeps the owner's rights, which credentials need, and records the transaction's changes as this user's. */
export async function actAsUser(
  sql: Sql,
  { orgId, userId }: { orgId: string; userId: string },
  operation: string,
): Promise<void> {
  await raw`select set_config('trialhead.org', ${orgId}, true), set_config('trialhead.actor', ${userId}, true),
    set_config('trialhead.operation', ${operation}, true)`.execute(sql);
}
