// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';

const stampFile = 'node_modules/.installed-from';
const lockHash = createHash('sha256').update(fs.readFileSync('package-lock.json')).digest('hex');

if (!fs.existsSync(stampFile) || fs.readFileSync(stampFile, 'utf8') !== lockHash) {
  console.error('Installing dependencies…');
  // Its output goes to standard error, so that a command's own answer stays alone on standard output.
  const { status } = spawnSync('npm install --include=dev --no-save', { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  fs.writeFileSync(stampFile, lockHash);
}
