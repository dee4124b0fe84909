import type { ColumnType, Kysely } from 'kysely';

/** Every table, in camelCase. Each area adds its own from its `tables.ts`, by declaration merging. */
export interface Tables {}

export type Sql = Kysely<Tables>;

/** A jsonb column: written as JSON text, because `pg` would send an array as a PostgreSQL array. */
export type Json<Value> = ColumnType<Value, string | undefined, string>;

/** A timestamptz column with a default. Instants are read as ISO 8601 text in UTC. */
export type Instant = ColumnType<string, string | Date | undefined, string | Date>;
