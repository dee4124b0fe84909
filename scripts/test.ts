import { findOrInstallBrowser } from './support/find-browser.ts';
import { run } from './support/run.ts';

const browser = { CHROMIUM_PATH: findOrInstallBrowser() };

const quick = [
  () => run('vitest run --project unit --project api'),
  () => run('playwright test --grep-invert @full', browser),
];
const full = [
  () => run('vitest run --project api-postgres --project process'),
  () => run('playwright test --grep @full', browser),
];

const passed =
  run('tsx scripts/build.ts --if-stale') &&
  (process.argv.includes('--full') ? full : quick).map((step) => step()).every(Boolean);
process.exitCode = passed ? 0 : 1;
