import { quoteLiteral, type Database } from './database.ts';

/**
 * One process at a time does `work`, which may wait on the network and open transactions. The embedded database needs
 * no lock, since the data folder's keeps every other process out.
 */
export function exclusively<Result>(database: Database, task: string, work: () => Promise<Result>): Promise<Result> {
  if (database.isEmbedded) return work();
  return database.transaction(work, `select pg_advisory_xact_lock(hashtext(${quoteLiteral(`trialhead.${task}`)}))`);
}
