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
  ip?: string;
  /** Set when a signed-in person is asked to prove themselves again: nobody else may take over their session. */
  requiredAccountId?: string;
}

type Outcome = { accountId: string } | { refusal: Refusal };

interface Account {
  id: string;
  email: string;
  passwordHash: string | null;
  /** In every organisation that they belong to. */
  isDeactivated: boolean;
}

export function findAccount(sql: Sql, by: 'id' | 'email', value: string): Promise<Account | undefined> {
  const isDeactivated = raw<boolean>`(select coalesce(not bool_or(is_active), false) from users where account_id = accounts.id and has_joined)`;
  return sql
    .selectFrom('accounts')
    .select(['id', 'email', 'passwordHash', isDeactivated.as('isDeactivated')])
    .where(by, '=', value)
    .executeTakeFirst();
}

/** Keyed, because people sometimes type their password into the address field. */
const hashAddress = (secrets: Storage['secrets'], email: string): string =>
  createHmac('sha256', secrets.key('sign-in-attempts.key')).update(email).digest('hex');

/** For someone who has proved themselves by mail. */
export async function liftLockOut(sql: Sql, { secrets }: Storage, email: string): Promise<void> {
  await sql.deleteFrom('signInAttempts').where('addressHash', '=', hashAddress(secrets, email)).execute();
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

async function judge(
  attempt: Attempt,
  attempts: number,
  account: Account | undefined,
  signsIn: boolean,
): Promise<Refusal | undefined> {
  if (attempts > MAX_ATTEMPTS) return 'lockedOut';
  if (!(await passwordMatches(attempt.password, account?.passwordHash))) return 'wrongCredentials';
  if (!signsIn) return undefined;
  if (account?.isDeactivated) return 'deactivated';
  const { requiredAccountId } = attempt;
  return requiredAccountId && requiredAccountId !== account?.id ? 'differentPerson' : undefined;
}

/** An unknown address takes the same steps, and gets the same answers, as a known one with a wrong password. */
async function weigh({ database, secrets }: Storage, attempt: Attempt, signsIn: boolean): Promise<Outcome> {
  const email = attempt.email.trim().toLowerCase();
  const addressHash = hashAddress(secrets, email);
  const { attempts, account } = await database.transaction(async ({ sql }) => ({
    attempts: await countAttempt(sql, addressHash),
    account: await findAccount(sql, 'email', isStorableText(email) ? email : ''),
  }));
  const refusal = await judge(attempt, attempts, account, signsIn);
  const locksOut = refusal === 'wrongCredentials' && attempts === MAX_ATTEMPTS;
  const accountId = account?.id ?? NO_ACCOUNT;
  const { ip } = attempt;
  await database.transaction(async ({ sql }) => {
    if (refusal || signsIn) await auditAccount(sql, accountId, refusal ? 'sign-in-failed' : 'sign-in', { ip, refusal });
    if (locksOut) await auditAccount(sql, accountId, 'locked-out', { ip, minutes: LOCK_OUT_MINUTES });
    if (refusal !== 'lockedOut' && refusal !== 'wrongCredentials')
      await sql.deleteFrom('signInAttempts').where('addressHash', '=', addressHash).execute();
  });
  return refusal ? { refusal: locksOut ? 'lockedOut' : refusal } : { accountId };
}

export const checkCredentials = (storage: Storage, attempt: Attempt): Promise<Outcome> => weigh(storage, attempt, true);

/** Under the same lock-out as signing in, but it starts no session. */
export const provePassword = (storage: Storage, attempt: Attempt): Promise<Outcome> => weigh(storage, attempt, false);
