import fs from 'node:fs';
import { startBalancer } from '../../scripts/support/balancer.ts';
import { serve } from '../../scripts/support/cli.ts';
import { freePort } from '../../scripts/support/free-port.ts';
import { startPostgres } from '../../scripts/support/postgres.ts';
import { startSeaweed } from '../../scripts/support/seaweed.ts';
import { temporaryFolder } from './demo-server.ts';
import { startTestServer } from './test-server.ts';

/** Two nodes behind a balancer, on one PostgreSQL and one bucket. The first is a test server, and the second the built one. */
export async function startTestNodes(tls?: { key: string; cert: string }) {
  const undo: (() => unknown)[] = [];
  const stop = async () => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  const kept = <Part extends { stop: () => unknown }>(part: Part) => (undo.push(part.stop), part);
  try {
    const postgres = kept(await startPostgres());
    const storage = kept(await startSeaweed());
    const ports = [await freePort(), await freePort()];
    const balancer = kept(await startBalancer(ports, tls));
    const settings = {
      ...storage.settings,
      DATABASE_URL: postgres.url,
      PUBLIC_URL: balancer.url,
      TRUST_PROXY: '127.0.0.1',
      ANONYMOUS_REQUESTS_PER_MINUTE: '100000',
      SIGN_INS_PER_MINUTE: '100000',
    };
    const first = kept(await startTestServer({ ...settings, PORT: String(ports[0]) }));
    const dataDir = temporaryFolder();
    undo.push(() => fs.rmSync(dataDir, { recursive: true }));
    const startSecond = async (more: Record<string, string> = {}) =>
      kept(
        await serve(['--data-dir', dataDir, '--port', String(ports[1])], {
          ...settings,
          ...first.address.services,
          ...more,
        }),
      );
    const urls = ports.map((port) => `http://127.0.0.1:${port}`) as [string, string];
    return { address: first.address, urls, first, startSecond, dataDir, settings, postgres, storage, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** With TEST_NODES set, every test's requests alternate between two nodes. */
export async function startBothNodes() {
  const nodes = await startTestNodes();
  await nodes.startSecond().catch((error) => nodes.stop().then(() => Promise.reject(error)));
  return nodes;
}
