import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import type { Participant } from '#domain/participants/participant.ts';
import { serve, trialhead } from '../support/cli.ts';
import { startPostgres } from '../support/postgres.ts';
import { send } from './measure.ts';

export interface Deployment {
  /** Up to and including the organisation. */
  api: string;
  token: string;
  /** Stored people to read and look for. */
  sample: Participant[];
  /** The study to find people for. */
  studyId: string;
  orgId: string;
  userId: string;
  databaseUrl: string;
  dataDir: string;
}

/** A demo on a PostgreSQL of its own. What stops it is added to `undo`. */
export async function startDeployment(participants: number, undo: (() => unknown)[]): Promise<Deployment> {
  const postgres = await startPostgres();
  undo.push(postgres.stop);
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-bench-'));
  undo.push(() => fs.rmSync(dataDir, { recursive: true }));
  console.error(`Inventing ${participants} participants…`);
  const settings = { DATABASE_URL: postgres.url, REQUESTS_PER_MINUTE: '1000000' };
  const server = await serve(['--demo', '--participants', String(participants), '--data-dir', dataDir], settings);
  undo.push(server.stop);
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query('vacuum analyze');
  await client.end();

  const token = (await trialhead(['token', 'admin@demo.test', '--data-dir', dataDir])).stdout.trim();
  const get = async <Data>(address: string): Promise<Data> =>
    (JSON.parse(await send({ url: address, headers: { authorization: `Bearer ${token}` } })) as { data: Data }).data;
  const origin = server.url.replace('localhost', '127.0.0.1');
  const { orgId, userId } = await get<{ orgId: string; userId: string }>(`${origin}/api/me`);
  const api = `${origin}/api/org/${orgId}`;
  const { content } = await get<{ content: Participant[] }>(`${api}/participants?size=1000&sort=dateAdded`);
  const { content: studies } = await get<{ content: { studyId: string }[] }>(`${api}/studies`);
  return {
    api,
    token,
    sample: content.filter(({ redacted }) => !redacted),
    studyId: studies[0]?.studyId ?? '',
    orgId,
    userId,
    databaseUrl: postgres.url,
    dataDir,
  };
}
