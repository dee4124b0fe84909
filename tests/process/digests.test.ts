import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { boardOf } from '../support/board.ts';
import { succeeded } from '../support/http.ts';
import { nextMailTo } from '../support/mail.ts';
import { control, createTenantOn } from '../support/tenant.ts';
import { startTestServer } from '../support/test-server.ts';

test('a digest that fell due while the server was down is sent when it starts, and not after the next start', async () => {
  const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-digests-'));
  let server = await startTestServer({ DATA_DIR });
  onTestFinished(async () => {
    await server.stop();
    fs.rmSync(DATA_DIR, { recursive: true, force: true });
  });
  async function restart() {
    await server.stop();
    server = await startTestServer({ DATA_DIR });
  }
  const tenant = await createTenantOn(server.address);
  await succeeded(tenant.monitor.put('~/notifications/digest', { frequency: 'DAILY' }));
  await boardOf(tenant).addCard();
  await tenant.sql(`update notification_digests set covered_until = now() - interval '2 days'`);
  await restart();
  expect((await nextMailTo(server.address, tenant.monitor.email)).text).toContain('New participant: 1');
  await restart();
  await control(server.address, '/digests', {});
  expect(await control(server.address, '/sql', { text: 'select status from mail', values: [] })).toEqual([
    { status: 'sent' },
  ]);
}, 180_000);
