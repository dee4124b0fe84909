import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Participant } from '#domain/participants/participant.ts';
import type { Outcome } from '#server/cli/operations.ts';
import { askOwner } from '#server/platform/data-folder/folder-lock.ts';
import { serve, type Served } from '../support/cli.ts';
import { startPostgres } from '../support/postgres.ts';
import { dataDirIn, postgresIn } from './filled-folder.ts';
import { dataOf } from './measure.ts';

export type Undo = (() => unknown)[];

export interface Storage {
  /** Empty for the embedded database. */
  databaseUrl: string;
  dataDir: string;
}

export interface Account {
  /** Up to and including the organisation. */
  api: string;
  token: string;
  orgId: string;
  userId: string;
}

/** The account is an administrator's. */
export interface Deployment extends Storage, Account {
  server: Served;
  /** Stored people to read and look for. */
  sample: Participant[];
  /** The study to find people for. */
  studyId: string;
}

export const headersOf = ({ token }: Pick<Account, 'token'>): Record<string, string> => ({
  authorization: `Bearer ${token}`,
});

export function temporaryFolder(undo: Undo): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-bench-'));
  // Run by root, PostgreSQL is another user.
  fs.chmodSync(folder, 0o755);
  undo.push(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

/** Flushed, so that the disk is idle when timing starts. */
export function copyFolder(from: string, undo: Undo): string {
  const folder = temporaryFolder(undo);
  fs.cpSync(from, folder, { recursive: true, mode: fs.constants.COPYFILE_FICLONE });
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const entry = path.join(folder, name);
    const { mode } = fs.statSync(path.join(from, name));
    fs.chmodSync(entry, mode);
    if (fs.statSync(entry).isFile()) fs.appendFileSync(entry, '', { flush: true });
  }
  return folder;
}

/** A run writes to a copy, so that every run starts from the same data. */
export async function openCopy(filled: string, undo: Undo): Promise<Storage> {
  const folder = copyFolder(filled, undo);
  const postgres = fs.existsSync(postgresIn(folder)) ? await startPostgres(postgresIn(folder)) : undefined;
  if (postgres) undo.push(postgres.stop);
  return { databaseUrl: postgres?.url ?? '', dataDir: dataDirIn(folder) };
}

export async function signIn(
  { dataDir, server }: Pick<Deployment, 'dataDir' | 'server'>,
  email: string,
): Promise<Account> {
  const answer = await askOwner(dataDir, { ask: 'run', request: { name: 'token', email } });
  const token = (answer?.result as Outcome | undefined)?.stdout ?? '';
  const api = `${server.url.replace('localhost', '127.0.0.1')}/api`;
  const { orgId, userId } = await dataOf<Account>({ url: `${api}/me`, headers: headersOf({ token }) });
  return { api: `${api}/org/${orgId}`, token, orgId, userId };
}

/** Asked about no study, the daily page names the person's study sites without making its lists. */
export async function placesOf(account: Account): Promise<StudySite[]> {
  const url = `${account.api}/daily-activities?studyId=${randomUUID()}`;
  return (await dataOf<{ places: StudySite[] }>({ url, headers: headersOf(account) })).places;
}

export async function serveDemo(storage: Storage, undo: Undo, parameters: string[] = []): Promise<Deployment> {
  const settings = { DATABASE_URL: storage.databaseUrl, REQUESTS_PER_MINUTE: '1000000' };
  const server = await serve(['--demo', '--data-dir', storage.dataDir, ...parameters], settings);
  undo.push(() => server.stop());
  const account = await signIn({ ...storage, server }, 'admin@demo.test');
  const list = async <Item>(address: string): Promise<Item[]> =>
    (await dataOf<{ content: Item[] }>({ url: account.api + address, headers: headersOf(account) })).content;
  const people = await list<Participant>('/participants?size=1000&sort=dateAdded');
  const [study] = await list<{ studyId: string }>('/studies');
  return {
    ...storage,
    ...account,
    server,
    sample: people.filter(({ redacted }) => !redacted),
    studyId: study?.studyId ?? '',
  };
}

/** A plain demo on a PostgreSQL of its own. What stops it is added to `undo`. */
export async function startDeployment(participants: number, undo: Undo): Promise<Deployment> {
  const postgres = await startPostgres();
  undo.push(postgres.stop);
  const storage = { databaseUrl: postgres.url, dataDir: temporaryFolder(undo) };
  const deployment = await serveDemo(storage, undo, ['--participants', String(participants)]);
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query('vacuum analyze');
  await client.end();
  return deployment;
}
