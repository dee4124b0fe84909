import pg from 'pg';
import { OperatorError } from '../operator-error.ts';
import { bindSql } from './connection.ts';
import { EmbeddedEngine } from './embedded-engine.ts';
import { EmbeddedSocket } from './embedded-socket.ts';
import type { Sql } from './tables.ts';

const CHECKOUT_TIMEOUT_MS = 30_000;
const POSTGRES_CONNECTIONS = 10;
const TEXT_ARRAY_OID = 1009;
const DATE_ARRAY_OID = 1182;

const builtInParser = pg.types.getTypeParser as (oid: number) => (text: string) => unknown;
const parseInstant = builtInParser(pg.types.builtins.TIMESTAMPTZ) as (text: string) => Date;
const types = new pg.TypeOverrides();
// A calendar date must never pass through a time zone.
types.setTypeParser(pg.types.builtins.DATE, (text) => text);
types.setTypeParser(DATE_ARRAY_OID, builtInParser(TEXT_ARRAY_OID));
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);
types.setTypeParser(pg.types.builtins.TIMESTAMPTZ, (text) => parseInstant(text).toISOString());

export interface Transaction {
  sql: Sql;
  /** The rows of the `opening` statement. */
  opened: unknown[];
  /** Queues a complete statement that travels with the COMMIT, saving a round trip. */
  beforeCommit: (statement: string) => void;
}

export const quoteLiteral = (value: string | null | undefined): string =>
  value === null || value === undefined ? 'null' : pg.escapeLiteral(value);

export class Database {
  readonly #pool: pg.Pool;
  readonly #engine: EmbeddedEngine | undefined;

  private constructor(config: pg.PoolConfig, engine?: EmbeddedEngine) {
    this.#engine = engine;
    this.#pool = new pg.Pool({ ...config, types, idleTimeoutMillis: 0, connectionTimeoutMillis: CHECKOUT_TIMEOUT_MS });
    // A lost connection fails its query and is replaced; unheard, its event would end the process.
    this.#pool.on('error', () => {});
    this.#pool.on('connect', (client) => client.on('error', () => {}));
  }

  static async embedded(directory: string): Promise<Database> {
    const engine = new EmbeddedEngine(directory);
    await engine.start();
    return new Database({ max: 1, user: 'postgres', ssl: false, stream: () => new EmbeddedSocket(engine) }, engine);
  }

  static async postgres(connectionString: string): Promise<Database> {
    const database = new Database({ connectionString, max: POSTGRES_CONNECTIONS });
    try {
      await database.execute('select 1');
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new OperatorError(
        code === 'ERR_INVALID_URL'
          ? 'DATABASE_URL is not a valid address. In a password, write / as %2F, ? as %3F and # as %23.'
          : `Cannot reach the database in DATABASE_URL: ${message || code}`,
      );
    }
    return database;
  }

  get isEmbedded(): boolean {
    return this.#engine !== undefined;
  }

  /**
   * Runs `work` in one transaction as the schema's owner, unless `opening` narrows the role. The embedded database has
   * one connection: never open a second transaction, or wait on the network, inside `work`.
   */
  async transaction<Result>(work: (transaction: Transaction) => Promise<Result>, opening = 'select'): Promise<Result> {
    const client = await this.#pool.connect();
    const closing: string[] = [];
    let open = true;
    let broken = false;
    try {
      const results = (await client.query(`begin; ${opening}`)) as unknown as pg.QueryResult<object>[];
      const result = await work({
        sql: bindSql(client, () => open),
        opened: results.at(-1)?.rows ?? [],
        beforeCommit: (statement) => closing.push(statement),
      });
      open = false;
      const ended: pg.QueryResult | pg.QueryResult[] = await client.query([...closing, 'commit'].join('; '));
      // PostgreSQL answers COMMIT with ROLLBACK, and no error, after a failure that `work` swallowed.
      if ([ended].flat().at(-1)?.command !== 'COMMIT') throw new Error('The transaction was rolled back.');
      return result;
    } catch (error) {
      open = false;
      await client.query('rollback').catch(() => (broken = true));
      throw error;
    } finally {
      client.release(broken);
    }
  }

  /** For statements that cannot run in a transaction, such as VACUUM. */
  execute(statement: string, values?: unknown[]): Promise<{ rows: unknown[] }> {
    return this.#pool.query(statement, values);
  }

  async close(): Promise<void> {
    await this.#pool.end();
    await this.#engine?.close();
  }
}
