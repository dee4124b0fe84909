// Does once what many tests would each do: compiles the test server, and makes an empty data folder and the demo's.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { serve } from './support/cli.ts';
import { PREPARED } from './support/prepared.ts';
import { filesUnder, sourceHash } from './support/source-hash.ts';

const STAMP = path.join(PREPARED, 'made-from');
/** The demo's visits and diaries are laid out around the moment of seeding. */
const FRESH_FOR_MS = 3_600_000;

async function buildTestServer(): Promise<void> {
  const { build } = await import('vite');
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      outDir: path.join(PREPARED, 'server'),
      target: 'node20',
      rolldownOptions: {
        input: ['tests/support/test-server-process.ts', 'src/server/platform/database/embedded-worker.ts'],
        output: { chunkFileNames: '[name].js' },
      },
    },
  });
}

async function makeFolder(name: string, ...flags: string[]): Promise<void> {
  await (await serve([...flags, '--data-dir', path.join(PREPARED, name)])).stop();
}

const hash = createHash('sha256').update(sourceHash());
for (const file of ['scripts/prepare-tests.ts', ...filesUnder('tests/support')]) hash.update(fs.readFileSync(file));
const source = hash.digest('hex');
const madeAt = fs.statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (Date.now() - madeAt > FRESH_FOR_MS || fs.readFileSync(STAMP, 'utf8') !== source) {
  fs.rmSync(PREPARED, { recursive: true, force: true });
  fs.mkdirSync(PREPARED, { recursive: true });
  fs.writeFileSync(path.join(PREPARED, 'package.json'), '{ "type": "module" }');
  await Promise.all([makeFolder('demo', '--demo'), makeFolder('empty').then(buildTestServer)]);
  fs.writeFileSync(STAMP, source);
}
