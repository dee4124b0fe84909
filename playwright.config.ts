import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/support/find-browser.ts';

// Chosen once, here, because the workers inherit the environment and not the command line.
process.env.CHROMIUM_PATH ||=
  findBrowser(process.argv.some((flag) => ['--headed', '--debug', '--ui'].includes(flag))) ?? '';

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/support/setup-browser.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  // On a busy machine a page can miss a timeout. A test that needed its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['./scripts/paths/browser-runs.ts']],
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-CA',
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH || undefined,
      // A made-up camera and microphone, allowed without asking, and calls on a machine with no network.
      args: [
        '--use-fake-device-for-media-stream',
        '--use-fake-ui-for-media-stream',
        '--allow-loopback-in-peer-connection',
      ],
      slowMo: Number(process.env.SLOW_MOTION_MS ?? 0),
    },
  },
});
