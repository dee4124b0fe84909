import { fork } from 'node:child_process';
import { once } from 'node:events';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { AUDIT_EXPORT, auditExport } from './bench/audit-export.ts';
import { BOARD_SIZE, boardSize } from './bench/board-size.ts';
import { conditionSearch } from './bench/condition-search.ts';
import { startDeployment } from './bench/deployment.ts';
import { UPLOAD_MEMORY, uploadMemory } from './bench/upload-memory.ts';
import { EXPORT_MEMORY, exportMemory } from './bench/export-memory.ts';
import { measure } from './bench/measure.ts';
import { reportScenarios } from './bench/reports.ts';
import { GROWTH, growth, scenarios } from './bench/scenarios.ts';
import { TYPING, typing } from './bench/typing.ts';

const TARGET_RATIO = 2;

const { participants, only, codes } = parseArgs({
  options: {
    participants: { type: 'string', default: '100000' },
    only: { type: 'string', default: '' },
    codes: { type: 'string' },
  },
}).values;

const undo: (() => unknown)[] = [];
const isChosen = (name: string): boolean =>
  only
    .toLowerCase()
    .split(',')
    .some((part) => name.toLowerCase().includes(part));

/** Measures that need no large deployment, and print a table each. */
const OWN_TABLES = {
  [TYPING]: typing,
  [BOARD_SIZE]: boardSize,
  [EXPORT_MEMORY]: exportMemory,
  [AUDIT_EXPORT]: auditExport,
  [UPLOAD_MEMORY]: uploadMemory,
};
const namesOwnTable = (part: string): boolean =>
  Object.keys(OWN_TABLES).some((name) => name.toLowerCase() === part.toLowerCase());

async function timeCalls(): Promise<void> {
  const size = Number(participants);
  const deployment = await startDeployment(size, undo);
  const { databaseUrl, orgId, userId, dataDir } = deployment;
  const smaller = isChosen(GROWTH) ? await startDeployment(Math.ceil(size / 10), undo) : undefined;
  const bare = fork('scripts/bench/baseline-server.ts', [databaseUrl, orgId, userId]);
  undo.push(() => bare.connected && (bare.disconnect(), once(bare, 'exit')));
  const [port] = (await once(bare, 'message')) as [number];

  console.log(
    `${participants} participants on PostgreSQL; Node.js ${process.version}; ${os.availableParallelism()} cores (${os.cpus()[0]?.model})\n`,
  );
  console.log(
    '| Call | Median ms | Bare ms | Ratio | 95th percentile ms | Bare ms | Target |\n| --- | --: | --: | --: | --: | --: | --- |',
  );
  const all = scenarios({ ...deployment, baseline: `http://127.0.0.1:${port}` });
  // Before anyone is added.
  if (smaller) all.unshift(growth(deployment, smaller));
  if (codes) all.push(await conditionSearch(path.resolve(process.env.INIT_CWD ?? '', codes), dataDir, undo));
  all.push(...reportScenarios(deployment, `http://127.0.0.1:${port}`));
  for (const scenario of all) {
    if (!isChosen(scenario.name)) continue;
    const [ours, floor] = await measure(scenario);
    const ratio = ours.median / floor.median;
    const figures = [ours.median, floor.median, ratio, ours.p95, floor.p95].map((figure) => figure.toFixed(2));
    console.log(`| ${[scenario.name, ...figures, ratio <= TARGET_RATIO ? 'met' : 'missed'].join(' | ')} |`);
  }
}

try {
  if (!only.split(',').every(namesOwnTable)) await timeCalls();
  for (const [name, run] of Object.entries(OWN_TABLES)) if (isChosen(name)) await run(undo);
} finally {
  for (const step of undo.reverse()) await step();
}
