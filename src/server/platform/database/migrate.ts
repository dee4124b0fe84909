import { sql as raw } from 'kysely';
import { RUNNING_NODES } from '../nodes/presence.ts';
import { OperatorError } from '../operator-error.ts';
import type { Database } from './database.ts';
import type { Sql } from './tables.ts';

export interface Migration {
  name: string;
  script: string;
}

/** Opens a transaction that changes the schema, so that servers that start together take turns. */
export const ONE_MIGRATOR = "select pg_advisory_xact_lock(hashtext('trialhead.migrate'))";

export async function appliedMigrations(sql: Sql): Promise<string[]> {
  const { rows } = await raw<{ name: string }>`select name from migrations order by name`.execute(sql);
  return rows.map(({ name }) => name);
}

export function refuseNewer(applied: string[], migrations: readonly Migration[]): void {
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown) {
    throw new OperatorError(
      `This database was written by a newer release (it has migration ${unknown}). Upgrade Trialhead.`,
    );
  }
}

export async function applyMigrations(sql: Sql, migrations: readonly Migration[]): Promise<void> {
  await raw`create table if not exists migrations (name text primary key, applied_at timestamptz not null default now())`.execute(
    sql,
  );
  const applied = await appliedMigrations(sql);
  refuseNewer(applied, migrations);
  const pending = migrations.filter((migration) => !applied.includes(migration.name));
  if (pending.length > 0 && (await raw.raw(RUNNING_NODES).execute(sql)).rows.length > 0)
    throw new OperatorError('A server of an earlier release is using this database. Stop every node, then upgrade.');
  for (const { name, script } of pending) {
    await raw.raw(script).execute(sql);
    await raw`insert into migrations (name) values (${name})`.execute(sql);
  }
}

/** All pending migrations commit together or not at all. */
export const migrate = (database: Database, migrations: readonly Migration[]): Promise<void> =>
  database.transaction(({ sql }) => applyMigrations(sql, migrations), ONE_MIGRATOR);
