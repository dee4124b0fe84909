import { sql as raw } from 'kysely';
import { OperatorError } from '../operator-error.ts';
import type { Database } from './database.ts';

export interface Migration {
  name: string;
  script: string;
}

/** All pending migrations commit together or not at all, and servers that start together take turns. */
export async function migrate(database: Database, migrations: readonly Migration[]): Promise<void> {
  await database.transaction(async ({ sql }) => {
    await raw`create table if not exists migrations (name text primary key, applied_at timestamptz not null default now())`.execute(
      sql,
    );
    const { rows } = await raw<{ name: string }>`select name from migrations`.execute(sql);
    const applied = rows.map(({ name }) => name);
    const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
    if (unknown) {
      throw new OperatorError(
        `This database was written by a newer release (it has migration ${unknown}). Upgrade Trialhead.`,
      );
    }
    for (const { name, script } of migrations.filter((migration) => !applied.includes(migration.name))) {
      await raw.raw(script).execute(sql);
      await raw`insert into migrations (name) values (${name})`.execute(sql);
    }
  }, "select pg_advisory_xact_lock(hashtext('trialhead.migrate'))");
}
