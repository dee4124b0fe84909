import { boardOf } from '../support/board.ts';
import { expect, signIn, test } from '../support/browser.ts';
import { button, COMPLETE_FORM, field, fillForm } from '../support/participant-form.ts';
import { addPerson } from '../support/tenant.ts';

const MARIE = 'Marie Bélanger';

test('a double click does not answer the duplicate warning, and the focus is never dropped', async ({
  page,
  tenant,
}) => {
  await addPerson(tenant.recruiter);
  await signIn(page, tenant.recruiter, '/participants');
  await button(page, 'Add participant').click();
  const drawer = page.getByRole('dialog', { name: 'Add participant' });
  await fillForm(page, COMPLETE_FORM);
  await field(page, 'Last name').press('Enter');
  await button(drawer, 'Add participant').dispatchEvent('click', { detail: 2 });
  await button(drawer, 'Cancel').click();
  await expect(field(page, 'Last name')).toBeFocused();
  expect((await tenant.recruiter.get('~/participants')).data.totalElements).toBe(1);

  await page.keyboard.press('Escape');
  await expect(button(page, 'Keep editing')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(field(page, 'Last name')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Keep editing')).toBeFocused();
  await button(page, 'Discard').click();
  await expect(drawer).toBeHidden();
  await expect(button(page, 'Add participant')).toBeFocused();
});

test('a record opened from the board leads back to its card, whose typed reason is not dropped unasked', async ({
  page,
  tenant,
}) => {
  await boardOf(tenant).addCard({}, 'screen');
  await signIn(page, tenant.recruiter, '/recruitment');
  await page.getByRole('article', { name: MARIE }).press('Enter');
  const panel = page.getByRole('dialog', { name: MARIE, exact: true });
  await panel.getByRole('link', { name: 'Edit record' }).click();
  await expect(page.getByRole('link', { name: 'Back to the board' })).toBeVisible();
  await field(page, 'City').fill('Truro');
  await field(page, 'City').press('Enter');
  await expect(page.getByText('Participant updated')).toBeVisible();
  await expect(field(page, 'City')).toBeFocused();
  await button(page.getByRole('main'), 'Close').click();
  await expect(panel).toContainText('Truro');

  await panel.getByRole('checkbox', { name: 'Screening failure' }).check();
  const reason = panel.getByLabel('Reason for the screening failure');
  await reason.fill('HbA1c too low');
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();
  await expect(reason).toHaveValue('HbA1c too low');
  await button(panel, 'Close').click();
  await button(page, 'Discard').click();
  await expect(panel).toBeHidden();
});

test('deleting names the selected people that a search has hidden', async ({ page, tenant }) => {
  await addPerson(tenant.recruiter);
  await signIn(page, tenant.recruiter, '/participants');
  await page.getByLabel(`Select ${MARIE}`).check();
  await page.getByLabel('Search participants').fill('zhang');
  await expect(page.getByRole('link', { name: MARIE })).toBeHidden();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText(MARIE);
});

test('what is typed while Ctrl+K is still loading is kept', async ({ page, tenant }) => {
  await signIn(page, tenant.recruiter, '/version');
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/quick-search-*.js', (route) => released.then(() => route.continue()));
  await page.keyboard.press('Control+k');
  await page.keyboard.type('partic');
  release();
  const box = page.getByRole('dialog', { name: 'Quick find' }).getByRole('textbox');
  await expect(box).toBeFocused();
  await page.keyboard.type('i');
  await expect(box).toHaveValue('partici');
});

test('a draft that met an outage is saved when the server is back', async ({ page, tenant }) => {
  await signIn(page, tenant.recruiter, '/participants/edit/new-participant');
  await page.route('**/draft?*', (route) => (route.request().method() === 'PUT' ? route.abort() : route.continue()));
  await Promise.all([page.waitForEvent('requestfailed'), fillForm(page, { 'First name': 'Halfway' })]);
  await page.unroute('**/draft?*');
  await expect
    .poll(async () => (await tenant.recruiter.get('~/draft?name=new-participant')).data)
    .toMatchObject({ edits: { firstName: 'Halfway' } });
});
