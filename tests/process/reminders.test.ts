import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { keepingDiary, remind } from '../support/diaries.ts';
import { enterWith, invitePath } from '../support/digital.ts';
import { succeeded } from '../support/http.ts';
import { nextMailTo } from '../support/mail.ts';
import { startSmtpServer } from '../support/smtp-server.ts';
import { control, createTenantOn } from '../support/tenant.ts';
import { startTestServer } from '../support/test-server.ts';

const WAIT = { timeout: 60_000, interval: 200 };

test('a reminder waits in the outbox without a mail server, outlasts one that is down and a restart, and goes once', async () => {
  const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-reminders-'));
  let server = await startTestServer({ DATA_DIR, SMTP_URL: '' });
  onTestFinished(async () => {
    await server.stop();
    fs.rmSync(DATA_DIR, { recursive: true, force: true });
  });
  async function restart(settings = {}) {
    await server.stop();
    server = await startTestServer({ DATA_DIR, ...settings });
  }
  const messages = (kind: string) =>
    control(server.address, '/sql', { text: 'select * from participant_messages where kind = $1', values: [kind] });

  const tenant = await createTenantOn(server.address);
  const { card, email } = await keepingDiary(tenant);
  await succeeded(tenant.coordinator.post(`${invitePath(card)}/dct-invite?preferredContact=BOTH`));
  await expect.poll(() => messages('newLink'), WAIT).toMatchObject([1, 2].map(() => ({ status: 'outbox' })));
  const outbox = await tenant.admin.get('~/outbox');
  expect(outbox.body.data.content).toMatchObject([1, 2, 3].map(() => ({ status: 'outbox', hasHiddenLink: true })));
  expect(outbox.text).not.toMatch(new RegExp(`${email}|555.?0142|/p/#`));
  const resent = await tenant.admin.post(`~/outbox/${outbox.body.data.content[0].messageId}/send`);
  expect(resent.body.code).toBe('MessageSentFromCard');
  await tenant.sql(`update dct_invites set channels = '{EMAIL}'`);

  const down = await startSmtpServer();
  down.stop();
  await restart({ SMTP_URL: down.url });
  await control(server.address, '/sql', { text: `update reminder_settings set send_at = '00:00'`, values: [] });
  await remind(server.address, tenant);
  await expect
    .poll(() => messages('diaryReminder'), WAIT)
    .toMatchObject([{ status: 'queued', lastError: expect.stringContaining('ECONNREFUSED') }]);

  await restart();
  await expect.poll(() => messages('diaryReminder'), WAIT).toMatchObject([{ status: 'sent' }]);
  const { link } = await nextMailTo(server.address, email);
  await succeeded(enterWith({ ...tenant, url: server.address.url }, link.split('#')[1]!));
  await remind(server.address, tenant);
  expect(await messages('diaryReminder')).toHaveLength(1);
  expect(await control(server.address, '/mail', { address: email })).toBeNull();
}, 240_000);
