import fs from 'node:fs';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { filesUnder, sourceHash } from './support/source-hash.ts';

const STAMP = 'dist/.built-from';

async function compress(file: string): Promise<void> {
  const content = fs.readFileSync(file);
  fs.writeFileSync(`${file}.gz`, await promisify(zlib.gzip)(content, { level: 9 }));
  fs.writeFileSync(`${file}.br`, await promisify(zlib.brotliCompress)(content));
}

const hash = sourceHash();
const isFresh = fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === hash;
if (!isFresh || !process.argv.includes('--if-stale')) {
  console.error('Building…');
  // A test runner's NODE_ENV would otherwise put React's development build into the package.
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  fs.rmSync(STAMP, { force: true });
  await build({ logLevel: 'warn' });
  await build({ logLevel: 'warn', mode: 'portal' });
  await build({ logLevel: 'warn', build: { ssr: true } });
  await Promise.all(
    [...filesUnder('dist/client'), ...filesUnder('dist/portal')]
      .filter((file) => /\.(m?js|css)$/.test(file))
      .map(compress),
  );
  fs.chmodSync('dist/server/cli.js', 0o755);
  fs.writeFileSync(STAMP, hash);
}
