import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { addPerson } from '../support/tenant.ts';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const menu = (page: Page) => page.getByRole('navigation', { name: 'Main' });
const openAccount = (page: Page) => page.getByRole('button', { name: /Account:/ }).click();

test('home is the portfolio, within 350 kB of gzipped JavaScript, and it opens the board', async ({ page, tenant }) => {
  await boardOf(tenant).addCard();
  const scripts = new Set<string>();
  page.on('request', (request) => /\/crm\/.*\.js$/.test(request.url()) && scripts.add(request.url()));
  await signIn(page, tenant.recruiter);
  await expect(menu(page).getByRole('link', { name: 'Portfolio' })).toHaveAttribute('aria-current', 'page');
  await expect(page.getByRole('link', { name: 'AURORA' })).toBeVisible();
  await page.waitForLoadState('networkidle');
  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await page.request.get(url)).body(), { level: 9 }).length;
  test.info().annotations.push({ type: 'gzipped bytes', description: String(bytes) });
  expect(bytes).toBeGreaterThan(200_000);
  expect(bytes).toBeLessThanOrEqual(350_000);
  await page.getByRole('link', { name: 'AURORA' }).click();
  await expect(page.getByRole('article')).toBeVisible();
  await expect(page.getByRole('main')).toBeFocused();

  await page.addStyleTag({ content: 'main { min-height: 300vh }' });
  await page.evaluate(() => scrollTo(0, 500));
  await menu(page).getByRole('link', { name: 'Portfolio' }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(heading(page, 'Portfolio')).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('someone who may open nothing gets a welcome, no menu, and clear pages elsewhere', async ({ page, tenant }) => {
  await signIn(page, tenant.powerless);
  await expect(heading(page, 'Welcome, Test powerless')).toBeVisible();
  await expect(menu(page).getByRole('link')).toHaveCount(0);
  await page.goto('/crm/version/nothing');
  await expect(heading(page, 'Page not found')).toBeVisible();
  await page.keyboard.press('Tab');
  await page.getByRole('link', { name: 'Skip to content' }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await page.goto('/crm/recruitment');
  await expect(page.getByRole('main')).toHaveText(
    /^We are Sorry\.\.\.The page you're trying to access has restricted access\. Please refer to your system administrator\./,
  );
  await expectAccessible(page);
});

for (const [who, stacks] of [
  ['admin', 1],
  ['recruiter', 0],
] as const) {
  test(`a screen that crashes shows the ${who} the error page with ${stacks} stack traces`, async ({
    page,
    tenant,
  }) => {
    await page.route('**/version-screen-*.js', (route) =>
      route.fulfill({
        contentType: 'text/javascript',
        body: 'export default () => { throw new Error("Broken screen"); }',
      }),
    );
    await signIn(page, tenant[who], '/version');
    await expect(heading(page, 'An unexpected error occurred')).toBeVisible();
    await expect(page.getByText('Error: Broken screen')).toHaveCount(stacks);
    await expectAccessible(page);
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Refresh' }).click();
    await expect(page.getByText(/^FE Version: \S+$/)).toBeVisible();
  });
}

test('a part that fails to download says so, and a screen can be retried', async ({ page, tenant }) => {
  await page.route(/(version-screen|quick-search)-.*\.js/, (route) => route.abort());
  await signIn(page, tenant.recruiter, '/version');
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('alert')).toContainText('The server could not be reached');
  await expectAccessible(page);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(heading(page, 'Version')).toBeVisible();
});

test('dark mode and French are chosen in the account popup, and remembered', async ({ page, tenant }) => {
  await signIn(page, tenant.recruiter, '/version');
  await openAccount(page);
  await expect(page.getByRole('dialog')).toContainText(tenant.recruiter.email);
  await expectAccessible(page);
  await page.getByRole('switch', { name: 'Dark mode' }).press('Space');
  await page.getByLabel('Language').selectOption('fr');
  await expect(page.getByRole('button', { name: 'Se déconnecter' })).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('html[lang=fr][data-mantine-color-scheme=dark]')).toContainText('Version du serveur');
  await page.goto('/crm/version?language=en');
  await expect(page.locator('html[lang=en]')).toContainText('Server version');
});

