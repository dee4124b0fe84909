// Installs the package outside the checkout, as a user would, and works with it. It needs the npm registry.
import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import manifest from '../package.json' with { type: 'json' };
import { doMainJob } from './check-install/main-job.ts';
import { serve, trialhead, type Program } from './support/cli.ts';

const { values, positionals } = parseArgs({
  options: { from: { type: 'string', multiple: true } },
  allowPositionals: true,
});
const nodes = positionals.length > 0 ? positionals.map((node) => path.resolve(node)) : [process.execPath];
const root = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-install-'));

/** With the npm that is beside `node`, and without the checkout's tools or the settings of the npm that runs this script. */
function npm(node: string, cwd: string, command: string): string {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(path$|npm_(?!config_(registry|cache)$))/i.test(name),
  );
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => !folder.includes('node_modules'));
  const env = { ...Object.fromEntries(inherited), PATH: [path.dirname(node), ...folders].join(path.delimiter) };
  return execSync(`npm ${command}`, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

const SOURCES: Record<string, () => string> = {
  pack: () => path.join(root, npm(process.execPath, '.', `pack --silent --pack-destination "${root}"`)),
  git: () => `git+${pathToFileURL('.').href}`,
};

/** The main job leaves some libraries unloaded, and one that is not declared may be there by luck. */
function loadEveryLibrary(node: string, server: string): void {
  const code = fs
    .readdirSync(server)
    .filter((name) => name.endsWith('.js'))
    .map((name) => fs.readFileSync(path.join(server, name), 'utf8'));
  const imports = code.join('\n').matchAll(/^import (?:[^;"]* from )?"([^."][^"]*)";|\bimport\("([^."][^"]*)"\)/gm);
  const libraries = [...new Set([...imports].map(([, fixed, lazy]) => fixed ?? lazy ?? ''))].filter(
    (name) => !isBuiltin(name),
  );
  const undeclared = libraries.filter(
    (name) => !Object.keys(manifest.dependencies).some((own) => `${name}/`.startsWith(`${own}/`)),
  );
  if (undeclared.length > 0) throw new Error(`Imported, but not in dependencies: ${undeclared.join(', ')}`);
  const script = libraries.map((name) => `await import(${JSON.stringify(name)});`).join('');
  execFileSync(node, ['--input-type=module', '--eval', script], { cwd: server, stdio: 'pipe' });
}

async function check(node: string, source: string): Promise<void> {
  const project = fs.mkdtempSync(path.join(root, 'project-'));
  fs.writeFileSync(path.join(project, 'package.json'), '{ "private": true }');
  npm(node, project, `install --no-audit --no-fund "${source}"`);
  if (npm(node, project, 'exec --no -- trialhead --version') !== manifest.version)
    throw new Error('The command does not run.');
  const cli = path.join(project, 'node_modules', manifest.name, manifest.bin.trialhead);
  loadEveryLibrary(node, path.dirname(cli));
  const program: Program = [node, cli];
  const settings = { DATA_DIR: path.join(project, 'data'), BACKUP_PASSPHRASE: 'only a check' };
  const server = await serve(['--demo'], settings, program);
  try {
    await doMainJob(server.url);
    const archive = path.join(project, 'backup');
    for (const command of [
      ['audit', 'verify'],
      ['backup', archive],
      ['restore', '--check', archive],
    ]) {
      const { code, stdout, stderr } = await trialhead(command, settings, program);
      if (code !== 0) throw new Error(`${command[0]} failed: ${stdout}${stderr}`);
    }
  } finally {
    await server.stop();
  }
  fs.rmSync(project, { recursive: true });
}

try {
  for (const from of values.from ?? Object.keys(SOURCES)) {
    const source = SOURCES[from]?.();
    if (!source) throw new Error('--from takes pack or git.');
    for (const node of nodes) {
      const title = `Node ${execFileSync(node, ['--version'], { encoding: 'utf8' }).trim()}, from ${from}`;
      const fault = await check(node, source).catch((error: Error) => error.message);
      console.log(fault === undefined ? `${title}: works` : `${title}: FAILED\n${fault}`);
      if (fault !== undefined) process.exitCode = 1;
    }
  }
} finally {
  fs.rmSync(root, { recursive: true, force: true });
}
