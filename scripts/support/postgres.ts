import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { freePort } from './free-port.ts';

const DEBIAN_ROOT = '/usr/lib/postgresql';

export interface TemporaryPostgres {
  /** Of an ordinary user who may create databases and roles, as a hosted service would give. */
  url: string;
  /** Ends the server as a crash would, and keeps its data for `resume`. */
  interrupt: () => void;
  resume: () => void;
  stop: () => void;
}

function findBinaries(): string {
  const debian = fs.existsSync(DEBIAN_ROOT)
    ? fs.readdirSync(DEBIAN_ROOT).map((version) => path.join(DEBIAN_ROOT, version, 'bin'))
    : [];
  const candidates = [process.env.POSTGRES_BIN ?? '', ...debian, ...(process.env.PATH ?? '').split(path.delimiter)];
  const found = candidates.find(
    (directory) => directory && ['initdb', 'initdb.exe'].some((name) => fs.existsSync(path.join(directory, name))),
  );
  if (found) return found;
  throw new Error(
    'PostgreSQL was not found. Install it (on Debian: apt-get install postgresql), or set POSTGRES_BIN to its bin directory.',
  );
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** A PostgreSQL server of its own, on loopback, with default durability, in a folder that `stop` removes unless it is `keptIn`. */
export async function startPostgres(keptIn?: string): Promise<TemporaryPostgres> {
  const binaries = findBinaries();
  const user = unprivilegedUser();
  const folder = keptIn ?? fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-postgres-'));
  const isNew = !fs.existsSync(path.join(folder, 'data'));
  fs.mkdirSync(folder, { recursive: true });
  if (user) execFileSync('chown', ['-R', `${user.uid}:${user.gid}`, folder]);
  const run = (program: string, ...parameters: string[]): unknown =>
    execFileSync(path.join(binaries, program), parameters, {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  const port = String(await freePort());
  if (isNew) run('initdb', '-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c shared_buffers=512MB`;
  const resume = (): void => void run('pg_ctl', '-D', 'data', '-l', 'log', '-w', '-o', options, 'start');
  resume();
  const setUp = [
    '-c',
    'create role trialhead login createdb createrole',
    '-c',
    'create database trialhead owner trialhead',
  ];
  if (isNew) run('psql', '-X', '-h', '127.0.0.1', '-p', port, '-U', 'postgres', ...setUp);
  return {
    url: `postgres://trialhead@127.0.0.1:${port}/trialhead`,
    interrupt: () => void run('pg_ctl', '-D', 'data', '-m', 'immediate', 'stop'),
    resume,
    stop: () => {
      run('pg_ctl', '-D', 'data', '-m', keptIn ? 'fast' : 'immediate', '-t', '600', 'stop');
      if (!keptIn) fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}
