import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { pdfAssets } from './scripts/support/pdf-assets.ts';

const server: UserConfig = {
  build: {
    outDir: 'dist/server',
    target: 'node20',
    sourcemap: true,
    rolldownOptions: {
      input: { cli: 'src/server/cli/cli.ts', 'embedded-worker': 'src/server/platform/database/embedded-worker.ts' },
      // The server finds the worker and the browser files by paths relative to its own.
      output: { chunkFileNames: '[name].js' },
    },
  },
};

// For older browsers light-dark() is rewritten to variables that the colour scheme never sets, and the colour is lost.
const cssTarget = ['chrome123', 'firefox120', 'safari17.5'];

const errorGroups = ['en', 'fr'].map((language) => ({
  name: `errors-${language}`,
  test: new RegExp(`i18n[\\\\/]${language}[\\\\/]errors`),
}));

const browser: UserConfig = {
  root: 'src/app',
  base: '/crm/',
  plugins: [react(), pdfAssets()],
  define: { 'import.meta.env.VITE_APP_VERSION': JSON.stringify(process.env.VITE_APP_VERSION ?? manifest.version) },
  build: {
    outDir: '../../dist/client',
    cssTarget,
    emptyOutDir: true,
    reportCompressedSize: false,
    // ELK, which loads only with a chart.
    chunkSizeWarningLimit: 1600,
    rolldownOptions: {
      input: ['index', 'redirect'].map((page) => path.resolve(`src/app/${page}.html`)),
      // Left alone, the first screen's libraries are cut into pieces that compress worse. These outlast a release in the cache, too.
      output: {
        codeSplitting: {
          groups: [
            { name: 'sign-in', test: /@azure/, priority: 1 },
            ...errorGroups,
            // zod must be configured before any other file builds a schema.
            { name: 'libraries', test: /node_modules|zod-without-eval/, tags: ['$initial'] },
            // Each of these takes whatever it imports that no group above has. The first keeps the redirect page from loading the second.
            { name: 'landing', test: /own-page|signing-channel/ },
            { name: 'frame', test: /app[\\/](app\.tsx|global\.css)/ },
            { name: 'home', test: /portfolio-screen|unread-badge/ },
          ],
        },
      },
    },
  },
};

/** The participant's pages are built apart, so that neither they nor the staff's screens carry the other's libraries. */
const portal: UserConfig = {
  root: 'src/app/portal',
  base: '/p/',
  cacheDir: '../../../node_modules/.vite-portal',
  plugins: [react()],
  build: {
    outDir: '../../../dist/portal',
    emptyOutDir: true,
    reportCompressedSize: false,
    // SurveyJS, which loads only with a form.
    chunkSizeWarningLimit: 2200,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [...errorGroups, { name: 'libraries', test: /node_modules|zod-without-eval/, tags: ['$initial'] }],
        },
      },
    },
  },
};

export default defineConfig(({ isSsrBuild, mode }) => {
  if (isSsrBuild) return server;
  return mode === 'portal' ? portal : browser;
});
