import fs from 'node:fs';
import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { button } from '../support/participant-form.ts';

test('a report is filtered, exported, and followed to the card behind a number @full', async ({ page, tenant }) => {
  await boardOf(tenant).addCard({ firstName: 'Ada' }, 'screen', 'enrol');
  await boardOf(tenant, tenant.otherSiteId, tenant.otherSite).addCard({ firstName: 'Gus' });
  await tenant.sql(`update sites set name = '=Auckland' where id = $1`, tenant.otherSiteId);
  await signIn(page, tenant.admin, '/report');
  await page.getByRole('link', { name: 'Study site status' }).click();
  await expect(button(page, '2 · Total · Candidates')).toBeVisible();
  await expect(page.locator('.recharts-bar-rectangle path')).toHaveCount(3);
  await page.emulateMedia({ media: 'print' });
  expect((await page.locator('.recharts-wrapper > svg').boundingBox())!.width).toBeGreaterThan(400);
  await page.emulateMedia({ media: 'screen' });
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
  expect(
    fs
      .readFileSync(await download.path(), 'utf8')
      .split('\r\n')
      .slice(1, 4),
  ).toEqual([
    "'=Auckland,AURORA,Recruiting,1,0,0,0,0,0",
    'Halifax,AURORA,Recruiting,1,0,0,1,1,0',
    'Total,,,2,0,0,1,1,0',
  ]);

  await page.getByLabel('Site', { exact: true }).selectOption('Halifax');
  await page.reload();
  await button(page, '1 · Total · Candidates').click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Ada Bélanger' }).click();
  await expect(page.getByRole('dialog', { name: 'Ada Bélanger' })).toBeVisible();
});
