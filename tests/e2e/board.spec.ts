import type { Page } from '@playwright/test';
import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';

const MARIE = 'Marie Bélanger';

const column = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const card = (page: Page, stage: string, name = MARIE) => column(page, stage).getByRole('article', { name });
const alert = (page: Page, text: string) => page.getByRole('alert').filter({ hasText: text });
const isLive = (page: Page) => expect(page.getByText('Live', { exact: true })).toBeVisible();

async function moveByMenu(page: Page, to: string, name = MARIE) {
  await page.getByRole('button', { name: `Move ${name}` }).click();
  await page.getByRole('menuitem', { name: to, exact: true }).click();
}

async function drag(page: Page, from: string, to: string) {
  const start = (await card(page, from).boundingBox())!;
  const end = (await column(page, to).boundingBox())!;
  await page.mouse.move(start.x + start.width / 2, start.y + 40);
  await page.mouse.down();
  await page.mouse.move(start.x + start.width / 2 + 12, start.y + 40, { steps: 3 });
  await expect(page.locator('[data-dragging]')).toBeVisible();
  await page.mouse.move(end.x + end.width / 2, end.y + 120, { steps: 6 });
  await expect(column(page, to).locator('[data-over]')).toBeVisible();
  await page.mouse.up();
}

/** Keeps moves from reaching the server until the returned function is called. */
async function holdMoves(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/moveCard', (route) => released.then(() => route.continue()));
  return release;
}

