import { expect, type Page } from '@playwright/test';
import { button } from './participant-form.ts';

/** On the Scheduler tab of an open card. */
export const visitRow = (page: Page, name: string) =>
  page.getByRole('list', { name: 'Visits' }).getByRole('listitem', { name, exact: true });
export const visitDialog = (page: Page, name: string) => page.getByRole('dialog', { name: `${name} · ` });
export const statusOf = (page: Page, name: string) => visitRow(page, name).getByRole('button', { name: `${name}: ` });

export async function chooseStatus(page: Page, name: string, status: string) {
  await statusOf(page, name).click();
  await page.getByRole('menuitem', { name: status }).click();
}

export async function recordVisit(
  page: Page,
  name: string,
  status: string,
  actualDate?: string,
  deviationReason?: string,
) {
  const dialog = visitDialog(page, name);
  await chooseStatus(page, name, status);
  if (actualDate) await dialog.getByLabel('Actual visit date').fill(actualDate);
  await button(dialog, 'Change the status').click();
  if (deviationReason) {
    await dialog.getByLabel('Reason for the deviation').fill(deviationReason);
    await button(dialog, 'Record the deviation').click();
  }
  await expect(dialog).toBeHidden();
  await expect(statusOf(page, name)).toHaveText(status);
}
