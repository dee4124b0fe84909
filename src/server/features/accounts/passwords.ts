import { setTimeout as delay } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import type { MailLanguage } from '#domain/users/user-input.ts';
import { LOCK_OUT_MINUTES, provePassword } from '#server/adapters/identity/credentials.ts';
import { hashPassword } from '#server/adapters/identity/passwords.ts';
import { forgetSessions } from '#server/adapters/identity/provider-state.ts';
import { endSessions, storeRevocation } from '#server/adapters/identity/revocations.ts';
import { actAsOrganisation } from '#server/platform/access/member.ts';
import { auditAccount } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { isFederated, mailLink } from './links.ts';

const RESETS_PER_HOUR = 3;
/** Longer than the work takes, so that the time of the answer does not tell whether there was any. */
const RESET_ANSWER_MS = 400;

function requireBuiltIn(platform: Platform): void {
  if (isFederated(platform)) throw new Problem(409, 'PasswordManagedElsewhere');
}

/** Answers with the account's id. */
export async function requirePassword(platform: Platform, email: string, password: string): Promise<string> {
  const outcome = await provePassword(platform, { email, password });
  if (!('refusal' in outcome)) return outcome.accountId;
  if (outcome.refusal === 'lockedOut') throw new Problem(429, 'PasswordLockedOut', { minutes: LOCK_OUT_MINUTES });
  throw new Problem(400, 'PasswordWrong');
}

/** Needs the owner's transaction. Call `endSessions` once it has committed. */
export async function storePassword(sql: Sql, accountId: string, passwordHash: string): Promise<void> {
  await sql.updateTable('accounts').set({ passwordHash }).where('id', '=', accountId).execute();
  await raw`update account_links set withdrawn_at = now() where purpose <> 'invitation' and used_at is null
    and withdrawn_at is null and user_id in (select id from users where account_id = ${accountId})`.execute(sql);
  await forgetSessions(sql, accountId);
  await storeRevocation(sql, accountId);
  await auditAccount(sql, accountId, 'password-changed');
}

export async function replacePassword(
  platform: Platform,
  { email, currentPassword, newPassword }: Record<'email' | 'currentPassword' | 'newPassword', string>,
): Promise<void> {
  requireBuiltIn(platform);
  const accountId = await requirePassword(platform, email, currentPassword);
  const passwordHash = await hashPassword(newPassword);
  await platform.database.transaction(({ sql }) => storePassword(sql, accountId, passwordHash));
  endSessions(platform, accountId);
}

async function mailReset(sql: Sql, server: Platform, email: string, language: MailLanguage): Promise<void> {
  const account = await sql
    .selectFrom('accounts')
    .select(['id', 'passwordHash'])
    .where('email', '=', email)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!account) return;
  // An invitation asks for the password that its account already has, so the invited can have forgotten one too.
  const { rows } = await raw<{ id: string; orgId: string }>`
    select id, org_id from users where account_id = ${account.id} and is_active and (has_joined or ${account.passwordHash !== null})
      and (select count(*) from account_links l join users u on u.id = l.user_id where u.account_id = ${account.id}
        and l.purpose = 'forgotten' and l.created_at > now() - interval '1 hour') < ${RESETS_PER_HOUR}
    order by has_joined desc, created_at limit 1`.execute(sql);
  const [user] = rows;
  if (!user) return;
  await actAsOrganisation(sql, user.orgId, 'requestPasswordReset');
  await mailLink({ sql, server }, user.id, 'forgotten', language);
}

export async function requestReset(platform: Platform, email: string, language: MailLanguage): Promise<void> {
  requireBuiltIn(platform);
  await Promise.all([
    platform.database.transaction(({ sql }) => mailReset(sql, platform, email, language)),
    delay(RESET_ANSWER_MS),
  ]);
}
