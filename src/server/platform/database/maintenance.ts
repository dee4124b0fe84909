import { sql as raw } from 'kysely';
import type { Database } from './database.ts';

const KEEP_IDEMPOTENCY_KEYS = '24 hours';
const KEEP_DRAFTS = '30 days';
const CHANGED_ROWS_BEFORE_VACUUM = 500;
const NEW_PAGES_BEFORE_VACUUM = 50;

export async function forgetExpired(database: Database): Promise<void> {
  await database.transaction(async ({ sql }) => {
    await raw`delete from idempotency_keys where created_at < now() - ${KEEP_IDEMPOTENCY_KEYS}::interval`.execute(sql);
    await raw`delete from drafts where updated_at < now() - ${KEEP_DRAFTS}::interval`.execute(sql);
    await raw`delete from sign_in_state where expires_at < now()`.execute(sql);
    await raw`delete from sign_in_attempts where expires_at < now()`.execute(sql);
    await raw`delete from participant_sessions where expires_at < now()`.execute(sql);
    // An expired link can still ask for a new one.
    await raw`delete from participant_links where expires_at < now() - interval '1 year'`.execute(sql);
  });
}

/** The embedded database has no background workers, so this does autovacuum's job and the checkpointer's. */
export async function maintainEmbedded(database: Database): Promise<void> {
  if (!database.isEmbedded) return;
  // Counts of changed rows are published lazily, and lost in a crash, so a table's growth is looked at too.
  await database.execute('select pg_stat_force_next_flush()');
  const { rows } = await database.transaction(({ sql }) =>
    raw<{ name: string }>`
        select s.relid::regclass::text as name from pg_stat_user_tables s join pg_class c on c.oid = s.relid
        where s.n_mod_since_analyze > ${CHANGED_ROWS_BEFORE_VACUUM} + 0.1 * c.reltuples
          or pg_relation_size(c.oid) / current_setting('block_size')::int > ${NEW_PAGES_BEFORE_VACUUM} + 1.1 * c.relpages`.execute(
      sql,
    ),
  );
  for (const { name } of rows) await database.execute(`vacuum analyze ${name}`);
  await database.execute('checkpoint');
}
