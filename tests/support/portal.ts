import type { Page } from '@playwright/test';
import { BIRTH_DATE } from './digital.ts';

export const PHONE = { width: 390, height: 844 };

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
export const title = (page: Page) => page.getByRole('heading', { level: 1 });

export async function typeBirthDate(page: Page, date = BIRTH_DATE) {
  const [year, month, day] = date.split('-');
  await page.getByLabel('Day').fill(day!);
  await page.getByLabel('Month').selectOption(month!);
  await page.getByLabel('Year').fill(year!);
}

/** `address` is a message's whole link. */
export async function enterPortal(page: Page, address: string) {
  await page.goto(address);
  await typeBirthDate(page);
  await press(page, 'Continue');
  await page.getByRole('navigation').waitFor();
}

/** Answers the sample consent form, and types the signature. */
export async function fillConsent(page: Page, name = 'Amélie Tremblay') {
  await page.getByText('Yes', { exact: true }).click();
  await page.getByLabel('Type your full name').fill(name);
  await page.getByLabel('I have read this form').check();
}
