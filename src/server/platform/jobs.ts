import type { Logger } from 'pino';

export interface RecurringJob {
  /** Runs the job now, after any run in progress. */
  run: () => Promise<void>;
  stop: () => Promise<void>;
}

/** Runs never overlap, and a failed one is logged and tried again at the next interval. */
export function repeat(name: string, intervalMs: number, log: Logger, work: () => Promise<void>): RecurringJob {
  let latest = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  const run = (): Promise<void> => {
    clearTimeout(timer);
    latest = latest
      .then(work)
      .catch((error: unknown) => log.error({ err: error, job: name }, 'job failed'))
      .finally(schedule);
    return latest;
  };
  function schedule(): void {
    clearTimeout(timer);
    if (!stopped) timer = setTimeout(() => void run(), intervalMs).unref();
  }
  schedule();
  return {
    run,
    stop: () => {
      stopped = true;
      clearTimeout(timer);
      return latest;
    },
  };
}
