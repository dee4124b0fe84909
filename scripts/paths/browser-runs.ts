import fs from 'node:fs';
import path from 'node:path';
import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';
import manifest from '../../package.json' with { type: 'json' };
import { sourceHash } from '../support/source-hash.ts';

const FILE = 'reports/browser-runs.json';

export interface BrowserRun {
  passed: boolean;
  at: string;
  version: string;
  /** A path's name and steps can change with the source, so a run vouches only for the source that it ran on. */
  source: string;
  /** Why only the path's beginning was replayed. */
  notInBrowser?: string;
}

/** The last run of each path, by its name. */
export const readBrowserRuns = (): Partial<Record<string, BrowserRun>> =>
  fs.existsSync(FILE) ? (JSON.parse(fs.readFileSync(FILE, 'utf8')) as Record<string, BrowserRun>) : {};

/** Keeps the outcome of every replayed path for the validation report. */
export default class BrowserRunRecorder implements Reporter {
  readonly #source = sourceHash();
  readonly #runs: Record<string, BrowserRun> = {};

  onTestEnd({ title, location, annotations }: TestCase, { status, startTime }: TestResult): void {
    const name = /^\w+-\d+(?= )/.exec(title)?.[0];
    if (!name || !location.file.endsWith('paths.spec.ts') || status === 'skipped' || status === 'interrupted') return;
    const notInBrowser = annotations.find(({ type }) => type === 'not-in-browser')?.description;
    this.#runs[name] = {
      passed: status === 'passed',
      at: startTime.toISOString(),
      version: manifest.version,
      source: this.#source,
      notInBrowser,
    };
  }

  onEnd(): void {
    fs.mkdirSync(path.dirname(FILE), { recursive: true });
    fs.writeFileSync(FILE, JSON.stringify({ ...readBrowserRuns(), ...this.#runs }, null, 2));
  }

  printsToStdio(): boolean {
    return false;
  }
}
