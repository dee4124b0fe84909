import fs from 'node:fs';
import { serve, trialhead } from '../../scripts/support/cli.ts';
import { freePort } from '../../scripts/support/free-port.ts';
import { headStart } from '../../scripts/support/prepared.ts';
import { expect, submitSignIn, test as base } from '../support/browser.ts';
import { temporaryFolder } from '../support/demo-server.ts';
import { button, fillForm } from '../support/participant-form.ts';

const test = base.extend({ baseURL: async ({}, use) => use(`http://localhost:${await freePort()}`) });

// As a clinic's own system would export it: other headers, M and F, and no way to reach anyone.
const CLINIC_FILE = `PATIENT_ID,FIRST,LAST,BIRTHDATE,DEATHDATE,GENDER,CITY,STATE,ZIP,INCOME
000417,Odalys,Quennell,1961-02-03,,F,Omaha,Nebraska,68104,51000
000418,Tobiah,Quennell,1958-11-30,,M,Lincoln,Nebraska,00000,48000
000419,Ysolde,Marchbanks,1939-07-14,2019-01-09,F,Omaha,Nebraska,68114,0
`;

test('a recruiter imports people, is warned of a duplicate, assigns, completes and enrols; a restart loses nothing', async ({
  page,
  baseURL,
}) => {
  test.slow();
  const dataDir = headStart(temporaryFolder(), 'demo');
  const start = () => serve(['--demo', '--port', new URL(baseURL!).port, '--data-dir', dataDir]);
  const goTo = (screen: string) => page.getByRole('navigation').getByRole('link', { name: screen }).click();
  let server = await start();
  try {
    await page.goto('/crm');
    await submitSignIn(page, 'recruiter@demo.test', 'Demo-pass1!');
    await goTo('Participants');
    await page.getByRole('link', { name: 'Import' }).click();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'clinic.csv', mimeType: 'text/csv', buffer: Buffer.from(CLINIC_FILE) });
    await button(page, 'Import 3 participants').click();
    await page.getByRole('link', { name: 'View participants' }).click();

    await button(page, 'Add participant').click();
    await fillForm(page, { 'First name': 'Odalys', 'Last name': 'Quenell', 'Date of birth': '1961-02-03' });
    await button(page, 'Save as lead').click();
    await expect(page.getByRole('alert')).toContainText(/may already be in the database.*Odalys Quennell/);
    await button(page, 'Cancel').click();
    await button(page, 'Cancel').click();
    await button(page, 'Discard').click();

    await page.getByLabel('Select Odalys Quennell').check();
    await page.getByLabel('Select Tobiah Quennell').check();
    await button(page, 'Assign to study').click();
    await fillForm(page, { Study: 'BALANCE', 'Referral source': 'Physician referral' });
    await button(page, 'Assign').click();
    await expect(page.getByText('2 participants assigned')).toBeVisible();

    await page.getByRole('link', { name: 'Odalys Quennell' }).click();
    await page.getByRole('link', { name: 'Full record' }).click();
    await page.getByRole('link', { name: 'Edit' }).click();
    await fillForm(page, { Phone: '402 555 0199' });
    await button(page, 'Save').click();
    await expect(page.getByText('Participant updated')).toBeVisible();
    const record = page.url().replace('/edit', '');

    await goTo('Recruitment');
    await button(page, 'Move Odalys Quennell').click();
    await page.getByRole('menuitem', { name: 'Enrolled', exact: true }).click();
    await Promise.all([page.waitForResponse('**/moveCard'), button(page, 'Enrol').click()]);

    await server.stop();
    server = await start();
    await page.reload();
    await expect(
      page.getByRole('region', { name: 'Enrolled', exact: true }).getByRole('article', { name: 'Odalys Quennell' }),
    ).toContainText(/HFX-\d{3}/);
    await page.goto(record);
    await expect(page.getByText('000417')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Activity' }).getByRole('listitem')).toHaveText([
      /BALANCE: moved from Lead to Enrolled.*Riley Recruiter/,
      /Details changed.*Phone: \(402\) 555-0199/,
      /Assigned to BALANCE at Halifax.*Referral source: Physician referral/,
      /Imported from a file/,
    ]);
    expect((await trialhead(['audit', 'verify', '--data-dir', dataDir])).code).toBe(0);
  } finally {
    await server.stop();
    fs.rmSync(dataDir, { recursive: true });
  }
});