test('a card moves by mouse and by keyboard, and is enrolled after a confirmation', async ({ page, tenant }) => {
  const board = boardOf(tenant);
  const marie = await board.addCard();
  await signIn(page, tenant.recruiter, '/recruitment');
  await expect(card(page, 'Lead')).toContainText('Potentially eligible');
  await expect(card(page, 'Lead')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expectAccessible(page);

  await drag(page, 'Lead', 'Pre-screening');
  await card(page, 'Pre-screening').press('Space');
  await expect(page.locator('[data-dragging]')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(column(page, 'Screening').locator('[data-over]')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(card(page, 'Screening')).toContainText('HFX-001');
  await expect(card(page, 'Screening')).toBeFocused();

  await drag(page, 'Screening', 'Enrolled');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(card(page, 'Screening')).toBeVisible();
  await moveByMenu(page, 'Enrolled');
  await page.getByRole('button', { name: 'Enrol', exact: true }).click();
  await expect(column(page, 'Enrolled').getByRole('heading')).toHaveText('Enrolled 1');
  await expect.poll(async () => (await board.read(marie)).state).toBe('enrolled');
  await expect(page.getByRole('button', { name: `Move ${MARIE}` })).toHaveCount(0);
});

test('quick moves show before the server answers, and all land', async ({ page, tenant }) => {
  const board = boardOf(tenant);
  const [marie, sam] = [await board.addCard(), await board.addCard({ firstName: 'Sam', lastName: 'Ng' })];
  await signIn(page, tenant.recruiter, '/trial-board');
  const release = await holdMoves(page);
  await moveByMenu(page, 'Contacted');
  await moveByMenu(page, 'Pre-screening', 'Sam Ng');
  await moveByMenu(page, 'Screening');
  await expect(card(page, 'Screening')).toBeVisible();
  await expect(column(page, 'Lead').getByRole('heading')).toHaveText('Lead 0');
  release();
  await expect(card(page, 'Screening')).toContainText('HFX-001');
  await expect
    .poll(() => Promise.all([board.read(marie), board.read(sam)]))
    .toMatchObject([{ state: 'screening', version: 3 }, { state: 'prescreening' }]);
});

test('a refused move is rolled back with its cause', async ({ page, tenant }) => {
  const { participantId } = await boardOf(tenant).addCard({ healthCardNumber: null });
  await signIn(page, tenant.recruiter, '/recruitment');
  await page.route('**/moveCard', (route) => route.abort());
  await moveByMenu(page, 'Contacted');
  await expect(alert(page, 'The server could not be reached')).toBeVisible();
  await drag(page, 'Lead', 'Enrolled');
  const refusal = alert(page, "Can't move card to column because of its status: the record is incomplete");
  await expect(card(page, 'Lead')).toBeVisible();
  await refusal.getByRole('button', { name: 'Complete the record' }).click();
  await expect(page).toHaveURL(new RegExp(`/crm/participants/edit/${participantId}`));
});

test("a colleague's move appears live, and a race has one winner", async ({ page, browser, tenant }) => {
  await boardOf(tenant).addCard();
  const colleague = await browser.newPage();
  await Promise.all([
    signIn(page, tenant.recruiter, '/recruitment'),
    signIn(colleague, tenant.coordinator, '/recruitment'),
  ]);
  await isLive(page);
  await moveByMenu(colleague, 'Contacted');
  await expect(card(page, 'Contacted')).toBeVisible();

  const release = await holdMoves(page);
  await moveByMenu(page, 'Pre-screening');
  await moveByMenu(colleague, 'Screening');
  await expect(card(colleague, 'Screening')).toContainText('HFX-001');
  release();
  await expect(alert(page, 'Test coordinator changed this card first')).toBeVisible();
  await expect(card(page, 'Screening')).toBeVisible();
  await colleague.close();
});

test('a dropped connection says so, reconnects and catches up', async ({ page, tenant }) => {
  const board = boardOf(tenant);
  const marie = await board.addCard();
  let isDown = false;
  const sockets: { close: () => Promise<void> }[] = [];
  await page.routeWebSocket('**/websockets/stomp', async (socket) => {
    if (isDown) return socket.close();
    socket.connectToServer();
    sockets.push(socket);
  });
  await signIn(page, tenant.recruiter, '/recruitment');
  await isLive(page);
  isDown = true;
  await Promise.all(sockets.map((socket) => socket.close()));
  await expect(page.getByText('Live updates paused')).toBeVisible();
  await board.send(marie, 'contact');
  isDown = false;
  await isLive(page);
  await expect(card(page, 'Contacted')).toBeVisible();
});

test('the panel records a screening failure, Not enrolled and its clearing', async ({ page, tenant }) => {
  const board = boardOf(tenant);
  const marie = await board.addCard({}, 'screen');
  await signIn(page, tenant.recruiter, '/recruitment');
  await card(page, 'Screening').press('Enter');
  const panel = page.getByRole('dialog', { name: MARIE, exact: true });
  await expect(panel).toContainText('(902) 555-0142');
  await panel.getByRole('checkbox', { name: 'Screening failure' }).check();
  await panel.getByLabel('Reason for the screening failure').fill('HbA1c too low');
  await panel.getByRole('button', { name: 'Save reason' }).click();
  await expect.poll(async () => (await board.read(marie)).screeningFailureReason).toBe('HbA1c too low');

  await page.reload();
  await panel.getByRole('button', { name: 'Move to' }).waitFor();
  await expectAccessible(page);
  await panel.getByRole('button', { name: 'Move to' }).click();
  await page.getByRole('menuitem', { name: 'Not enrolled' }).click();
  await expect(page.getByRole('button', { name: 'Mark as not enrolled' })).toBeDisabled();
  await page.getByRole('radio', { name: 'Ineligible' }).check();
  await page.getByLabel('Note').fill('May rescreen in spring');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Mark as not enrolled' }).click();
  await expect(panel).toContainText('Ineligible · May rescreen in spring');

  await panel.getByRole('button', { name: 'Clear Not enrolled' }).click();
  const correction = page.getByRole('dialog', { name: 'Clear Not enrolled' });
  await correction.getByRole('radio', { name: 'Error in Entry' }).check();
  await correction.getByRole('button', { name: 'Clear Not enrolled' }).click();
  await expect(correction).toBeHidden();
  await panel.getByRole('tab', { name: 'Activity' }).click();
  await expect(panel).toContainText('Error in Entry');
  await page.keyboard.press('Escape');
  await expect(panel).toBeHidden();
  await expect(card(page, 'Screening')).toContainText('Screening failure');
});

test('long columns page; filters are in the address, search text is not; the site is remembered', async ({
  page,
  tenant,
}) => {
  const board = boardOf(tenant);
  await board.addCard({ gender: null });
  await Promise.all(Array.from({ length: 22 }, () => board.addCard({ firstName: 'Sam', lastName: 'Ng', email: null })));
  await signIn(page, tenant.admin, '/recruitment');
  const cards = page.getByRole('article');
  await expect(column(page, 'Lead').getByRole('heading')).toHaveText('Lead 23');
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(cards).toHaveCount(23);
  await page.getByRole('searchbox', { name: 'Search the board' }).fill('belanger');
  await expect(cards).toHaveCount(1);
  await page.getByLabel('Incomplete only').check();
  expect(page.url()).not.toContain('belanger');
  await page.reload();
  await expect(cards).toHaveCount(1);
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await page.getByRole('combobox', { name: 'Site' }).selectOption('Auckland');
  await expect(page.getByText('No candidates yet')).toBeVisible();
  await page.goto('/crm/recruitment');
  await expect(page).toHaveURL(new RegExp(`siteId=${tenant.otherSiteId}`));
});

test('a monitor reads the board and changes nothing', async ({ page, tenant }) => {
  await boardOf(tenant).addCard();
  await signIn(page, tenant.monitor, '/recruitment');
  await expect(page.getByText('Read only')).toBeVisible();
  await expect(card(page, 'Lead')).not.toHaveAttribute('data-rfd-drag-handle-draggable-id');
  await expect(page.getByRole('button', { name: /Move|Add participant/ })).toHaveCount(0);
  await card(page, 'Lead').click();
  await expect(page.getByRole('dialog')).toContainText('1980-04-12');
  await expect(page.getByRole('dialog').getByRole('checkbox', { name: 'Screening failure' })).toHaveCount(0);
  await page.goto(`/crm/recruitment?studyId=${tenant.studyId}&siteId=${tenant.otherSiteId}`);
  await expect(page.getByText("You don't have permission to access this study")).toBeVisible();
});

test('on a dark phone, a board that failed to load is retried and a card moves by its menu', async ({
  page,
  tenant,
}) => {
  await boardOf(tenant).addCard();
  await page.setViewportSize({ width: 390, height: 800 });
  await page.addInitScript(`localStorage.setItem('trialhead.colourScheme', 'dark')`);
  await page.routeWebSocket('**/websockets/stomp', (socket) => socket.close());
  await page.route('**/study-site/*/recruitment*', (route) => route.abort());
  await signIn(page, tenant.recruiter, '/recruitment');
  await expect(alert(page, 'This could not be loaded')).toBeVisible();
  await page.unroute('**/study-site/*/recruitment*');
  await page.getByRole('button', { name: 'Retry' }).click();
  await moveByMenu(page, 'Contacted');
  await expect(column(page, 'Contacted').getByRole('heading')).toHaveText('Contacted 1');
  await expectAccessible(page);
});

test('someone added from the board becomes a lead with their referral source', async ({ page, tenant }) => {
  await signIn(page, tenant.recruiter, '/recruitment');
  await page.getByRole('button', { name: 'Add the first candidate' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('First name').fill('Marie');
  await dialog.getByLabel('Last name').fill('Bélanger');
  await dialog.getByRole('textbox', { name: 'Email' }).fill('marie@example.org');
  await dialog.getByRole('combobox', { name: 'Referral source' }).selectOption('Website');
  await dialog.getByRole('button', { name: 'Save as lead' }).click();
  await expect(card(page, 'Lead')).toContainText('Website');
  await expect(card(page, 'Lead')).toContainText('Incomplete record');
});
