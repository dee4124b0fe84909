import { findOrInstallBrowser } from './support/find-browser.ts';
import { run } from './support/run.ts';

process.env.TESTS_PREPARED = '1';

const browser = { CHROMIUM_PATH: findOrInstallBrowser() };

const quick = [
  () => run('vitest run --project unit --project api'),
  () => run('playwright test --grep-invert @full', browser),
];
/** `npm test` runs the rest on the embedded database, and a second run of them all would not fit CI's time. */
const ON_POSTGRES = ['contract', 'schema', 'audit', 'enrolment', 'merge', 'participants', 'reports', 'consent'];
const files = ['tests/process', ...ON_POSTGRES.map((name) => `tests/api/${name}.test.ts`)].join(' ');

const full = [
  () => run(`vitest run --project api-postgres --project process ${files}`),
  () => run('playwright test --grep @full', browser),
];

const passed =
  run('tsx scripts/build.ts --if-stale') &&
  run('tsx scripts/prepare-tests.ts') &&
  (process.argv.includes('--full') ? full : quick).map((step) => step()).every(Boolean);
process.exitCode = passed ? 0 : 1;
