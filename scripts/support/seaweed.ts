import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { freePort } from './free-port.ts';

const START_WITHIN_MS = 120_000;
const PORTS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);
const credentials = { accessKeyId: 'test-access-key', secretAccessKey: 'test-secret-key' };

export interface TemporaryStorage {
  settings: Record<string, string>;
  /** Ends the process and keeps its data, for `resume`. */
  interrupt: () => Promise<void>;
  resume: () => Promise<void>;
  stop: () => Promise<void>;
}

function findWeed(): string {
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => ['weed', 'weed.exe'].map((name) => path.join(folder, name)));
  const found = [process.env.WEED_PATH ?? '', ...onPath].find((file) => fs.existsSync(file));
  if (found) return found;
  throw new Error(
    'SeaweedFS was not found. Install it (conda-forge has seaweedfs), or set WEED_PATH to its weed program.',
  );
}

/** It answers calls some time before it can store anything. */
async function untilWritable(bucket: string, weed: ChildProcess): Promise<void> {
  const client = new AwsClient({ ...credentials, service: 's3', region: 'us-east-1', retries: 0 });
  const put = (url: string, body?: string): Promise<boolean> =>
    client.fetch(url, { method: 'PUT', body, signal: AbortSignal.timeout(10_000) }).then(
      ({ ok }) => ok,
      () => false,
    );
  for (
    const deadline = Date.now() + START_WITHIN_MS;
    Date.now() < deadline && weed.exitCode === null;
    await delay(250)
  ) {
    await put(bucket);
    if (await put(`${bucket}/probe`, 'probe')) return;
  }
  throw new Error('SeaweedFS did not start.');
}

/** A SeaweedFS of its own with one empty bucket, on loopback, in a folder that `stop` removes. */
export async function startSeaweed(): Promise<TemporaryStorage> {
  const program = findWeed();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-s3-'));
  const keys = [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }];
  const identities = [{ name: 'trialhead', credentials: keys, actions: ['Admin', 'Read', 'Write', 'List'] }];
  fs.writeFileSync(path.join(folder, 's3.json'), JSON.stringify({ identities }));
  const ports = new Map<string, number>();
  for (const flag of PORTS) ports.set(flag, await freePort());
  const endpoint = `http://127.0.0.1:${ports.get('-s3.port')}`;
  const flags = [
    ...'server -dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1 -s3 -s3.config=s3.json -s3.port.iceberg=0 -master.telemetry=false'.split(
      ' ',
    ),
    ...'-master.volumeSizeLimitMB=1024 -volume.max=20 -master.electionTimeout=1s -master.heartbeatInterval=100ms'.split(
      ' ',
    ),
    ...[...ports].map(([flag, port]) => `${flag}=${port}`),
  ];
  let weed: ChildProcess | undefined;
  const resume = (): Promise<void> => {
    weed = spawn(program, flags, { cwd: folder, stdio: 'ignore', env: { TMPDIR: folder } });
    return untilWritable(`${endpoint}/trialhead`, weed);
  };
  const interrupt = async (): Promise<void> => {
    if (weed?.kill('SIGKILL')) await once(weed, 'exit');
    weed = undefined;
  };
  const stop = (): Promise<void> => interrupt().then(() => fs.rmSync(folder, { recursive: true, force: true }));
  await resume().catch((error: Error) => stop().then(() => Promise.reject(error)));
  const settings = {
    S3_ENDPOINT: endpoint,
    S3_BUCKET: 'trialhead',
    S3_ACCESS_KEY_ID: credentials.accessKeyId,
    S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  };
  return { settings, interrupt, resume, stop };
}
