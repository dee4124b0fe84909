import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { freePort } from '../support/free-port.ts';

const CLI = 'dist/server/cli.js';
const POLL_MS = 200;

/** Calls a path under the organisation, and answers with its `data`, or its text if it is not JSON. */
export type Api = <Data>(path: string, body?: object) => Promise<Data>;

/** Runs `work` as one of the demo's staff against the built server, on a database that is then thrown away. */
export async function withDemoServer<Result>(
  work: (api: Api) => Promise<Result>,
  email = 'recruiter@demo.test',
): Promise<Result> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-conformance-'));
  const port = String(await freePort());
  // Nothing else is inherited, least of all a DATABASE_URL.
  const env = { PATH: process.env.PATH, DATA_DIR: dataDir, PORT: port, LOG_LEVEL: 'error' };
  const server = spawn(process.execPath, [CLI, 'serve', '--demo'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(server, 'exit');
  const root = `http://127.0.0.1:${port}/api`;
  try {
    while (!(await fetch(`${root}/health`).catch(() => undefined))?.ok) {
      if (server.exitCode !== null || server.signalCode) throw new Error('The server did not start.');
      await pause(POLL_MS);
    }
    const { stdout } = await promisify(execFile)(process.execPath, [CLI, 'token', email], { env });
    const headers = { authorization: `Bearer ${stdout.trim()}` };
    const call = async <Data>(route: string, body?: object): Promise<Data> => {
      const sent: RequestInit =
        body instanceof FormData
          ? { headers, body }
          : { headers: { ...headers, 'content-type': 'application/json' }, body: JSON.stringify(body) };
      const response = await fetch(root + route, body ? { method: 'POST', ...sent } : { headers });
      if (!response.ok) throw new Error(`${route} answered ${response.status}: ${await response.text()}`);
      if (!response.headers.get('content-type')?.includes('json')) return (await response.text()) as Data;
      return ((await response.json()) as { data: Data }).data;
    };
    const { orgId } = await call<{ orgId: string }>('/me');
    return await work((route, body) => call(`/org/${orgId}${route}`, body));
  } finally {
    server.kill();
    await exited;
    fs.rmSync(dataDir, { recursive: true, force: true });
  }
}
