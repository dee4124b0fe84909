import { setTimeout as delay } from 'node:timers/promises';
import { startBalancer } from '../support/balancer.ts';
import { serve, type Served } from '../support/cli.ts';
import { freePort } from '../support/free-port.ts';
import { startPostgres } from '../support/postgres.ts';
import { startSeaweed } from '../support/seaweed.ts';
import { Client } from './client.ts';
import { Load } from './load.ts';
import { MailServer } from './mail-server.ts';
import { reconcile } from './reconcile.ts';
import { DEMO, folderFor, UNHURRIED, type Scenario } from './scenario.ts';

const WORKERS = 8;
const WRITES_BETWEEN_FAULTS = 150;
const OUTAGE_MS = 3000;
const MAIL_WITHIN_MS = 180_000;

/** Each node is killed twice and PostgreSQL crashes twice; then mail and storage stop for a while. */
export const twoNodes: Scenario = async (undo) => {
  const postgres = await startPostgres();
  undo.push(postgres.stop);
  const storage = await startSeaweed();
  undo.push(storage.stop);
  const mail = new MailServer(await freePort());
  await mail.start();
  undo.push(() => mail.stop());
  const ports = [await freePort(), await freePort()];
  const balancer = await startBalancer(ports);
  undo.push(balancer.stop);
  const folder = folderFor(undo);
  const settings = {
    ...UNHURRIED,
    ...storage.settings,
    DATABASE_URL: postgres.url,
    PUBLIC_URL: balancer.url,
    SMTP_URL: mail.url,
    MAIL_RETRY_SECONDS: '1',
  };
  const nodes: Served[] = [];
  undo.push(() => Promise.all(nodes.map(({ stop }) => stop('SIGKILL'))));
  const start = async (index: number): Promise<void> => {
    nodes[index] = await serve([...DEMO, '--data-dir', `${folder}/${index}`, '--port', String(ports[index])], settings);
  };
  await Promise.all([0, 1].map(start));

  const client = await Client.of(balancer.url, `${folder}/0`);
  const load = new Load(client);
  const goOn = (): Promise<void> => load.advance(WRITES_BETWEEN_FAULTS);
  await load.start(WORKERS);
  for (const index of [0, 1, 0, 1]) {
    await goOn();
    await nodes[index]?.stop('SIGKILL');
    await goOn();
    await start(index);
    if (index === 0) continue;
    await goOn();
    postgres.interrupt();
    await delay(OUTAGE_MS);
    postgres.resume();
  }
  await goOn();
  await mail.stop();
  await goOn();
  await storage.interrupt();
  await goOn();
  await mail.start();
  await storage.resume();
  await goOn();
  await load.finish();

  const invited = load.stories.flatMap((story) => story.invited ?? []);
  const unsent = (): string[] => invited.filter((address) => !mail.received.has(address));
  for (const deadline = Date.now() + MAIL_WITHIN_MS; unsent().length > 0 && Date.now() < deadline;) await delay(500);
  const findings = await reconcile(client, load.stories, `${folder}/0`);
  const repeated = [...mail.received.values()].filter((count) => count > 1).length;
  return {
    ...findings,
    lost: [...findings.lost, ...unsent().map((address) => `mail to ${address}`)],
    client,
    remarks: [
      `${invited.length - unsent().length} of ${invited.length} invitations arrived, ${repeated} of them twice.`,
    ],
  };
};
