import { CompiledQuery } from 'kysely';
import type PgBoss from 'pg-boss';
import type { Database } from './database/database.ts';
import type { Sql } from './database/tables.ts';
import { repeat, type RecurringJob } from './jobs.ts';
import type { Platform } from './platform.ts';

const LOOK_EVERY_MS = 3000;
const COMMIT_EXPECTED_MS = 100;
const RENEW_EVERY_MS = 5000;
/** A job whose claim has not been renewed for this long was on a node that died. */
const ABANDONED_AFTER_SECONDS = 40;

/** A job holds ids only: the queue's tables are outside row-level security. */
export interface JobSubject {
  orgId: string;
  recordId: string;
}

export interface Job {
  name: string;
  /** The wait doubles with each retry. */
  retries: (settings: Platform['settings']) => { limit: number; firstAfterSeconds: number };
  /** Throws to be tried again. After a crash it may run twice. */
  run: (platform: Platform, subject: JobSubject, isLastTry: boolean) => Promise<void>;
}

/** Work that outlives a request, kept in the database by pg-boss. */
export class JobQueue {
  readonly #boss: PgBoss;
  readonly #database: Database;
  readonly #workers = new Map<string, RecurringJob>();
  #isStopping = false;

  private constructor(boss: PgBoss, database: Database) {
    this.#boss = boss;
    this.#database = database;
  }

  static async open(database: Database, jobs: readonly Job[], settings: Platform['settings']): Promise<JobQueue> {
    const { default: Boss } = await import('pg-boss');
    const db = { executeSql: (text: string, values: unknown[]) => database.execute(text, values) };
    const boss = await new Boss({ db, schedule: false, supervise: false }).start();
    await database.execute(`
      select pg_advisory_xact_lock(hashtext('trialhead.migrate'));
      grant usage on schema pgboss to trialhead_app;
      grant select on pgboss.queue to trialhead_app;
      grant insert, select (id) on pgboss.job to trialhead_app`);
    for (const { name, retries } of jobs) {
      const { limit, firstAfterSeconds } = retries(settings);
      const policy = {
        name,
        retryLimit: limit,
        retryDelay: firstAfterSeconds,
        retryBackoff: true,
        expireInSeconds: ABANDONED_AFTER_SECONDS,
      };
      await boss.createQueue(name, policy);
      await boss.updateQueue(name, policy);
    }
    return new JobQueue(boss, database);
  }

  /** Every node takes jobs, and each job is taken by one. */
  work(platform: Platform, jobs: readonly Job[]): void {
    for (const job of jobs)
      this.#workers.set(
        job.name,
        repeat(job.name, LOOK_EVERY_MS, platform.log, () => this.#drain(platform, job)),
      );
  }

  /** The job commits with `sql`'s transaction, or not at all. */
  async add(sql: Sql, job: Pick<Job, 'name'>, subject: JobSubject): Promise<void> {
    const db = { executeSql: (text: string, values: unknown[]) => sql.executeQuery(CompiledQuery.raw(text, values)) };
    if (!(await this.#boss.send(job.name, subject, { db }))) throw new Error(`No queue is named ${job.name}.`);
    setTimeout(() => void this.#workers.get(job.name)?.run(), COMMIT_EXPECTED_MS).unref();
  }

  /** Frees the jobs that a crash left half done. */
  freeAbandoned(): Promise<void> {
    return this.#boss.expire();
  }

  /** Clears out old jobs. */
  maintain(): Promise<void> {
    return this.#boss.maintain();
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.all([...this.#workers.values()].map((worker) => worker.stop()));
    await this.#boss.stop({ graceful: false });
  }

  async #renew(name: string, id: string): Promise<void> {
    const statement = "update pgboss.job set started_on = now() where name = $1 and id = $2 and state = 'active'";
    await this.#database.execute(statement, [name, id]).catch(() => undefined);
  }

  // pg-boss's own workers do not wait for a job's outcome to be stored, so a stop could send a message twice.
  async #drain(platform: Platform, { name, run }: Job): Promise<void> {
    while (!this.#isStopping) {
      const [next] = await this.#boss.fetch<JobSubject>(name, { includeMetadata: true });
      if (!next) return;
      const renewal = setInterval(() => void this.#renew(name, next.id), RENEW_EVERY_MS);
      await run(platform, next.data, next.retryCount >= next.retryLimit)
        .finally(() => clearInterval(renewal))
        .then(
          () => this.#boss.complete(name, next.id),
          (error: unknown) => {
            platform.log.warn({ job: name, code: (error as NodeJS.ErrnoException).code }, 'job failed');
            return this.#boss.fail(name, next.id);
          },
        );
    }
  }
}
