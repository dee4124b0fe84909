import fs from 'node:fs';
import path from 'node:path';

/** What scripts/prepare-tests.ts makes. It is inside node_modules, so that the built test server finds its libraries. */
export const PREPARED = path.resolve('node_modules/.cache/trialhead-tests');

/** Set by scripts/test.ts once that is up to date. A test that is run by itself starts from the source and from nothing. */
export const isPrepared = (): boolean => Boolean(process.env.TESTS_PREPARED);

/** Spares a server that is about to start on a new data folder the making, migrating and seeding of its database. */
export function headStart(dataDir: string, content: 'empty' | 'demo'): string {
  if (!isPrepared() || fs.existsSync(path.join(dataDir, 'database'))) return dataDir;
  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  for (const part of fs.readdirSync(path.join(PREPARED, content)).filter((name) => name !== 'owner'))
    fs.cpSync(path.join(PREPARED, content, part), path.join(dataDir, part), { recursive: true });
  return dataDir;
}
