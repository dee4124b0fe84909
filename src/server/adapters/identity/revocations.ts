import { REMEMBER_REVOCATION_MS } from '#server/platform/access/authenticator.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { repeat, type RecurringJob } from '#server/platform/jobs.ts';
import { accessChannel } from '#server/platform/live-updates.ts';
import type { Platform } from '#server/platform/platform.ts';

const MODEL = 'Revocation';
const CHANNEL = 'revocations';
const REREAD_EVERY_MS = 30_000;

/** An access token is checked without the database, so a restart must be told which ones had been ended. */
export async function storeRevocation(sql: Sql, accountId: string): Promise<void> {
  const values = { payload: String(Date.now()), expiresAt: new Date(Date.now() + REMEMBER_REVOCATION_MS) };
  await sql
    .insertInto('signInState')
    .values({ model: MODEL, idHash: accountId, ...values })
    .onConflict((conflict) => conflict.columns(['model', 'idHash']).doUpdateSet(values))
    .execute();
}

async function restoreRevocations({ database, authenticator }: Platform): Promise<void> {
  const stored = await database.transaction(({ sql }) =>
    sql.selectFrom('signInState').select(['idHash', 'payload']).where('model', '=', MODEL).execute(),
  );
  for (const { idHash, payload } of stored) authenticator.revokeSessions(idHash, Number(payload));
}

/** On every node. Call it once `storeRevocation` has committed. */
export function endSessions({ live }: Platform, accountId: string): void {
  live.publish(CHANNEL, { accountId, at: Date.now() });
  live.publish(accessChannel(accountId), null);
}

/** The stored ones are read again now and then, for a node can die between storing one and telling the others. */
export async function followRevocations(platform: Platform): Promise<RecurringJob> {
  const { live, log, authenticator } = platform;
  live.listen((channel, news) => {
    if (channel !== CHANNEL) return;
    const { accountId, at } = news as { accountId: string; at: number };
    authenticator.revokeSessions(accountId, at);
  });
  await restoreRevocations(platform);
  const rereading = repeat('read ended sessions', REREAD_EVERY_MS, log, () => restoreRevocations(platform));
  live.afterGap(() => void rereading.run());
  return rereading;
}
