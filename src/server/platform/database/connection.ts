import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import type { Sql, Tables } from './tables.ts';

const MAX_PREPARED_STATEMENTS = 500;
const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];
const statementNames = new Map<string, string>();

/** Planning under row-level security costs more than most queries do, so statements are prepared once. */
function statementName(text: string): string | undefined {
  if (!statementNames.has(text) && statementNames.size < MAX_PREPARED_STATEMENTS) {
    statementNames.set(text, `s${statementNames.size}`);
  }
  return statementNames.get(text);
}

/** A query builder tied to one checked-out connection. It stops working once `isOpen` is false. */
export function bindSql(client: pg.PoolClient, isOpen: () => boolean): Sql {
  const query = (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    if (!isOpen()) throw new Error('A query was made after its transaction ended.');
    return values.length === 0 ? client.query(text) : client.query({ name: statementName(text), text, values });
  };
  const connection = { query, release: () => {} } as unknown as PostgresPoolClient;
  const pool: PostgresPool = { connect: () => Promise.resolve(connection), end: () => Promise.resolve() };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), plugins });
}
