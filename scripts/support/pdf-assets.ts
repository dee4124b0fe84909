import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Plugin } from 'vite';

const manifest = createRequire(createRequire(import.meta.url).resolve('react-pdf')).resolve('pdfjs-dist/package.json');
const root = path.dirname(manifest);
const { version } = JSON.parse(fs.readFileSync(manifest, 'utf8')) as { version: string };
const FOLDER = `assets/pdfjs-${version}/`;

const inFolder = (folder: string): string[] =>
  fs.readdirSync(path.join(root, folder)).map((file) => `${folder}/${file}`);

/** What PDF.js fetches as it works. The content security policy allows no WebAssembly, so its decoders go as scripts. */
export function pdfAssets(): Plugin {
  const files = [
    'build/pdf.worker.min.mjs',
    ...['cmaps', 'standard_fonts'].flatMap(inFolder),
    ...inFolder('wasm').filter((file) => /nowasm|LICENSE.*(JBIG2|OPENJPEG)/.test(file)),
  ];
  const read = (file: string): Buffer => fs.readFileSync(path.join(root, file));
  return {
    name: 'pdf-assets',
    generateBundle() {
      for (const file of files) this.emitFile({ type: 'asset', fileName: FOLDER + file, source: read(file) });
    },
    configureServer({ middlewares, config }) {
      middlewares.use(({ url }, response, next) => {
        const file = files.find((name) => url === config.base + FOLDER + name);
        if (!file) next();
        else
          response
            .setHeader('content-type', file.endsWith('js') ? 'text/javascript' : 'application/octet-stream')
            .end(read(file));
      });
    },
  };
}
