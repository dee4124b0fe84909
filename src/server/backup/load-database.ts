import { CompiledQuery, sql as raw } from 'kysely';
import PgBoss from 'pg-boss';
import { migrations } from '../migrations/index.ts';
import type { Database } from '../platform/database/database.ts';
import { applyMigrations } from '../platform/database/migrate.ts';
import type { Sql } from '../platform/database/tables.ts';
import { quoteName, storedTables, type StoredTable } from './catalogue.ts';
import type { Manifest, Table } from './format.ts';

export interface DatabaseLoader {
  /** Tables of someone else's that shared the database, which no migration makes. */
  foreignTables: string[];
  addRows: (table: string, lines: string) => Promise<void>;
  addJobs: (lines: string) => Promise<void>;
  /** Checks every reference, and brings the schema up to this release. */
  finish: () => Promise<void>;
}

const asJsonArray = (lines: string): string => `[${lines.trimEnd().replaceAll('\n', ',')}]`;
const QUIET_QUEUE = { schedule: false, supervise: false };

/** pg-boss makes its tables in a transaction of its own. Left empty by a failure, they do no harm. */
export async function installQueue(database: Database): Promise<void> {
  const db = { executeSql: (text: string, values: unknown[]) => database.execute(text, values) };
  await (await new PgBoss({ db, ...QUIET_QUEUE }).start()).stop({ graceful: false });
}

async function addJobs(sql: Sql, lines: string): Promise<void> {
  const db = { executeSql: (text: string, values: unknown[]) => sql.executeQuery(CompiledQuery.raw(text, values)) };
  const boss = new PgBoss({ db, ...QUIET_QUEUE });
  const jobs = JSON.parse(asJsonArray(lines)) as PgBoss.JobInsert[];
  for (const name of new Set(jobs.map((job) => job.name))) await boss.createQueue(name);
  await boss.insert(jobs);
}

/**
 * Sets aside triggers, which would audit and alter rows afresh, references, so that tables may come in any order, and
 * indexes, for speed. An owner may do all this without being a superuser. Answers with the statements that undo it.
 */
async function loosen(sql: Sql, tables: string[]): Promise<string[]> {
  const { rows } = await raw<{ off: string; on: string }>`
    with ours as (select unnest(${tables}::text[])::regclass as oid)
    select 1 as step, format('alter table %s disable trigger %I', tgrelid::regclass, tgname) as off,
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname) as on
    from pg_trigger where tgrelid in (select oid from ours) and not tgisinternal and tgenabled = 'O'
    union all
    select 2, format('alter table %s drop constraint %I', conrelid::regclass, conname),
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    from pg_constraint where conrelid in (select oid from ours) and contype = 'f'
    union all
    select 3, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    from pg_index where indrelid in (select oid from ours)
      and not exists (select from pg_constraint where conindid = indexrelid and contype <> 'f')
    order by step`.execute(sql);
  await raw.raw(rows.map(({ off }) => off).join('; ')).execute(sql);
  return rows.map(({ on }) => on).reverse();
}

function insertStatement({ name, columns }: Table, stored: StoredTable): string {
  const values = columns.map((column, position) => {
    const type = stored.columns.find((candidate) => candidate.name === column)?.type;
    if (!type) throw new Error(`the backup has a column ${name}.${column} that no migration makes`);
    return `(line ->> ${position})::${type}`;
  });
  return `insert into ${quoteName(name)} (${columns.map(quoteName).join(', ')}) overriding system value
    select ${values.join(', ')} from jsonb_array_elements($1::jsonb) line`;
}

/** Builds the schema as it was when the backup was made, in `sql`'s transaction. */
export async function startLoading(sql: Sql, manifest: Manifest): Promise<DatabaseLoader> {
  await applyMigrations(
    sql,
    migrations.filter(({ name }) => manifest.migrations.includes(name)),
  );
  const stored = await storedTables(sql);
  const names = stored.map(({ name }) => quoteName(name));
  await raw`set constraints all immediate`.execute(sql);
  const tighten = await loosen(sql, names);
  // The backup has its own copy of any row that a migration adds.
  await raw.raw(names.map((name) => `delete from ${name}`).join('; ')).execute(sql);
  const inserts = new Map<string, string>();
  const foreignTables: string[] = [];
  for (const table of manifest.tables) {
    const target = stored.find(({ name }) => name === table.name);
    if (target) inserts.set(table.name, insertStatement(table, target));
    else foreignTables.push(table.name);
  }
  return {
    foreignTables,
    addRows: async (table, lines) => {
      const insert = inserts.get(table);
      if (insert) await sql.executeQuery(CompiledQuery.raw(insert, [asJsonArray(lines)]));
    },
    addJobs: (lines) => addJobs(sql, lines),
    finish: async () => {
      await raw`analyze`.execute(sql);
      for (const statement of tighten) await raw.raw(statement).execute(sql);
      for (const { name, value } of manifest.sequences)
        await raw`select setval(to_regclass(${quoteName(name)}), ${value}::bigint)`.execute(sql);
      await applyMigrations(sql, migrations);
    },
  };
}
