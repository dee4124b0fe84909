import { backlogScanner } from './features/files/scan.ts';
import { remindParticipants } from './features/messages/reminders.ts';
import { tendNotifications } from './features/notifications/digests.ts';
import { sealNewRecords } from './platform/audit/seal.ts';
import { forgetExpired, maintainEmbedded } from './platform/database/maintenance.ts';
import { repeat, type RecurringJob } from './platform/jobs.ts';
import type { Platform } from './platform/platform.ts';

const SEAL_EVERY_MS = 2000;
const FREE_JOBS_EVERY_MS = 10_000;
const CATCH_UP_EVERY_MS = 60_000;
const MAINTAIN_EVERY_MS = 60_000;

export interface BackgroundWork {
  maintain: () => void;
  /** Waits for the runs under way, and then seals what is left. */
  stop: () => Promise<void>;
}

/** The work that recurs. Of several nodes, the leader does it. */
export async function startBackgroundWork(platform: Platform): Promise<BackgroundWork> {
  const { database, secrets, jobs, node, log } = platform;
  const whenLeading = (name: string, intervalMs: number, work: () => Promise<void>): RecurringJob =>
    repeat(name, intervalMs, log, () => (node.isLeader ? work() : Promise.resolve()));
  const sealing = whenLeading('seal the audit trail', SEAL_EVERY_MS, () => sealNewRecords(database, secrets));
  await sealing.run();
  const maintenance = whenLeading('maintain the database', MAINTAIN_EVERY_MS, async () => {
    await forgetExpired(database);
    await jobs.maintain();
    await maintainEmbedded(database);
  });
  const catchingUp = [
    whenLeading('scan older files', CATCH_UP_EVERY_MS, backlogScanner(platform)),
    whenLeading('remove abandoned uploads', CATCH_UP_EVERY_MS, async () => platform.files.removeAbandoned?.()),
    whenLeading('tend notifications', CATCH_UP_EVERY_MS, () => tendNotifications(platform)),
    whenLeading('remind participants', CATCH_UP_EVERY_MS, () => remindParticipants(platform)),
  ];
  for (const job of catchingUp) void job.run();
  const others = [
    maintenance,
    whenLeading('free abandoned jobs', FREE_JOBS_EVERY_MS, () => jobs.freeAbandoned()),
    ...catchingUp,
  ];
  return {
    maintain: () => void maintenance.run(),
    stop: async () => {
      await Promise.all([jobs, sealing, ...others].map((work) => work.stop()));
      // Leader or not, since every node may be stopping.
      await sealNewRecords(database, secrets).catch((error: unknown) =>
        log.error({ err: error }, 'records were left unsealed'),
      );
    },
  };
}
