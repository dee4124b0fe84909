import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { headStart, isPrepared, PREPARED } from '../../scripts/support/prepared.ts';

export interface ServerAddress {
  url: string;
  controlUrl: string;
  /** The settings that lead to its stand-ins for mail, SMS and look-ups. */
  services?: Record<string, string>;
}

/** A server on an empty database. `environment` holds its settings. `onOutput` takes what it prints. */
export async function startTestServer(environment: Record<string, string> = {}, onOutput?: (text: string) => void) {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-test-'));
  if (!environment.DATABASE_URL && !environment.S3_BUCKET) headStart(environment.DATA_DIR ?? dataDir, 'empty');
  const program = isPrepared()
    ? path.join(PREPARED, 'server/test-server-process.js')
    : 'tests/support/test-server-process.ts';
  const child = fork(program, {
    execArgv: isPrepared() ? [] : ['--import', 'tsx'],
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
