import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe', 'msedge.exe'];

/** It starts a page in less than half the time, and has no window to show. */
const HEADLESS_SHELL = 'chromium-headless-shell';

/** CHROMIUM_PATH, then the PATH, then Playwright's own download. */
export function findBrowser(isVisible = false): string | undefined {
  const { CHROMIUM_PATH: chosen, PATH: searchPath = '' } = process.env;
  if (chosen) {
    if (!fs.existsSync(chosen)) throw new Error(`CHROMIUM_PATH is set to ${chosen}, which does not exist.`);
    return chosen;
  }
  const onPath = (isVisible ? NAMES : [HEADLESS_SHELL, ...NAMES]).flatMap((name) =>
    searchPath.split(path.delimiter).map((directory) => path.join(directory, name)),
  );
  return [...onPath, chromium.executablePath()].find((candidate) => fs.existsSync(candidate));
}

export function findOrInstallBrowser(isVisible = false): string {
  const canUseApt = process.getuid?.() === 0 && fs.existsSync('/etc/debian_version');
  if (!findBrowser(isVisible) && canUseApt)
    spawnSync('apt-get update -qq && apt-get install -y -qq chromium', { shell: true, stdio: ['ignore', 2, 2] });
  if (!findBrowser(isVisible)) {
    const playwright = fileURLToPath(import.meta.resolve('@playwright/test/cli'));
    spawnSync(process.execPath, [playwright, 'install', 'chromium'], { stdio: ['ignore', 2, 2] });
  }
  const browser = findBrowser(isVisible);
  if (browser) return browser;
  throw new Error(
    'No browser was found, and none could be installed. Install Chromium (on Debian: apt-get install chromium), ' +
      'or set CHROMIUM_PATH to a Chrome or Edge executable.',
  );
}