test("the organisation's colours, title, logo and flags are applied", async ({ page, tenant }) => {
  await tenant.sql(
    `update organisations set release_toggles = '{}', is_demo = true,
       theme = jsonb_set(jsonb_set(theme, '{navigation,backgroundColor}', '"#003322"'), '{mainButton,backgroundColor}', '"#AAFFCC"'),
       details = '{"webPageTitle": "Evergreen", "logoFile": "/crm/assets/gone.png", "faviconFile": "data:,"}'
     where id = $1`,
    tenant.orgId,
  );
  await signIn(page, tenant.recruiter, '/nothing');
  await expect(page).toHaveTitle('Evergreen');
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', 'data:,');
  await expect(menu(page)).toHaveCSS('background-color', 'rgb(0, 51, 34)');
  await expect(page.getByRole('link', { name: 'Go to the home page' })).toHaveCSS(
    'background-color',
    'rgb(170, 255, 204)',
  );
  await expect(menu(page).locator('img')).toHaveAttribute('src', /svg/);
  await expect(page.getByRole('banner')).toContainText('Demo: everyone here is invented');
  await openAccount(page);
  await expect(page.getByRole('switch', { name: 'Dark mode' })).toBeAttached();
  await expect(page.getByLabel('Language')).toHaveCount(0);
});

test('in the pseudo-locale, all that the shell says is translated', async ({ page, tenant }) => {
  await signIn(page, tenant.recruiter, '/version');
  await page.goto('/crm/nothing?language=pseudo');
  await openAccount(page);
  await expect(page.getByRole('button', { name: '⟦Sign out⟧' })).toBeVisible();
  const data = /⟦[^⟧]*⟧|\S+@\S+|Organisation \S+|Test recruiter|Recruiter|English|Français|Ctrl K|⌘K|[\s·]/g;
  expect((await page.locator('body').innerText()).replace(data, '')).toBe('');
});

test('Ctrl+K finds a participant, a study and a screen, and stores nothing typed', async ({ page, tenant }) => {
  const { participantId } = await addPerson(tenant.recruiter);
  const addresses: string[] = [];
  page.on('request', (request) => addresses.push(request.url()));
  await signIn(page, tenant.recruiter, '/version');
  const dialog = page.getByRole('dialog', { name: 'Quick find' });
  const find = async (text: string, result: string) => {
    await page.keyboard.press('Control+k');
    await dialog.getByRole('textbox').fill(text);
    await expect(dialog.getByRole('button', { name: result })).toHaveAttribute('data-selected');
  };
  await find('belanger', 'Marie Bélanger');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Marie Bélanger' }).getByRole('link', { name: 'Full record' }).click();
  await expect(page).toHaveURL(`/crm/participants/${participantId}`);
  await find('aurora hali', 'AURORA · Halifax');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/crm/recruitment?studyId=${tenant.studyId}&siteId=${tenant.siteId}`);
  await find('recruit', 'Recruitment');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  const stored = await page.evaluate(() =>
    JSON.stringify([Object.entries(localStorage), Object.entries(sessionStorage)]),
  );
  expect(stored + addresses.join()).not.toMatch(/langer/);
});

test('on a phone the navigation is behind a button', async ({ page, tenant }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await signIn(page, tenant.recruiter, '/version');
  await expect(menu(page)).toBeHidden();
  await page.getByRole('button', { name: 'Menu' }).click();
  await expectAccessible(page);
  await menu(page).getByRole('link', { name: 'Recruitment' }).click();
  await expect(page).toHaveURL(/\/crm\/recruitment/);
  await expect(menu(page)).toBeHidden();
});
