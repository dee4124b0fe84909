import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { test as withoutOriginGuard, type Page } from '@playwright/test';
import { expect, expectAccessible, signIn, submitSignIn, test } from '../support/browser.ts';
import { PNG } from '../support/sample-files.ts';
import { addPerson, createTenantOn } from '../support/tenant.ts';
import { startTestServer } from '../support/test-server.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const menu = (page: Page) => page.getByRole('navigation', { name: 'Main' });
const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Organization' }).getByRole('link', { name }).click();

test('an administrator adds, edits, finds and deletes a site', { tag: '@full' }, async ({ page, tenant }) => {
  await signIn(page, tenant.admin, '/admin/sites/new');
  await field(page, 'Site name').fill('halifax');
  await field(page, 'Postal or zip code').fill('e1c 1a1');
  await page.getByRole('combobox', { name: 'Time zone' }).fill('moncton');
  await page.getByRole('option', { name: 'America/Moncton' }).click();
  await press(page, 'Add site');
  await expect(field(page, 'Site name')).toHaveAccessibleDescription('A site with this name already exists');
  await expectAccessible(page);
  await field(page, 'Site name').fill('Moncton');
  await press(page, 'Add site');
  await expect(page.getByRole('row', { name: 'Moncton MON NB America/Moncton' })).toBeVisible();

  await page.getByRole('searchbox').pressSequentially('monc');
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('link', { name: 'Moncton' }).click();
  await page.getByLabel('Virtual site').check();
  await press(page, 'Save');
  await expect(page.getByText('Virtual', { exact: true })).toBeVisible();
  await press(page, 'Delete site');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete site' }).click();
  await expect(page.getByRole('row')).toHaveCount(3);
});

