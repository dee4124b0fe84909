import { sql as raw } from 'kysely';
import { CodeIndex, type OfficialCode } from '#domain/conditions/code-index.ts';
import type { Database } from '#server/platform/database/database.ts';

/** Another server on the same database may load a list, and tells nobody. */
const RECHECK_MS = 30_000;

interface Held {
  loadId?: number;
  index?: CodeIndex;
}

let held: Promise<Held> = Promise.resolve({});
let checkedAt = 0;

async function catchUp(database: Database, before: Held): Promise<Held> {
  const read = await database.transaction(async ({ sql }) => {
    const [latest] = (await raw<{ id: number }>`select id from latest_code_load()`.execute(sql)).rows;
    if (latest?.id === before.loadId) return undefined;
    const { rows } = await raw<{ codes: OfficialCode[] }>`select json_agg(c) as codes from condition_codes c`.execute(
      sql,
    );
    return { loadId: latest?.id, codes: rows[0]?.codes ?? [] };
    // The lock waits out a load that has not committed yet.
  }, "select pg_advisory_xact_lock_shared(hashtext('trialhead.codes'))");
  return read ? { loadId: read.loadId, index: new CodeIndex(read.codes) } : before;
}

export function expectNewCodes(): void {
  checkedAt = 0;
}

/** The loaded list, searched in memory. */
export async function officialIndex(database: Database): Promise<CodeIndex | undefined> {
  if (Date.now() - checkedAt > RECHECK_MS) {
    checkedAt = Date.now();
    held = held.then((before) =>
      catchUp(database, before).catch(() => {
        // The last list serves while the database is away.
        expectNewCodes();
        return before;
      }),
    );
  }
  return (await held).index;
}
