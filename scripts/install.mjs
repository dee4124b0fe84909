// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';

const stampFile = 'node_modules/.installed-from';
const lockHash = createHash('sha256').update(fs.readFileSync('package-lock.json')).digest('hex');

if (!fs.existsSync(stampFile) || fs.readFileSync(stampFile, 'utf8') !== lockHash) {
  console.error('Installing dependencies…');
  // Flags such as --global reach this from the npm that is packing or installing the package.
  const install = 'npm install --include=dev --no-save --no-global --no-dry-run --prefix .';
  // Its output goes to standard error, so that a command's own answer stays alone on standard output.
  const { status } = spawnSync(install, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  fs.writeFileSync(stampFile, lockHash);
}
