import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { serve, type Served } from '../support/cli.ts';
import { freePort } from '../support/free-port.ts';
import { Client } from './client.ts';
import { Load } from './load.ts';
import { reconcile } from './reconcile.ts';
import { DEMO, folderFor, UNHURRIED, type Scenario } from './scenario.ts';

const WORKERS = 4;
const KILLS = 20;
const SHORTAGES = 3;
const SHORTAGE_MS = 6000;

interface Bench {
  client: Client;
  load: Load;
  dataDir: string;
  restart: () => Promise<void>;
}

async function underLoad(undo: (() => unknown)[], environment: Record<string, string> = {}): Promise<Bench> {
  const dataDir = folderFor(undo);
  const flags = [...DEMO, '--data-dir', dataDir, '--port', String(await freePort())];
  const start = (): Promise<Served> => serve(flags, { ...UNHURRIED, ...environment });
  let server = await start();
  undo.push(() => server.stop('SIGKILL'));
  const client = await Client.of(server.url, dataDir);
  const load = new Load(client);
  await load.start(WORKERS);
  const restart = async (): Promise<void> => {
    await server.stop('SIGKILL');
    server = await start();
  };
  return { client, load, dataDir, restart };
}

export const killEmbedded: Scenario = async (undo) => {
  const { client, load, dataDir, restart } = await underLoad(undo);
  for (let kill = 0; kill < KILLS; kill += 1) {
    // Uneven, so that the kills fall on different steps of a write.
    await load.advance(10 + ((kill * 7) % 23));
    await delay((kill * 3) % 20);
    await restart();
  }
  await load.finish();
  return { ...(await reconcile(client, load.stories, dataDir)), client };
};

/** The server must take writes again by itself. It is killed at the end, so that only what reached the disk is counted. */
export const fillDisk: Scenario = async (undo) => {
  const marker = path.join(folderFor(undo), 'full');
  const injector = JSON.stringify(path.resolve('scripts/faults/no-space.cjs'));
  const { client, load, dataDir, restart } = await underLoad(undo, {
    NODE_OPTIONS: `--require ${injector}`,
    DISK_IS_FULL_WHILE: marker,
  });
  for (let shortage = 0; shortage < SHORTAGES; shortage += 1) {
    await load.advance(60 + shortage);
    fs.writeFileSync(marker, '');
    await delay(SHORTAGE_MS);
    fs.rmSync(marker);
  }
  await load.advance(60);
  await load.finish();
  await restart();
  return { ...(await reconcile(client, load.stories, dataDir)), client };
};
