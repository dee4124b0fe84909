import { sql as raw } from 'kysely';
import type { Database } from '../database/database.ts';
import { exclusively } from '../database/exclusively.ts';
import type { Sql } from '../database/tables.ts';
import type { KeyStore } from '../keys/key-store.ts';
import type { Secrets } from '../keys/secrets.ts';
import { OperatorError } from '../operator-error.ts';
import { AUDIT_KEY, EMPTY_HEAD, extendChain, readHeads, sealedContent, writeHeads, type Head } from './chain.ts';

const BATCH_SIZE = 1000;

/** Starts the heads of a new trail. A trail that is already sealed must never be continued under another key. */
export async function prepareSealing(database: Database, keys: KeyStore): Promise<void> {
  if ((await keys.read(AUDIT_KEY)) !== undefined && (await readHeads(keys)) !== undefined) return;
  const { rows } = await database.transaction(({ sql }) =>
    raw`select from audit_events where seal is not null limit 1`.execute(sql),
  );
  if (rows.length > 0) {
    throw new OperatorError(
      'The audit trail is sealed, but its key or its heads are missing from keys/. Use the data folder or the S3_BUCKET ' +
        'that belongs to this database. To move files and keys into a bucket, back up and restore.',
    );
  }
  await writeHeads(keys, {});
}

/** The database is ahead of the file only after a crash between the two writes; if it is behind, the gap must stay. */
async function latestHead(sql: Sql, orgId: string, kept: Head): Promise<Head> {
  const { rows } = await raw<Head>`
    select seal_position as position, encode(seal, 'hex') as seal from audit_events
    where org_id = ${orgId} and seal is not null order by seal_position desc limit 1`.execute(sql);
  const [stored = EMPTY_HEAD] = rows;
  return stored.position > kept.position ? stored : kept;
}

async function sealBatch(
  sql: Sql,
  key: string,
  kept: Record<string, Head>,
): Promise<{ count: number; heads: Record<string, Head> }> {
  const { rows } = await raw<{ id: number; orgId: string; content: string }>`
    select id, org_id, ${sealedContent} as content from audit_events where seal is null order by id limit ${raw.lit(BATCH_SIZE)}`.execute(
    sql,
  );
  const heads: Record<string, Head> = {};
  const links: Head[] = [];
  for (const { orgId, content } of rows) {
    const head = heads[orgId] ?? (await latestHead(sql, orgId, kept[orgId] ?? EMPTY_HEAD));
    links.push((heads[orgId] = extendChain(key, head, content)));
  }
  if (rows.length > 0) {
    await raw`
      update audit_events e set seal_position = link.position, seal = decode(link.seal, 'hex')
      from unnest(${rows.map((row) => row.id)}::bigint[], ${links.map((link) => link.position)}::bigint[],
        ${links.map((link) => link.seal)}::text[]) as link (id, position, seal)
      where e.id = link.id`.execute(sql);
  }
  return { count: rows.length, heads };
}

/** The heads are written after the commit, so that they are never ahead of the database. */
async function sealNextBatch(database: Database, secrets: Secrets): Promise<number> {
  const kept = await readHeads(secrets.store);
  if (kept === undefined) throw new Error('The audit heads have gone from keys/.');
  const { count, heads } = await database.transaction(
    ({ sql }) => sealBatch(sql, secrets.key(AUDIT_KEY), kept),
    "set local plan_cache_mode = force_custom_plan; select pg_advisory_xact_lock(hashtext('trialhead.seal'))",
  );
  if (count > 0) await writeHeads(secrets.store, { ...kept, ...heads });
  return count;
}

/** Chains new records after they commit: chaining inside each transaction would make all writes wait in one line. */
export async function sealNewRecords(database: Database, secrets: Secrets): Promise<void> {
  const { rows } = await database.execute('select from audit_events where seal is null order by id limit 1');
  let isBehind = rows.length > 0;
  while (isBehind)
    isBehind = (await exclusively(database, 'heads', () => sealNextBatch(database, secrets))) === BATCH_SIZE;
}
