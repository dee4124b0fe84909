import { sql as raw } from 'kysely';
import type { Secrets } from '../data-folder/secrets.ts';
import type { Database } from '../database/database.ts';
import type { Sql } from '../database/tables.ts';
import { OperatorError } from '../operator-error.ts';
import { AUDIT_KEY, EMPTY_HEAD, extendChain, readHeads, sealedContent, writeHeads, type Head } from './chain.ts';

const BATCH_SIZE = 1000;

/** Makes the key for a new trail. A trail that is already sealed must never be continued under another key. */
export async function prepareSealing(database: Database, secrets: Secrets): Promise<void> {
  if (secrets.read(AUDIT_KEY) !== undefined && readHeads(secrets) !== undefined) return;
  const { rows } = await database.transaction(({ sql }) =>
    raw`select from audit_events where seal is not null limit 1`.execute(sql),
  );
  if (rows.length > 0) {
    throw new OperatorError(
      "The audit trail is sealed, but its key or its heads are missing from the data folder's keys directory. " +
        'Use the data folder that belongs to this database, or restore keys/ from a backup.',
    );
  }
  secrets.readOrCreate(AUDIT_KEY);
  writeHeads(secrets, {});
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

/** Chains new records after they commit: chaining inside each transaction would make all writes wait in one line. */
export async function sealNewRecords(database: Database, secrets: Secrets): Promise<void> {
  const key = secrets.read(AUDIT_KEY);
  if (key === undefined) throw new Error('The audit key has gone from the data folder.');
  for (;;) {
    const kept = readHeads(secrets);
    if (kept === undefined) throw new Error('The audit heads have gone from the data folder.');
    const { count, heads } = await database.transaction(
      ({ sql }) => sealBatch(sql, key, kept),
      "set local plan_cache_mode = force_custom_plan; select pg_advisory_xact_lock(hashtext('trialhead.seal'))",
    );
    if (count > 0) writeHeads(secrets, { ...kept, ...heads });
    if (count < BATCH_SIZE) return;
  }
}
