import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { serve, trialhead } from '../support/cli.ts';
import { startPostgres } from '../support/postgres.ts';
import { sampleMemory } from './sample-memory.ts';

export const UPLOAD_MEMORY = 'Upload memory';
const MEGABYTES = 500;
const TARGET_MEGABYTES = 150;

/** Prints what the largest file that a library takes adds to the memory of a newly started server. */
export async function uploadMemory(undo: (() => unknown)[]): Promise<void> {
  const postgres = await startPostgres();
  undo.push(postgres.stop);
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-bench-'));
  undo.push(() => fs.rmSync(dataDir, { recursive: true }));
  const start = (): ReturnType<typeof serve> =>
    serve(['--demo', '--participants', '100', '--data-dir', dataDir], { DATABASE_URL: postgres.url });
  // Seeding would leave a heap with room to spare.
  await (await start()).stop();
  const server = await start();
  undo.push(() => server.stop());

  const token = (await trialhead(['token', 'admin@demo.test', '--data-dir', dataDir])).stdout.trim();
  const headers = { authorization: `Bearer ${token}` };
  const me = (await (await fetch(`${server.url}/api/me`, { headers })).json()) as { data: { orgId: string } };
  const body = new FormData();
  const megabyte = new Blob([Buffer.alloc(1024 * 1024, 'A line of text.\n')]);
  body.set('file', new Blob(Array.from({ length: MEGABYTES }, () => megabyte)), 'Large.txt');
  const { idle, peak, seconds } = await sampleMemory(server.pid, async () => {
    const address = `${server.url}/api/org/${me.data.orgId}/resource-library/files?path=/Templates`;
    const reply = await fetch(address, { method: 'POST', headers, body });
    if (!reply.ok) throw new Error(`The upload answered ${reply.status}: ${await reply.text()}`);
  });
  const figures = [MEGABYTES, idle, peak, peak - idle].map((figure) => figure.toFixed(0));
  console.log('| Upload MB | Idle MB | Peak MB | Added MB | Seconds | Target |\n| --: | --: | --: | --: | --: | --- |');
  console.log(`| ${[...figures, seconds.toFixed(1), peak - idle < TARGET_MEGABYTES ? 'met' : 'missed'].join(' | ')} |`);
}
