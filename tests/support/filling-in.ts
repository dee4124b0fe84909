import { expect, type Page } from '@playwright/test';
import { button } from './participant-form.ts';
import { signInWindow } from './sign-in-window.ts';

/** The box of the question with this title, with its answer, faults and queries. */
export const question = (page: Page, title: string) =>
  page
    .locator('.sd-question')
    .filter({ has: page.locator('.sd-title').getByText(title, { exact: true }) })
    .last();

/** Types the answer, or picks the choice with that label. */
export async function answer(page: Page, title: string, text: string) {
  const box = question(page, title);
  const typed = box.locator('.mantine-Input-input');
  await box.waitFor();
  if ((await typed.count()) > 0) return typed.fill(text).then(() => typed.blur());
  if ((await box.getByRole('combobox').count()) === 0)
    return box.locator('label').getByText(text, { exact: true }).click();
  await box.locator('.sd-dropdown').click();
  await page.getByRole('option', { name: text, exact: true }).click();
}

export const expectSaved = (page: Page) => expect(page.getByText('All answers saved')).toBeVisible();

export const expectStatus = (page: Page, status: string) =>
  expect(page.locator('main header').getByText(status, { exact: true })).toBeVisible();

async function confirm(page: Page, label: string, text?: string) {
  const dialog = page.getByRole('dialog').filter({ has: button(page, 'Cancel') });
  if (text) await dialog.getByRole('textbox').fill(text);
  await button(dialog, label).click();
  await dialog.waitFor({ state: 'hidden' });
}

/** On a candidate's open panel. */
export async function assign(page: Page, form: string) {
  await page.getByRole('tab', { name: 'Forms' }).click();
  await button(page, 'Assign a form').click();
  await page.getByRole('dialog', { name: 'Assign a form' }).getByRole('combobox').selectOption({ label: form });
  await confirm(page, 'Assign');
}

/** From a list of forms. */
export async function openForm(page: Page, form: string) {
  await page.getByRole('link', { name: form, exact: true }).click();
  await page.getByRole('heading', { name: form, level: 1 }).waitFor();
}

export async function submit(page: Page) {
  await button(page, 'Submit').click();
  await button(page, 'Submit').waitFor({ state: 'hidden' });
}

export async function correct(page: Page, title: string, text: string, reason: string) {
  await answer(page, title, text);
  await page.getByLabel('Reason for the change').fill(reason);
  await button(page, 'Save changes').click();
  await expectSaved(page);
}

export async function query(page: Page, title: string, message: string) {
  await button(page, `Query “${title}”`).click();
  await confirm(page, 'Open the query', message);
}

export async function answerQuery(page: Page, title: string, message: string) {
  await button(question(page, title), 'Answer').click();
  await confirm(page, 'Send the answer', message);
}

export async function closeQuery(page: Page, title: string) {
  await button(question(page, title), 'Close the query').click();
  await confirm(page, 'Close the query');
}

export async function complete(page: Page) {
  await button(page, 'Complete and lock').click();
  await confirm(page, 'Complete and lock');
}

export async function unlock(page: Page, reason: string) {
  await button(page, 'Unlock').click();
  await confirm(page, 'Unlock', reason);
}

export async function sign(page: Page) {
  await button(page, 'Sign').click();
  await signInWindow(page, page.getByRole('dialog', { name: 'Sign this form' }));
}
