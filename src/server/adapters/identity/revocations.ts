import { REMEMBER_REVOCATION_MS } from '#server/platform/access/authenticator.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { Platform } from '#server/platform/platform.ts';

const MODEL = 'Revocation';

/** An access token is checked without the database, so a restart must be told which ones had been ended. */
export async function storeRevocation(sql: Sql, accountId: string): Promise<void> {
  const values = { payload: String(Date.now()), expiresAt: new Date(Date.now() + REMEMBER_REVOCATION_MS) };
  await sql
    .insertInto('signInState')
    .values({ model: MODEL, idHash: accountId, ...values })
    .onConflict((conflict) => conflict.columns(['model', 'idHash']).doUpdateSet(values))
    .execute();
}

export async function restoreRevocations({ database, authenticator }: Platform): Promise<void> {
  const stored = await database.transaction(({ sql }) =>
    sql.selectFrom('signInState').select(['idHash', 'payload']).where('model', '=', MODEL).execute(),
  );
  for (const { idHash, payload } of stored) authenticator.revokeSessions(idHash, Number(payload));
}
