import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { serve, trialhead } from '../support/cli.ts';

/** Calls a path under the organisation, and answers with its `data`, or its text if it is not JSON. */
export type Api = <Data>(path: string, body?: object) => Promise<Data>;

/** Runs `work` as one of the demo's staff against the built server, on a database that is then thrown away. */
export async function withDemoServer<Result>(
  work: (api: Api) => Promise<Result>,
  email = 'recruiter@demo.test',
): Promise<Result> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-conformance-'));
  const environment = { DATA_DIR: dataDir, LOG_LEVEL: 'error' };
  const server = await serve(['--demo'], environment);
  const root = `${server.url}/api`;
  try {
    const { stdout } = await trialhead(['token', email], environment);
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
    await server.stop();
    process.stderr.write(server.log());
    fs.rmSync(dataDir, { recursive: true, force: true });
  }
}
