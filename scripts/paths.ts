import fs from 'node:fs';
import { Command } from 'commander';
import { registry } from '#machines/registry/registry.ts';
import { generatePaths, type Coverage, type Path } from './paths/generate.ts';
import { instructionsFor, routeOf } from './paths/instructions.ts';
import { findOrInstallBrowser } from './support/find-browser.ts';
import { run } from './support/run.ts';

const REPORT = 'reports/validation.html';

const command = new Command('npm run paths --')
  .description(`Generate test paths from every machine, print their coverage, and write ${REPORT}.`)
  .option('--json', 'print only the coverage, as JSON')
  .option('--list', 'list the paths by name')
  .option('--show <name>', 'print one path as steps to follow by hand')
  .option('--run <name>', 'replay one path in a visible browser')
  .option('--browser', 'replay every path in the browser before writing the report')
  .option('--headless', 'with --run, keep the browser hidden')
  .parse();
const options = command.opts<{
  json?: true;
  list?: true;
  show?: string;
  run?: string;
  browser?: true;
  headless?: true;
}>();

// Generating takes a while, and a path's name begins with its machine's.
const needed = registry.filter(({ id }) => options.show?.startsWith(`${id}-`) ?? true);
const coverages: Coverage[] = [];
for (const entry of needed) coverages.push(await generatePaths(entry));
const paths = coverages.flatMap((coverage) => coverage.paths);
const gaps = coverages.flatMap(({ machine, uncoveredTransitions, unreachedStates }) => [
  ...uncoveredTransitions.map((id) => `${machine}: no path takes ${id}`),
  ...unreachedStates.map((id) => `${machine}: no path reaches ${id}`),
]);
const counts = coverages.map(({ machine, transitions, covered, paths: own }) => ({
  machine,
  transitions,
  covered,
  paths: own.length,
}));

const pathNamed = (name: string): Path =>
  paths.find((path) => path.name === name) ??
  command.error(`There is no path called ${name}. See them with: npm run paths -- --list`);

function replayInBrowser(selection: string, isVisible = false): boolean {
  const environment = { CHROMIUM_PATH: findOrInstallBrowser(isVisible), SLOW_MOTION_MS: isVisible ? '400' : '0' };
  return (
    run('tsx scripts/build.ts --if-stale') &&
    run(`playwright test paths.spec.ts ${selection}${isVisible ? ' --headed' : ''}`, environment)
  );
}

async function writeReport(): Promise<void> {
  const { renderReport } = await import('./paths/report.tsx');
  fs.mkdirSync('reports', { recursive: true });
  fs.writeFileSync(REPORT, await renderReport(coverages));
  console.log(`The validation report is in ${REPORT}`);
}

let passed = gaps.length === 0;
if (options.json) {
  console.log(JSON.stringify(counts));
} else if (options.list) {
  for (const path of paths) console.log(`${path.name.padEnd(20)}${routeOf(path)}`);
} else if (options.show) {
  for (const [index, { action, expected }] of instructionsFor(pathNamed(options.show)).entries())
    console.log(`${index + 1}. ${action}\n   Expect: ${expected}`);
} else if (options.run) {
  const { name, machine } = pathNamed(options.run);
  if (registry.some(({ id, kind }) => id === machine && kind === 'lifecycle')) {
    command.error(
      `${machine} is a lifecycle, which the API tests try over HTTP. Follow the path by hand with --show ${name}.`,
    );
  }
  passed = replayInBrowser(`--grep " ${name} "`, !options.headless);
  await writeReport();
} else {
  if (options.browser) passed = replayInBrowser('') && passed;
  console.table(Object.fromEntries(counts.map(({ machine, ...figures }) => [machine, figures])));
  await writeReport();
}
for (const gap of gaps) console.error(gap);
process.exitCode = passed ? 0 : 1;
