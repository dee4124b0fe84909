import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import pg from 'pg';
import type { Participant } from '#domain/participants/participant.ts';
import { conditionSearch } from './bench/condition-search.ts';
import { measure, send } from './bench/measure.ts';
import { scenarios } from './bench/scenarios.ts';
import { serve, trialhead } from './support/cli.ts';
import { startPostgres } from './support/postgres.ts';

const TARGET_RATIO = 2;

const { participants, only, codes } = parseArgs({
  options: {
    participants: { type: 'string', default: '100000' },
    only: { type: 'string', default: '' },
    codes: { type: 'string' },
  },
}).values;

const undo: (() => unknown)[] = [];
try {
  const postgres = await startPostgres();
  undo.push(postgres.stop);
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-bench-'));
  undo.push(() => fs.rmSync(dataDir, { recursive: true }));
  console.error(`Inventing ${participants} participants…`);
  const settings = { DATABASE_URL: postgres.url, REQUESTS_PER_MINUTE: '1000000' };
  const server = await serve(['--demo', '--participants', participants, '--data-dir', dataDir], settings);
  undo.push(server.stop);
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query('vacuum analyze');
  await client.end();

  const token = (await trialhead(['token', 'admin@demo.test', '--data-dir', dataDir])).stdout.trim();
  const get = async <Data>(address: string): Promise<Data> =>
    (JSON.parse(await send({ url: address, headers: { authorization: `Bearer ${token}` } })) as { data: Data }).data;
  const origin = server.url.replace('localhost', '127.0.0.1');
  const { orgId } = await get<{ orgId: string }>(`${origin}/api/me`);
  const api = `${origin}/api/org/${orgId}`;
  const { content: sample } = await get<{ content: Participant[] }>(`${api}/participants?size=1000&sort=dateAdded`);
  const bare = fork('scripts/bench/baseline-server.ts', [postgres.url, orgId]);
  undo.push(() => bare.connected && (bare.disconnect(), once(bare, 'exit')));
  const [port] = (await once(bare, 'message')) as [number];

  console.log(
    `${participants} participants on PostgreSQL; Node.js ${process.version}; ${os.availableParallelism()} cores (${os.cpus()[0]?.model})\n`,
  );
  console.log(
    '| Call | Median ms | Bare ms | Ratio | 95th percentile ms | Bare ms | Target |\n| --- | --: | --: | --: | --: | --: | --- |',
  );
  const all = scenarios({ api, token, sample, baseline: `http://127.0.0.1:${port}` });
  if (codes) all.push(await conditionSearch(path.resolve(process.env.INIT_CWD ?? '', codes), dataDir, undo));
  for (const scenario of all) {
    if (!scenario.name.toLowerCase().includes(only.toLowerCase())) continue;
    const [ours, floor] = await measure(scenario);
    const ratio = ours.median / floor.median;
    const figures = [ours.median, floor.median, ratio, ours.p95, floor.p95].map((figure) => figure.toFixed(2));
    console.log(`| ${[scenario.name, ...figures, ratio <= TARGET_RATIO ? 'met' : 'missed'].join(' | ')} |`);
  }
} finally {
  for (const step of undo.reverse()) await step();
}
