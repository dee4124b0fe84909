import type { Logger } from 'pino';
import type { Authenticator } from './access/authenticator.ts';
import type { Secrets } from './keys/secrets.ts';
import type { Database } from './database/database.ts';
import type { FileStore } from './file-store.ts';
import type { JobQueue } from './job-queue.ts';
import type { LiveUpdates } from './live-updates.ts';
import type { Membership } from './nodes/membership.ts';
import type { Settings } from './settings.ts';

/** What a command can use once it holds the data folder. */
export interface Storage {
  database: Database;
  secrets: Secrets;
  files: FileStore;
}

/** What a running server is made of. */
export interface Platform extends Storage {
  settings: Settings;
  /** The origin that browsers use, without a trailing slash. */
  publicUrl: string;
  isDemo: boolean;
  log: Logger;
  authenticator: Authenticator;
  live: LiveUpdates;
  node: Membership;
  /** Aborted once the server has been told to stop. */
  stopping: AbortSignal;
  jobs: JobQueue;
  /** Refreshes the embedded database's statistics soon, as is due after a bulk write. */
  scheduleMaintenance: () => void;
}

/** What code inside a transaction may use: it must not open another. */
export type Server = Omit<Platform, 'database'>;
