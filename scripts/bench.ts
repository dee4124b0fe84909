import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { AUDIT_EXPORT, auditExport } from './bench/audit-export.ts';
import { startBaseline } from './bench/baseline.ts';
import { BOARD_SIZE, boardSize } from './bench/board-size.ts';
import { conditionSearch } from './bench/condition-search.ts';
import { copyFolder, openCopy, serveDemo, temporaryFolder, type Storage, type Undo } from './bench/deployment.ts';
import { EXPORT_MEMORY, exportMemory } from './bench/export-memory.ts';
import { STAFF } from './bench/fill.ts';
import { embeddedIn, filledFolder } from './bench/filled-folder.ts';
import { printComparison, type Scenario } from './bench/measure.ts';
import { reportScenarios } from './bench/reports.ts';
import { baselineScenarios, DUPLICATES_GROWTH, growthScenarios } from './bench/scenarios.ts';
import { workAtOnce } from './bench/staff.ts';
import { TYPING, typing } from './bench/typing.ts';
import { UPLOAD_MEMORY, uploadMemory } from './bench/upload-memory.ts';

const { values: given } = parseArgs({
  options: {
    embedded: { type: 'boolean', default: false },
    participants: { type: 'string', default: '100000' },
    keep: { type: 'string' },
    seconds: { type: 'string', default: '120' },
    rounds: { type: 'string', default: '1000' },
    only: { type: 'string', default: '' },
    codes: { type: 'string' },
  },
});

function wholeNumber(flag: string, text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  console.error(`--${flag} must be a whole number above 0, not "${text}".`);
  process.exit(2);
}

const size = wholeNumber('participants', given.participants);
const seconds = wholeNumber('seconds', given.seconds);
const mostRounds = wholeNumber('rounds', given.rounds);
const shortened = (scenario: Scenario): Scenario => ({ ...scenario, rounds: Math.min(scenario.rounds, mostRounds) });
const fromCaller = (file: string): string => path.resolve(process.env.INIT_CWD ?? '', file);
const counted = (people: number): string => people.toLocaleString('en');
const lasting: Undo = [];
const parent = given.keep ? fromCaller(given.keep) : temporaryFolder(lasting);
const open = async (people: number, undo: Undo): Promise<Storage> =>
  openCopy(await filledFolder(parent, given.embedded ? 'embedded' : 'postgres', people), undo);
let large: Promise<Storage> | undefined;
const openLarge = (): Promise<Storage> => (large ??= open(size, lasting));

function announce(title: string): void {
  const engine = given.embedded ? 'the embedded database' : 'PostgreSQL';
  const machine = `${os.availableParallelism()} cores (${os.cpus()[0]?.model}), load ${os.loadavg()[0]?.toFixed(1)}`;
  console.log(`\n${title}: ${counted(size)} participants on ${engine}; Node.js ${process.version}; ${machine}\n`);
}

const parts = given.only.toLowerCase().split(',');
const isChosen = (name: string): boolean => parts.some((part) => name.toLowerCase().includes(part));

async function growth(undo: Undo): Promise<void> {
  const tenth = Math.ceil(size / 10);
  const storages = [await openLarge(), await open(tenth, undo)] as const;
  const scenarios = await growthScenarios(await serveDemo(storages[0], undo), await serveDemo(storages[1], undo));
  announce('Ten times the data');
  const picked = scenarios.filter(({ name }) => isChosen('growth') || name === DUPLICATES_GROWTH);
  await printComparison(picked.map(shortened), [`${counted(size)}, ms`, `${counted(tenth)}, ms`]);
}

async function calls(undo: Undo): Promise<void> {
  const storage = await openLarge();
  let location = storage.databaseUrl;
  if (!location) {
    // One process at a time can open an embedded database, so the baseline gets a copy, once it is migrated.
    await (await serveDemo(storage, undo)).server.stop();
    location = embeddedIn(copyFolder(path.dirname(storage.dataDir), undo));
  }
  const deployment = await serveDemo(storage, undo);
  const baseline = await startBaseline(location, deployment, undo);
  const all = [...reportScenarios(deployment, baseline), ...(await baselineScenarios(deployment, baseline))];
  if (given.codes) all.push(await conditionSearch(fromCaller(given.codes), temporaryFolder(undo), undo));
  const isCalled = (name: string): boolean =>
    callNames.some((part) => (part === 'calls' ? !name.startsWith('Report') : name.toLowerCase().includes(part)));
  announce('Beside bare baselines');
  await printComparison(all.filter(({ name }) => isCalled(name)).map(shortened), ['Median ms', 'Bare ms']);
}

async function staff(undo: Undo): Promise<void> {
  const deployment = await serveDemo(await openLarge(), undo);
  announce(`${STAFF} staff for ${seconds} s`);
  await workAtOnce(deployment, seconds, undo);
}

const MEASURES = {
  growth,
  staff,
  [TYPING]: typing,
  [BOARD_SIZE]: boardSize,
  [EXPORT_MEMORY]: exportMemory,
  [AUDIT_EXPORT]: auditExport,
  [UPLOAD_MEMORY]: uploadMemory,
};
const callNames = parts.filter((part) => !Object.keys(MEASURES).some((name) => name.toLowerCase() === part));

async function undoAll(undo: Undo): Promise<void> {
  for (const step of undo.reverse()) await step();
}

const chosen = Object.entries(MEASURES)
  .filter(([name, run]) => isChosen(name) || (run === growth && isChosen(DUPLICATES_GROWTH)))
  .map(([, run]) => run);
// The import adds people, so it waits for the comparison of sizes.
if (callNames.length > 0) chosen.splice(chosen.includes(growth) ? 1 : 0, 0, calls);
try {
  for (const run of chosen) {
    const undo: Undo = [];
    await run(undo).finally(() => undoAll(undo));
  }
} finally {
  await undoAll(lasting);
}