test('details, colours and features apply as soon as they are saved', { tag: '@full' }, async ({ page, tenant }) => {
  await signIn(page, tenant.admin, '/admin/organization');
  await field(page, 'Organization name').fill('Harbour Trials');
  await field(page, 'Web page title').fill('Harbour');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('group', { name: 'Logo' }).getByRole('button').click();
  await (await chooser).setFiles({ name: 'logo.png', mimeType: 'image/png', buffer: PNG });
  await expect(page.getByRole('img', { name: 'Logo' })).toBeVisible();
  await page.getByLabel('Another address').check();
  await press(page, 'Save');
  await expect(field(page, "Agreement page's address")).toBeFocused();
  await page.keyboard.type('https://example.org/agree');
  await press(page, 'Save');
  await expect(menu(page)).toContainText('Harbour Trials');
  await expect(menu(page).locator('img')).toHaveAttribute('src', /^\/api\/public\/media\//);
  await expect(page).toHaveTitle('Admin panel · Harbour');

  await openTab(page, 'Themes');
  await field(page, 'Navigation background').fill('#ffffff');
  await expect(page.getByText('Navigation text on its background: the contrast is 1:1')).toBeVisible();
  await field(page, 'Navigation background').fill('#004433');
  await expect(page.getByRole('figure').getByText('Participants').locator('..')).toHaveCSS(
    'background-color',
    'rgb(0, 68, 51)',
  );
  await expect(menu(page)).toHaveCSS('background-color', 'rgb(23, 31, 71)');
  await press(page, 'Save');
  await expect(menu(page)).toHaveCSS('background-color', 'rgb(0, 68, 51)');
  await expectAccessible(page);
  await press(page, 'Reset to default');
  await press(page, 'Save');
  await expect(menu(page)).toHaveCSS('background-color', 'rgb(23, 31, 71)');

  await openTab(page, 'Features');
  await page.getByRole('switch', { name: 'Language selector' }).uncheck();
  await press(page, 'Save');
  await expect(page.getByText('Features saved')).toBeVisible();
  await page.getByRole('link', { name: 'Try a feature' }).click();
  await expect(page.getByRole('article', { name: 'Language selector' })).toContainText('Inactive');
  await page.getByRole('switch', { name: 'Experimental features' }).check();
  await page.getByLabel('Language selector in this browser').selectOption('On in this browser');
  await page.getByRole('button', { name: /Account:/ }).click();
  await expect(page.getByRole('combobox', { name: 'Language', exact: true })).toBeVisible();
  expect((await tenant.admin.get('~')).data.releaseToggles).not.toContain('language-selector');
});

test(
  'tooltips reach their terms, statements come into force, and reports arrive',
  { tag: '@full' },
  async ({ page, tenant }) => {
    await tenant.admin.post('~/tooltip', { term: 'Lead', title: 'New', definition: 'Nobody has called yet.' });
    await tenant.admin.post('~/participants/addParticipantToStudy', [
      { studyId: tenant.studyId, siteId: tenant.siteId, participantId: (await addPerson(tenant.admin)).participantId },
    ]);
    await signIn(page, tenant.admin, '/admin/organization/consent-statements');
    await press(page, 'New version');
    await field(page, 'Statement').fill('I agree to be called.');
    await press(page, 'Save draft');
    await press(page, 'Put in force');
    await page.getByRole('dialog').getByRole('button', { name: 'Put in force' }).click();
    await expect(page.getByRole('article', { name: 'Version 1' })).toContainText('Replaced');
    await expect(page.getByRole('article', { name: 'Version 2' }).getByRole('button')).toHaveCount(0);

    await openTab(page, 'Feedback');
    await page.getByRole('button', { name: /Account:/ }).click();
    await press(page, 'Report a bug');
    await expect(page.getByRole('note')).toContainText("Do not type a participant's name");
    await field(page, 'What did you do, and what went wrong?').fill('The list is slow');
    await press(page, 'Send');
    await expect(page.getByRole('article')).toContainText(/\/admin\/organization\/:selectedTab .*The list is slow/);

    await openTab(page, 'Content');
    await press(page, 'Add tooltip');
    await page.getByRole('combobox', { name: 'Term' }).fill('birth');
    await page.getByRole('option', { name: 'Date of birth' }).click();
    await field(page, 'Title').fill('As on the health card');
    await field(page, 'Definition').fill('Year first.');
    await press(page, 'Save');
    await press(page, 'Publish all');
    await expect(page.getByText('Tooltips published')).toBeVisible();

    await page.goto(`/crm/recruitment?studyId=${tenant.studyId}&siteId=${tenant.siteId}`);
    await page.getByRole('button', { name: 'About Lead' }).hover();
    await expect(page.getByRole('tooltip')).toContainText('Nobody has called yet.');
    await press(page, 'Add participant');
    await page.getByRole('button', { name: 'About Date of birth' }).focus();
    await expect(page.getByRole('tooltip', { name: 'Year first.' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('tooltip')).toHaveCount(0);
    await expect(field(page, 'Date of birth')).toBeVisible();
    await expectAccessible(page);
  },
);

withoutOriginGuard(
  'a configured collector hears of screens, and never of a record',
  { tag: '@full' },
  async ({ page }) => {
    const heard: { headers: http.IncomingHttpHeaders; event: unknown }[] = [];
    const collector = http.createServer((request, response) => {
      void text(request).then((body) => {
        heard.push({ headers: request.headers, event: JSON.parse(body) });
        response.end();
      });
    });
    await once(collector.listen(0, '127.0.0.1'), 'listening');
    const { address, stop } = await startTestServer({
      ANALYTICS_URL: `http://127.0.0.1:${(collector.address() as AddressInfo).port}/api/event`,
      ANALYTICS_SITE: 'trials.test',
    });
    try {
      const { recruiter } = await createTenantOn(address);
      const { participantId } = await addPerson(recruiter);
      await page.goto(`${address.url}/crm/participants/${participantId}?tag=private`);
      await submitSignIn(page, recruiter.email);
      await menu(page).getByRole('link', { name: 'Participants' }).waitFor();
      await expect.poll(() => heard.length).toBe(1);
      await menu(page).getByRole('link', { name: 'Participants' }).click();
      await expect
        .poll(() => heard.map(({ event }) => event))
        .toEqual(
          ['/participants/:participantMainId', '/participants'].map((pattern) => ({
            name: 'pageview',
            domain: 'trials.test',
            url: `${address.url}/crm${pattern}`,
          })),
        );
      expect(heard.flatMap(({ headers }) => headers.referer ?? headers.cookie ?? headers.authorization ?? [])).toEqual(
        [],
      );
    } finally {
      await page.close();
      await stop();
      collector.close();
    }
  },
);
