import fs from 'node:fs';
import type { Page } from '@playwright/test';
import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';

const menu = (page: Page) => page.getByRole('navigation', { name: 'Main' });
const frame = (page: Page) => page.getByRole('region', { name: /^(Chart|Diagramme)\./ });
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const workflow = (id: string, rest = '') => `/admin/workflows?workflow=${id}${rest}`;

test('an analyst lands on the charts, reads the funnel, and lists a state without seeing anyone', async ({
  page,
  tenant,
}) => {
  const board = boardOf(tenant);
  const { subjectId } = await board.addCard({}, 'contact', 'screen');
  await board.addCard({}, 'contact');
  await signIn(page, tenant.analyst, '/admin');
  await expect(menu(page).getByRole('link')).toHaveText(['Back to PRM', 'Workflows']);
  await expect(page).toHaveTitle(/^Admin panel/);
  await expect(page.getByRole('heading', { name: 'Lifecycles' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: /^Enrolment/ }).click();
  await expect(frame(page).locator('[data-transition="lead/event:contact/0"]')).toHaveText('Contact2');
  await page.getByLabel('Site', { exact: true }).selectOption({ label: 'Halifax' });
  await expect(page).toHaveURL(new RegExp(`siteId=${tenant.siteId}`));
  await expect(button(page, /^Contacted 1 median stay/)).toBeVisible();
  await expectAccessible(page);

  await button(page, /^Screening 1/).press('Enter');
  const records = page.getByRole('dialog', { name: 'Records in Screening' });
  await expect(records.getByRole('cell')).toHaveText([subjectId, 'AURORA', 'Halifax', '0']);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, /^Screening 1/)).toBeFocused();

  await page.getByRole('tab', { name: 'Table' }).click();
  await page.reload();
  await expect(page.getByRole('row', { name: 'Lead Contact Contacted 2 2' })).toBeVisible();
  await expectAccessible(page);
});

test('a coordinator goes into the admin area, from a state to a card, and back', async ({ page, tenant }) => {
  const { cardId } = await boardOf(tenant).addCard();
  await signIn(page, tenant.coordinator);
  await menu(page).getByRole('link', { name: 'Admin panel' }).click();
  await expect(menu(page).getByRole('link')).toHaveText(['Back to PRM', 'Workflows']);
  await menu(page).getByRole('link', { name: 'Back to PRM' }).click();
  await expect(page).toHaveURL('/crm/portfolio');

  await page.route('**/figures*', (route) => route.abort());
  await page.goto(`/crm${workflow('enrolment')}`);
  await expect(page.getByRole('alert')).toContainText('The server could not be reached');
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await button(page, /^Lead 1/).click();
  await page.getByRole('link', { name: 'Marie Bélanger' }).click();
  await expect(page).toHaveURL(new RegExp(`/crm/recruitment.*cardId=${cardId}`));
});

test('a recruiter has no way into the admin area', async ({ page, tenant }) => {
  await signIn(page, tenant.recruiter, '/admin');
  await expect(page.getByRole('heading', { name: 'We are Sorry...' })).toBeVisible();
  await expect(menu(page).getByRole('link')).toHaveText([
    'Portfolio',
    'Dashboard',
    'Daily activities',
    'Recruitment',
    'Scheduler',
    'Participants',
    'Data entry',
    'Insights',
    'Library',
    'Notifications',
    'Learning',
  ]);
});

