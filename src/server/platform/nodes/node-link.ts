import { createHash } from 'node:crypto';
import pg from 'pg';
import type { Logger } from 'pino';
import { repeat, type RecurringJob } from '../jobs.ts';
import type { Secrets } from '../keys/secrets.ts';
import type { LiveUpdates, News } from '../live-updates.ts';
import { OperatorError } from '../operator-error.ts';
import { Envelopes } from './envelopes.ts';
import type { Membership } from './membership.ts';
import { NODE_LOCK_CLASS, RUNNING_NODES } from './presence.ts';

const CHANNEL = 'trialhead_news';
const BEAT_MS = 1000;
const ANSWER_WITHIN_MS = 10_000;
/** The database ends the session of a node that has gone silent, which frees the lead. */
const SILENCE_BEFORE_DISMISSAL = '20s';
const MAX_UNSENT_NEWS = 10_000;

interface Parts {
  url: string;
  secrets: Secrets;
  live: LiveUpdates;
  log: Logger;
}

/** A connection of its own to PostgreSQL, over which a node trades news with the others and stands for the lead. */
export class NodeLink implements Membership {
  readonly #parts: Parts;
  readonly #envelopes: Envelopes;
  #beat: RecurringJob | undefined;
  #client: pg.Client | undefined;
  #isLeader = false;
  #unsent: News[] = [];
  #sending: Promise<void> | undefined;

  private constructor(parts: Parts) {
    this.#parts = parts;
    this.#envelopes = new Envelopes(parts.secrets.key('node-news'));
  }

  static async join(parts: Parts): Promise<NodeLink> {
    const link = new NodeLink(parts);
    await link.#connect();
    await link.#tend();
    link.#beat = repeat('tend the link to other nodes', BEAT_MS, parts.log, () => link.#tend());
    parts.live.relayThrough((news) => {
      if (link.#unsent.length < MAX_UNSENT_NEWS) link.#unsent.push(news);
      // After the request has been answered, and with the rest of its news.
      if (link.#unsent.length === 1) setImmediate(() => link.#flush());
    });
    return link;
  }

  get isLinked(): boolean {
    return this.#client !== undefined;
  }

  get isLeader(): boolean {
    return this.#isLeader;
  }

  async leave(): Promise<void> {
    await this.#beat?.stop();
    this.#flush();
    while (this.#sending) await this.#sending;
    const client = this.#client;
    this.#client = undefined;
    await client?.end();
  }

  async #connect(): Promise<void> {
    const client = new pg.Client({
      connectionString: this.#parts.url,
      application_name: 'trialhead-node',
      connectionTimeoutMillis: ANSWER_WITHIN_MS,
      query_timeout: ANSWER_WITHIN_MS,
    });
    client.on('error', () => this.#drop(client));
    try {
      await client.connect();
      const ownSession = await this.#requireSameKeys(client);
      client.on('notification', ({ processId, payload = '' }) => {
        if (processId === ownSession) return;
        for (const news of (this.#envelopes.unpack(payload) ?? []) as News[]) this.#parts.live.deliver(news);
      });
      await client.query(`set idle_session_timeout = '${SILENCE_BEFORE_DISMISSAL}'; listen ${CHANNEL}`);
      this.#client = client;
    } catch (error) {
      await client.end();
      throw error;
    }
  }

  /** Two keys would tear the audit trail. Answers with the session's process id. */
  async #requireSameKeys(client: pg.Client): Promise<number | undefined> {
    const fingerprint = createHash('sha256').update(this.#parts.secrets.key('audit.key')).digest().readUIntBE(0, 3);
    await client.query(`select pg_advisory_lock_shared(${NODE_LOCK_CLASS}, ${fingerprint})`);
    const { rows } = await client.query<{ session: number; differs: boolean }>(`
      select pg_backend_pid() as session, exists (${RUNNING_NODES} and objid <> ${fingerprint}) as differs`);
    if (!rows[0]?.differs) return rows[0]?.session;
    throw new OperatorError(
      'Another server uses this database with other keys. Give every node the same S3_BUCKET, or the same data folder.',
    );
  }

  #drop(client: pg.Client): void {
    if (this.#client !== client) return;
    this.#client = undefined;
    this.#isLeader = false;
    this.#parts.log.warn('lost the link to other nodes');
    void client.end();
  }

  async #tend(): Promise<void> {
    if (!this.#client) {
      // The loss was logged once, and an outage would add a line every second.
      await this.#connect().catch((error: unknown) => this.#parts.log.debug({ err: error }, 'no link to other nodes'));
      if (this.#client) this.#parts.live.reportGap();
    }
    const client = this.#client;
    if (!client) return;
    const stand = this.#isLeader ? 'true' : "pg_try_advisory_lock(hashtext('trialhead.lead'))";
    await client.query<{ leads: boolean }>(`select ${stand} as leads`).then(
      ({ rows }) => (this.#isLeader = rows[0]?.leads === true && this.#client === client),
      () => this.#drop(client),
    );
    this.#flush();
  }

  /** What gathers during one send goes in the next. What fails waits for the next connection. */
  #flush(): void {
    const client = this.#client;
    if (this.#sending || !client || this.#unsent.length === 0) return;
    const news = this.#unsent.splice(0);
    this.#sending = client
      .query(`select pg_notify('${CHANNEL}', piece) from unnest($1::text[]) as piece`, [this.#envelopes.pack(news)])
      .catch(() => {
        this.#unsent.unshift(...news);
        this.#drop(client);
      })
      .then(() => {
        this.#sending = undefined;
        this.#flush();
      });
  }
}
