import { execFile } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';

const SAMPLE_MS = 40;

/** Memory is in MB. */
export interface Measured {
  idle: number;
  peak: number;
  seconds: number;
}

const residentMegabytes = async (pid: number | undefined): Promise<number> =>
  Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)])).stdout) / 1024;

/** A process's resident memory before `work`, and at its highest during it. */
export async function sampleMemory(pid: number | undefined, work: () => Promise<void>): Promise<Measured> {
  const idle = await residentMegabytes(pid);
  const start = performance.now();
  const working = work().then(() => true);
  let peak = idle;
  do peak = Math.max(peak, await residentMegabytes(pid));
  while (!(await Promise.race([working, pause(SAMPLE_MS, false)])));
  return { idle, peak, seconds: (performance.now() - start) / 1000 };
}
