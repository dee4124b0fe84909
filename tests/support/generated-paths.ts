import fs from 'node:fs';
import path from 'node:path';
import { registry } from '#machines/registry/registry.ts';
import { generatePaths, type Path } from '../../scripts/paths/generate.ts';

export const workflows = registry.filter(({ kind }) => kind === 'workflow');

const generate = async (): Promise<Path[]> =>
  (await Promise.all(workflows.map((entry) => generatePaths(entry)))).flatMap(({ paths }) => paths);

/** For the global setup, so that no worker has to generate them again. */
export async function sharePaths(folder: string) {
  process.env.TEST_PATHS = path.join(folder, 'paths.json');
  fs.writeFileSync(process.env.TEST_PATHS, JSON.stringify(await generate()));
}

/** `playwright test --list` runs no global setup. */
export const workflowPaths = async (): Promise<Path[]> =>
  process.env.TEST_PATHS ? JSON.parse(fs.readFileSync(process.env.TEST_PATHS, 'utf8')) : generate();
