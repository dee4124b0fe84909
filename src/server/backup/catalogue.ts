import { sql as raw } from 'kysely';
import type { Sql } from '../platform/database/tables.ts';

/** Values travel as text, so its form must not depend on how either database is set up. Nor may a time limit cut in. */
export const PORTABLE_SESSION = `
  set local datestyle = 'ISO, YMD'; set local intervalstyle = 'iso_8601'; set local timezone = 'UTC';
  set local extra_float_digits = 3; set local bytea_output = 'hex'; set local row_security = off;
  set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0`;

export interface StoredTable {
  name: string;
  /** Without the generated ones, which the database works out again. */
  columns: { name: string; type: string }[];
}

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export async function storedTables(sql: Sql): Promise<StoredTable[]> {
  const { rows } = await raw<StoredTable>`
    select c.relname as name, (
      select coalesce(json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum), '[]')
      from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns
    from pg_class c
    where c.relnamespace = 'public'::regnamespace and c.relkind in ('r', 'p') and not c.relispartition
      and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
    order by c.relname`.execute(sql);
  return rows;
}

export async function hasTable(sql: Sql, name: string): Promise<boolean> {
  const { rows } = await raw`select where to_regclass(${name}) is not null`.execute(sql);
  return rows.length > 0;
}
