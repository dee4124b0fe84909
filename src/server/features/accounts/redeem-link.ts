import { sql as raw } from 'kysely';
import type { AccountLink, redeemAccountLink } from '#contract/accounts.ts';
import { liftLockOut } from '#server/adapters/identity/credentials.ts';
import { hashPassword } from '#server/adapters/identity/passwords.ts';
import type { FederatedIdentity } from '#server/platform/access/authenticator.ts';
import { auditAccount } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import type { Input } from '#server/platform/http/route.ts';
import type { Platform } from '#server/platform/platform.ts';
import { lockPeople } from '../roles/administrators.ts';
import { moveUser } from '../users/status.ts';
import { endSessions } from '#server/adapters/identity/revocations.ts';
import { actAsUser, openLink, type OpenLink } from './open-link.ts';
import { requirePassword, storePassword } from './passwords.ts';

interface Proof {
  passwordHash?: string;
  identity?: FederatedIdentity;
}

/** Slow, so it comes before the transaction. */
async function prove(platform: Platform, { asksFor, email }: OpenLink, given: string | undefined): Promise<Proof> {
  if (given === undefined) throw invalidInput([{ field: asksFor, code: 'Required' }]);
  if (asksFor === 'newPassword') return { passwordHash: await hashPassword(given) };
  if (asksFor === 'currentPassword') return requirePassword(platform, email, given).then(() => ({}));
  const identity = (await platform.authenticator.identify(`Bearer ${given}`))?.identity;
  if (!identity) throw new Problem(400, 'IdentityNotProven');
  return { identity };
}

async function linkIdentity(sql: Sql, link: OpenLink, { tenantId, objectId }: FederatedIdentity): Promise<void> {
  const identity = { entraTenantId: tenantId, entraObjectId: objectId };
  const holder = await sql
    .selectFrom('accounts')
    .select('id')
    .where((row) => row.and(identity))
    .executeTakeFirst();
  if (holder?.id === link.accountId) return;
  if (holder) throw new Problem(409, 'IdentityInUse');
  if (link.hasIdentity && (link.isShared || link.purpose === 'invitation')) throw new Problem(409, 'IdentityDiffers');
  await sql.updateTable('accounts').set(identity).where('id', '=', link.accountId).execute();
  await auditAccount(sql, link.accountId, 'identity-linked', { tenantId, objectId });
}

/** Needs the owner's transaction. The link is read again under its locks, so that two requests use it once. */
export async function spendLink(
  sql: Sql,
  platform: Platform,
  token: string,
  seen: OpenLink,
  proof: Proof,
): Promise<void> {
  await actAsUser(sql, seen, 'redeemAccountLink');
  await lockPeople(sql);
  await raw`select from accounts where id = ${seen.accountId} for no key update`.execute(sql);
  const link = await openLink(sql, platform, token);
  if (link.asksFor !== seen.asksFor) throw new Problem(409, 'Conflict');
  await sql.updateTable('accountLinks').set({ usedAt: new Date() }).where('tokenHash', '=', link.tokenHash).execute();
  if (link.purpose === 'invitation') await moveUser(sql, { ...link, hasJoined: false }, 'accept');
  if (proof.passwordHash) {
    await storePassword(sql, link.accountId, proof.passwordHash);
    await liftLockOut(sql, platform, link.email);
  }
  if (proof.identity) await linkIdentity(sql, link, proof.identity);
}

export async function redeemLink(platform: Platform, { body }: Input<typeof redeemAccountLink>): Promise<AccountLink> {
  const { database } = platform;
  const link = await database.transaction(({ sql }) => openLink(sql, platform, body.token));
  const proof = await prove(platform, link, body[link.asksFor]);
  await database.transaction(({ sql }) => spendLink(sql, platform, body.token, link, proof));
  if (proof.passwordHash) endSessions(platform, link.accountId);
  return link;
}