test('a simulation takes events, guards, answers and delays, steps back, and sends nothing', async ({
  page,
  tenant,
}) => {
  await signIn(page, tenant.analyst, workflow('session', '&tab=simulate'));
  const lit = frame(page).locator('[data-active]').last();
  const trail = page.getByRole('list', { name: 'Steps taken' }).getByRole('listitem');
  await expect(lit).toHaveAttribute('data-state', 'restoring');
  await expect(button(page, 'Step back')).toBeDisabled();
  const sent: string[] = [];
  page.on(
    'request',
    (request) => (request.method() !== 'GET' || request.url().includes('/api/')) && sent.push(request.url()),
  );

  await button(page, /^If: signed in →/).click();
  await button(page, /^Read the account: Loaded/).click();
  await frame(page).locator('[data-transition="signedIn.active/event:idlenessMeasured/1"]').click();
  await expect(lit).toHaveAttribute('data-state', 'signedIn.onCall');
  await page
    .getByRole('group', { name: 'Let time pass: After 1 minute' })
    .getByRole('button', { name: /^Otherwise/ })
    .click();
  await expect(trail).toHaveText([
    'Checked [signed in] → Loading the account',
    'Loaded → Signed in',
    'Time passes [on a call] → On a call',
    'After 1 minute [otherwise] → Active',
  ]);
  await expectAccessible(page);
  await button(page, 'Step back').click();
  await expect(lit).toHaveAttribute('data-state', 'signedIn.onCall');
  await button(page, /^Sign out/).click();
  await expect(lit).toHaveAttribute('data-state', 'signingOut');
  await button(page, 'Restart').click();
  await expect(trail).toHaveCount(0);
  await button(page, /^Look for a session: Failed/).click();
  await button(page, /^Retry/).click();
  await expect(page.getByRole('status', { name: 'Current state' })).toContainText('The workflow has ended.');
  expect(sent).toEqual([]);
});

test('a chart zooms, pans, fits, exports and prints', async ({ page, tenant }) => {
  await signIn(page, tenant.analyst, workflow('importCsv'));
  const width = async () => (await frame(page).getByRole('img').boundingBox())!.width;
  const scrolled = () => frame(page).evaluate((box) => box.scrollTop);
  const overflow = () =>
    frame(page).evaluate((box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth);
  const first = await width();
  await button(page, 'Zoom in').click();
  await frame(page).press('+');
  expect(await width()).toBeCloseTo(first * 1.25 ** 2, 0);

  const { x, y } = (await frame(page).boundingBox())!;
  const before = await scrolled();
  await page.mouse.move(x + 200, y + 200);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 120, { steps: 4 });
  await page.mouse.up();
  expect(await scrolled()).toBeCloseTo(before + 80, -1);

  const touch = await page.context().newCDPSession(page);
  const beforePinch = await width();
  for (const [type, apart] of [
    ['touchStart', 200],
    ['touchMove', 150],
    ['touchMove', 100],
  ] as const)
    await touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [-1, 1].map((side) => ({ x: x + 400 + side * apart, y: y + 150 })),
    });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(width).toBeLessThan(beforePinch * 0.8);
  await button(page, 'Fit').click();
  expect(await overflow()).toBe(0);

  const exported = async (format: string) => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, `Export as ${format}`).click()]);
    return fs.readFileSync(await file.path(), 'utf8');
  };
  expect(await exported('Mermaid')).toMatch(/^stateDiagram-v2\n[^]*s_choosing --> s_reading : Choose a file/);
  const names = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('svg > [data-state] > text')].map(
        (text) => text.textContent,
      ),
    await exported('SVG'),
  );
  expect(names).toEqual(expect.arrayContaining(['Reviewing', 'Imported']));

  await page.emulateMedia({ media: 'print' });
  await expect(frame(page)).toBeHidden();
  await expect(page.getByRole('img', { name: 'Import a file' })).toBeVisible();
});

test('on a phone, in French and in the dark, every tab fits and is accessible @full', async ({ page, tenant }) => {
  await boardOf(tenant).addCard();
  await page.setViewportSize({ width: 390, height: 800 });
  await signIn(page, tenant.analyst, '/admin');
  await button(page, 'Menu').click();
  await button(page, /Account:/).click();
  await page.getByRole('switch', { name: 'Dark mode' }).click();
  for (const tab of ['chart', 'table', 'simulate']) {
    await page.goto(`/crm${workflow('enrolment', `&tab=${tab}&language=fr`)}`);
    await expect(tab === 'table' ? page.getByRole('table').first() : frame(page)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  }
});
