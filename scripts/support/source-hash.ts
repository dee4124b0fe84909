import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

export const filesUnder = (directory: string): string[] =>
  fs
    .readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .map((name) => path.join(directory, name))
    .filter((file) => fs.statSync(file).isFile())
    .sort();

/** Of all that a build is made from. */
export function sourceHash(): string {
  const hash = createHash('sha256').update(process.env.VITE_APP_VERSION ?? '');
  for (const file of ['package.json', 'package-lock.json', 'vite.config.ts', ...filesUnder('src')])
    hash.update(file).update(fs.readFileSync(file));
  return hash.digest('hex');
}
