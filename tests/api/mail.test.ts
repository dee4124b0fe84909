import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { succeeded } from '../support/http.ts';
import { nextMailTo } from '../support/mail.ts';

async function invite(mailbox: string, firstName = 'Zoé') {
  const tenant = await createTenant();
  const email = `${mailbox}-${randomUUID()}@example.org`;
  await succeeded(
    tenant.admin.post('~/admin/user', { email, firstName, lastName: 'New', roleId: tenant.roleIds.Recruiter }),
  );
  const newest = async () => (await succeeded(tenant.admin.get('~/outbox'))).content[0];
  return { ...tenant, email, newest };
}

test('a message arrives as plain text, and its link is nowhere to be read afterwards', async () => {
  const { email, newest, sql, admin } = await invite('someone', '<b>Zoé</b>');
  const mail = await nextMailTo(server, email);
  expect(mail).toMatchObject({ to: [email], html: false, text: expect.stringContaining('<b>Zoé</b>') });
  await expect.poll(newest).toMatchObject({ to: email, status: 'sent', attempts: 1 });
  const token = mail.link.slice(-20);
  const stored = await sql(
    'select (select json_agg(m) from mail m) a, (select json_agg(e) from audit_events e where org_id = current_org()) b',
  );
  expect(JSON.stringify([stored, await newest()])).not.toContain(token);
  expect((await admin.post(`~/outbox/${(await newest()).messageId}/send`)).body.code).toBe('MailAlreadyOnItsWay');
});

test('a mail server that says "later" is tried again', async () => {
  const { email, newest } = await invite('later');
  await nextMailTo(server, email);
  await expect.poll(newest).toMatchObject({ status: 'sent', attempts: 2, lastError: null });
});

test('a message that is refused for good is "failed", with the cause, and can be sent again', async () => {
  const { newest, admin } = await invite('unknown');
  const failed = (attempts: number) =>
    expect
      .poll(newest, { timeout: 20_000 })
      .toMatchObject({ status: 'failed', attempts, lastError: expect.stringContaining('No such mailbox') });
  await failed(1);
  await succeeded(admin.post(`~/outbox/${(await newest()).messageId}/send`));
  await failed(2);
});
