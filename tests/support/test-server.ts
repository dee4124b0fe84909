import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export interface ServerAddress {
  url: string;
  controlUrl: string;
  /** The settings that lead to its stand-ins for mail, SMS and look-ups. */
  services?: Record<string, string>;
}

/** A server on an empty database, run from source. `environment` holds its settings. `onOutput` takes what it prints. */
export async function startTestServer(environment: Record<string, string> = {}, onOutput?: (text: string) => void) {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-test-'));
  const child = fork('tests/support/test-server-process.ts', {
    execArgv: ['--import', 'tsx'],
    silent: onOutput !== undefined,
    env: {
      PATH: process.env.PATH,
      DATA_DIR: dataDir,
      PORT: '0',
      LOG_LEVEL: 'error',
      // Every test comes from the same address.
      ANONYMOUS_REQUESTS_PER_MINUTE: '100000',
      SIGN_INS_PER_MINUTE: '100000',
      ...environment,
    },
  });
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', onOutput!);
  const exited = once(child, 'exit');
  const [address] = await Promise.race([
    once(child, 'message'),
    exited.then(() => Promise.reject(new Error('The test server did not start.'))),
  ]);
  const stop = async () => {
    if (child.connected) child.disconnect();
    await exited;
    fs.rmSync(dataDir, { recursive: true, force: true });
  };
  return { address: address as ServerAddress, dataDir, stop };
}
