import { createHmac } from 'node:crypto';
import { sql as raw } from 'kysely';
import { isStorableText } from '#domain/platform/text.ts';
import { auditAccount } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { Storage } from '#server/platform/platform.ts';
import { NO_ACCOUNT } from './identity-provider.ts';
import { passwordMatches } from './passwords.ts';

const MAX_ATTEMPTS = 5;
export const LOCK_OUT_MINUTES = 15;

export type Refusal = 'wrongCredentials' | 'lockedOut' | 'deactivated' | 'differentPerson';

export interface Attempt {
  email: string;
  password: string;
  ip: string;
  /** Set when a signed-in person is asked to prove themselves again: nobody else may take over their session. */
  requiredAccountId?: string;
}

interface Account {
  id: string;
  email: string;
  passwordHash: string | null;
  /** In every organisation that they belong to. */
  isDeactivated: boolean;
}

export function findAccount(sql: Sql, by: 'id' | 'email', value: string): Promise<Account | undefined> {
  const isDeactivated = raw<boolean>`(select coalesce(not bool_or(is_active), false) from users where account_id = accounts.id)`;
  return sql
    .selectFrom('accounts')
    .select(['id', 'email', 'passwordHash', isDeactivated.as('isDeactivated')])
    .where(by, '=', value)
    .executeTakeFirst();
}

/** Counted before the password is looked at, so that parallel guesses get no more tries than serial ones. */
async function countAttempt(sql: Sql, addressHash: string): Promise<number> {
  const { rows } = await raw<{ attempts: number }>`
    insert into sign_in_attempts as earlier values (${addressHash}, 1, now() + make_interval(mins => ${LOCK_OUT_MINUTES}))
    on conflict (address_hash) do update set
      attempts = case when earlier.expires_at < now() then 1 else earlier.attempts + 1 end,
      expires_at = case when earlier.expires_at < now() or earlier.attempts < ${MAX_ATTEMPTS}
        then excluded.expires_at else earlier.expires_at end
    returning attempts`.execute(sql);
  return rows[0]?.attempts ?? Infinity;
}

async function judge(attempt: Attempt, attempts: number, account: Account | undefined): Promise<Refusal | undefined> {
  if (attempts > MAX_ATTEMPTS) return 'lockedOut';
  if (!(await passwordMatches(attempt.password, account?.passwordHash))) return 'wrongCredentials';
  if (account?.isDeactivated) return 'deactivated';
  const { requiredAccountId } = attempt;
  return requiredAccountId && requiredAccountId !== account?.id ? 'differentPerson' : undefined;
}

/** An unknown address takes the same steps, and gets the same answers, as a known one with a wrong password. */
export async function checkCredentials(
  { database, secrets }: Storage,
  attempt: Attempt,
): Promise<{ accountId: string } | { refusal: Refusal }> {
  const email = attempt.email.trim().toLowerCase();
  // Keyed, because people sometimes type their password into the address field.
  const addressHash = createHmac('sha256', secrets.readOrCreate('sign-in-attempts.key')).update(email).digest('hex');
  const { attempts, account } = await database.transaction(async ({ sql }) => ({
    attempts: await countAttempt(sql, addressHash),
    account: await findAccount(sql, 'email', isStorableText(email) ? email : ''),
  }));
  const refusal = await judge(attempt, attempts, account);
  const locksOut = refusal === 'wrongCredentials' && attempts === MAX_ATTEMPTS;
  const accountId = account?.id ?? NO_ACCOUNT;
  const { ip } = attempt;
  await database.transaction(async ({ sql }) => {
    await auditAccount(sql, accountId, refusal ? 'sign-in-failed' : 'sign-in', { ip, refusal });
    if (locksOut) await auditAccount(sql, accountId, 'locked-out', { ip, minutes: LOCK_OUT_MINUTES });
    if (refusal !== 'lockedOut' && refusal !== 'wrongCredentials')
      await sql.deleteFrom('signInAttempts').where('addressHash', '=', addressHash).execute();
  });
  return refusal ? { refusal: locksOut ? 'lockedOut' : refusal } : { accountId };
}
