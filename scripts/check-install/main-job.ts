import { chromium } from '@playwright/test';
import { findOrInstallBrowser } from '../support/find-browser.ts';

const PATIENCE_MS = 90_000;

/** A recruiter signs in to the demo at `url`, adds someone, assigns them to a study and moves their card. */
export async function doMainJob(url: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: findOrInstallBrowser() });
  try {
    const page = await browser.newPage({ locale: 'en-CA' });
    const faults: string[] = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (response) => {
      if (response.status() >= 500 || (response.status() === 404 && !response.url().includes('/api/')))
        faults.push(`${response.url()} answered ${response.status()}`);
    });
    const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
    const goTo = (name: string): Promise<void> =>
      page.getByRole('navigation').getByRole('link', { name }).first().click();
    const field = (label: string): ReturnType<typeof page.locator> =>
      page.getByLabel(new RegExp(`^${label}( \\*)?$`)).and(page.getByRole('dialog').locator('input, select'));

    await page.goto(`${url}/crm`);
    await page.locator('#email').fill('recruiter@demo.test');
    await page.locator('#password').fill('Demo-pass1!');
    await press('Sign in');

    await goTo('Participants');
    await press('Add participant');
    await field('First name').fill('Odalys');
    await field('Last name').fill('Quennell');
    await field('Date of birth').fill('1961-02-03');
    await field('Phone').fill('902 555 0199');
    await field('Gender').selectOption({ label: 'Female' });
    await field('Postal code').fill('B3H 1A1');
    await field('Health card number').fill('4417 220 958');
    await press('Save');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });

    await page.getByPlaceholder('Name, phone, email').fill('Quennell');
    await page.getByLabel('Select Odalys Quennell').check();
    await press('Assign to study');
    await field('Study').selectOption({ label: 'BALANCE' });
    await field('Referral source').selectOption({ label: 'Physician referral' });
    await press('Assign');
    await page.getByText('1 participant assigned').waitFor();

    await goTo('Recruitment');
    await press('Move Odalys Quennell');
    await page.getByRole('menuitem', { name: 'Enrolled', exact: true }).click();
    await Promise.all([page.waitForResponse('**/moveCard'), press('Enrol')]);
    await page.reload();
    await page
      .getByRole('region', { name: 'Enrolled', exact: true })
      .getByRole('article', { name: 'Odalys Quennell' })
      .waitFor();

    await page.goto(`${url}/p/`, { waitUntil: 'networkidle' });
    if (faults.length > 0) throw new Error(faults.join('\n'));
  } finally {
    await browser.close();
  }
}
