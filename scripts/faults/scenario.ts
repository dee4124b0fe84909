import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Client } from './client.ts';
import type { Findings } from './reconcile.ts';

export interface Outcome extends Findings {
  client: Client;
  remarks?: string[];
}

/** What it starts, it adds to `undo`. */
export type Scenario = (undo: (() => unknown)[]) => Promise<Outcome>;

export const DEMO = ['--demo', '--participants', '0'];
export const UNHURRIED = {
  REQUESTS_PER_MINUTE: '1000000',
  ANONYMOUS_REQUESTS_PER_MINUTE: '1000000',
  LOG_LEVEL: 'warn',
};

export function folderFor(undo: (() => unknown)[]): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-faults-'));
  undo.push(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}
