// npm runs this when it packs the package or installs it from git, which need a build, and after every install in a
// checkout, which does not. Plain JavaScript, because nothing may be installed yet.
import { spawnSync } from 'node:child_process';
import path from 'node:path';

const { npm_command: command, npm_config_local_prefix: project = '', npm_config_global: isGlobal } = process.env;
const isOwnInstall =
  path.relative(project, '.') === '' && isGlobal !== 'true' && !['pack', 'publish', 'link'].includes(command);

if (!isOwnInstall) {
  for (const step of [['scripts/install.mjs'], ['--import', 'tsx', 'scripts/build.ts', '--if-stale']]) {
    // Standard output is left to `npm pack --json`.
    const { status } = spawnSync(process.execPath, step, { stdio: ['ignore', 2, 2] });
    if (status !== 0) process.exit(status ?? 1);
  }
}
