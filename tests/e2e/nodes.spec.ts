import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { boardOf } from '../support/board.ts';
import { submitSignIn } from '../support/browser.ts';
import { createTenantOn } from '../support/tenant.ts';
import { startTestNodes } from '../support/test-nodes.ts';

test.use({ ignoreHTTPSErrors: true });

function selfSigned() {
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout - -out -';
  const pem = execFileSync('openssl', request.split(' '), { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
  return { key: pem, cert: pem };
}

test(
  'behind a TLS proxy, a board outlives a node and an outage of the database',
  { tag: '@full' },
  async ({ page, context }) => {
    test.setTimeout(180_000);
    const nodes = await startTestNodes(selfSigned());
    try {
      const second = await nodes.startSecond();
      const tenant = await createTenantOn({ ...nodes.address, url: nodes.urls[0] });
      const board = boardOf(tenant);
      const card = (name: string) => page.getByRole('article', { name: `${name} Bélanger` });
      const isLive = () => expect(page.getByText('Live', { exact: true })).toBeVisible({ timeout: 45_000 });
      await board.addCard();

      const response = await page.goto(`${nodes.address.url}/crm/recruitment`);
      expect(response!.headers()['strict-transport-security']).toContain('max-age=');
      await submitSignIn(page, tenant.recruiter.email);
      await isLive();
      expect(new Set((await context.cookies()).map(({ secure }) => secure))).toEqual(new Set([true]));

      await second.stop('SIGKILL');
      await board.addCard({ firstName: 'Second' });
      await expect(card('Second')).toBeVisible();

      nodes.postgres.interrupt();
      await page.getByRole('link', { name: 'Participants' }).click();
      const offline = page.getByText('Offline: changes cannot be saved');
      await expect(offline).toBeVisible();
      nodes.postgres.resume();
      await expect(offline).toBeHidden();
      await expect(page.getByRole('row', { name: /Second/ })).toBeVisible();

      await context.setOffline(true);
      await page.getByRole('link', { name: 'Daily activities' }).click();
      await expect(offline).toBeVisible();
      await context.setOffline(false);
      await expect(page.getByRole('heading', { name: 'Daily activities', level: 1 })).toBeVisible();
      await expect(offline).toBeHidden();
    } finally {
      await page.close();
      await nodes.stop();
    }
  },
);
