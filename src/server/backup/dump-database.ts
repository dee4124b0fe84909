import { sql as raw } from 'kysely';
import { appliedMigrations } from '../platform/database/migrate.ts';
import type { Sql } from '../platform/database/tables.ts';
import { VERSION } from '../platform/version.ts';
import { hasTable, quoteName, storedTables } from './catalogue.ts';
import { ENTRY, FORMAT, type Manifest } from './format.ts';
import type { ArchiveWriter } from './write-archive.ts';

const PART_CHARACTERS = 2_000_000;
const FIRST_FETCH_ROWS = 20;
const MAX_FETCH_ROWS = 500;

/** `query` gives one text column, `line`. Wide rows are fetched fewer at a time. */
export async function* linesOf(sql: Sql, query: string): AsyncGenerator<string> {
  await raw.raw(`declare backup no scroll cursor for ${query}`).execute(sql);
  for (let wanted = FIRST_FETCH_ROWS; ;) {
    const { rows } = await raw.raw<{ line: string }>(`fetch ${wanted} from backup`).execute(sql);
    for (const { line } of rows) yield line;
    if (rows.length < wanted) break;
    const widest = Math.max(...rows.map(({ line }) => line.length));
    wanted = Math.min(MAX_FETCH_ROWS, Math.ceil(PART_CHARACTERS / widest));
  }
  await raw`close backup`.execute(sql);
}

async function addInParts(archive: ArchiveWriter, folder: string, lines: AsyncIterable<string>): Promise<number> {
  let [count, parts, part] = [0, 0, ''];
  const flush = async (): Promise<void> => {
    parts += 1;
    await archive.addText(`${folder}/${parts}.jsonl`, part);
    part = '';
  };
  for await (const line of lines) {
    count += 1;
    part += `${line}\n`;
    if (part.length >= PART_CHARACTERS) await flush();
  }
  if (part) await flush();
  return count;
}

async function describeDatabase(sql: Sql): Promise<Manifest> {
  const tables = await storedTables(sql);
  // A node that upgrades the schema meanwhile must wait: ALTER TABLE does not respect a snapshot.
  await raw.raw(`lock table ${tables.map(({ name }) => quoteName(name)).join(', ')} in access share mode`).execute(sql);
  const { rows: sequences } = await raw<{ name: string; value: string }>`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = 'public' and last_value is not null order by 1`.execute(sql);
  return {
    format: FORMAT,
    release: VERSION,
    createdAt: new Date().toISOString(),
    migrations: await appliedMigrations(sql),
    tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((column) => column.name) })),
    sequences,
  };
}

/** In the shape that pg-boss takes them, since its tables change between its versions. */
const UNFINISHED_JOBS = `
  select jsonb_build_object('id', id, 'name', name, 'data', data, 'retryLimit', retry_limit, 'retryDelay', retry_delay,
    'retryBackoff', retry_backoff, 'expireInSeconds', extract(epoch from expire_in)::int)::text as line
  from pgboss.job where state < 'completed' order by created_on`;

/** `sql` is one snapshot. Answers with the number of rows. */
export async function dumpDatabase(sql: Sql, archive: ArchiveWriter): Promise<number> {
  const manifest = await describeDatabase(sql);
  await archive.addText(ENTRY.manifest, JSON.stringify(manifest));
  let rows = 0;
  for (const { name, columns } of manifest.tables) {
    const values = columns.map((column) => `${quoteName(column)}::text`).join(', ');
    const query = `select to_json(array[${values}]::text[])::text as line from ${quoteName(name)}`;
    rows += await addInParts(archive, `tables/${encodeURIComponent(name)}`, linesOf(sql, query));
  }
  if (await hasTable(sql, 'pgboss.job')) await addInParts(archive, 'jobs', linesOf(sql, UNFINISHED_JOBS));
  return rows;
}
