import type { Locator, Page } from '@playwright/test';
import { PASSWORD } from './tenant.ts';

/** Continues an open signing dialog, and gives the password in the window that opens. */
export async function signInWindow(page: Page, dialog: Locator) {
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    dialog.getByRole('button', { name: 'Continue' }).click(),
  ]);
  await popup.getByLabel('Password').fill(PASSWORD);
  await popup.getByRole('button', { name: 'Sign in' }).click({ noWaitAfter: true });
  await dialog.waitFor({ state: 'hidden' });
}
