import { execFile } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';

const SAMPLE_MS = 40;

/** Memory is in MB. */
export interface Measured {
  idle: number;
  peak: number;
  samples: number[];
  seconds: number;
}

const residentMegabytes = async (pid: number | undefined): Promise<number> =>
  Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)])).stdout) / 1024;

/** A process's resident memory before `work`, and at its highest during it. */
export async function sampleMemory(
  pid: number | undefined,
  work: () => Promise<unknown>,
  everyMs = SAMPLE_MS,
): Promise<Measured> {
  const idle = await residentMegabytes(pid);
  const start = performance.now();
  const working = work().then(() => true);
  const samples = [idle];
  do samples.push(await residentMegabytes(pid));
  while (!(await Promise.race([working, pause(everyMs, false)])));
  return { idle, peak: Math.max(...samples), samples, seconds: (performance.now() - start) / 1000 };
}
