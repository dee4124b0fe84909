import fs from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { addPerson, type Staff } from '../support/tenant.ts';

const SIMPLE = 'firstName,lastName,dob\nAda,Okafor,1971-02-03\nLuc,Côté,1969-07-08\n';
const UNTIDY = Buffer.from(
  [
    'Clinique du mardi',
    'Prénom;Nom;Né le;ZIP;NAS',
    'Zoë;Côté;03/04/1975;68104;046 454 286',
    'Marie;Bélanger;12/04/1980;;',
    'John;Reyes;05/06/1990;2134;',
  ].join('\r\n'),
  'latin1',
);

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const choose = (page: Page, content: string | Buffer, name = 'people.csv') =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
const stored = async (staff: Staff) =>
  (await staff.get('~/participants')).data.content.map(({ lastName, dob }: any) => `${lastName} ${dob}`);
const isImport = (url: URL) => url.searchParams.has('attemptKey');

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return fs.readFileSync(await download.path(), 'utf8');
}

test('an untidy file is mapped, reviewed, imported, corrected and undone', async ({ page, tenant: { recruiter } }) => {
  await addPerson(recruiter);
  await signIn(page, recruiter, '/participants/import');
  await button(page, 'Choose a file').waitFor();
  await expectAccessible(page);
  await choose(page, UNTIDY, 'mardi.csv');
  await expect(page.getByLabel('Field for Prénom')).toHaveValue('firstName');
  await expect(button(page, 'Import')).toBeDisabled();
  await page.getByLabel('Field for Né le').selectOption('Date of birth');
  await expect(page.getByRole('row', { name: /Zoë/ })).toContainText('could be day first or month first');
  await page.getByRole('radio', { name: /Day first/ }).check();
  await expect(page.getByRole('row', { name: /^3 Zoë/ })).toContainText('1975-04-03');
  await expect(page.getByRole('row', { name: /^4 Marie/ })).toContainText('same name, same date of birth');
  await expect(page.getByRole('row', { name: /^5 John/ })).toContainText('ZIP: “2134” is too short');
  await expectAccessible(page);
  await page.getByLabel('Add anyway, line 4').check();
  await button(page, 'Import 2 participants').click();

  await expect(page.getByRole('heading', { name: '2 participants imported' })).toBeFocused();
  await expect(page.getByRole('definition')).toHaveText(['3', '2', '0', '1']);
  await expect(page.getByRole('link', { name: 'View participants' })).toHaveAttribute(
    'href',
    /participants\?importBatchId=.{36}$/,
  );
  await expectAccessible(page);
  const refused = await downloaded(page, 'Download refused rows');
  expect(refused).toMatch(/\n5,.*leading zero.*,John,Reyes,05\/06\/1990,2134,/);
  await button(page, 'Import another file').click();
  await choose(page, refused.replace(',2134,', ',02134,').replace('Né le', 'DDN (JJ/MM/AAAA)'));
  await button(page, 'Import 1 participant').click();
  await page.getByRole('heading', { name: '1 participant imported' }).waitFor();
  expect(await stored(recruiter)).toHaveLength(4);

  await page.reload();
  await button(page, 'Undo mardi.csv').click();
  await page.getByLabel('Reason').fill('Wrong clinic');
  await expectAccessible(page);
  await button(page, 'Undo import').click();
  await expect(page.getByText('Import undone: 2 participants removed')).toBeVisible();
  expect(await stored(recruiter)).toEqual(['Bélanger 1980-04-12', 'Reyes 1990-06-05']);
});

test('a retry after a lost answer imports once, and a cancellation leaves nobody', async ({
  page,
  tenant: { recruiter },
}) => {
  await signIn(page, recruiter, '/participants/import');
  await choose(page, SIMPLE);
  // The server does the work each time, but its answer never arrives.
  await page.route(isImport, (route) => route.fetch().then(() => {}), { times: 1 });
  await button(page, 'Import 2 participants').click();
  await expect.poll(() => stored(recruiter)).toHaveLength(2);
  await expectAccessible(page);
  await button(page, 'Cancel import').click();
  await button(page, 'Import 2 participants').waitFor();
  expect(await stored(recruiter)).toEqual([]);

  await page.route(isImport, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Import 2 participants').click();
  await button(page, 'Retry').click();
  await page.getByRole('heading', { name: '2 participants imported' }).waitFor();
  expect(await stored(recruiter)).toHaveLength(2);
});

test('a dropped workbook is refused, and the template goes in batches @full', async ({
  page,
  tenant: { recruiter },
}) => {
  await signIn(page, recruiter, '/participants/import');
  const template = await downloaded(page, 'Download template');
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['PK\u0003\u0004'], 'people.xlsx'));
    return dropped;
  });
  await page.getByText('Drop a CSV file here').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('Sorry file format is not supported')).toBeVisible();

  await choose(page, `${template}${'Ada,Okafor,1971-02-03\n'.repeat(1000)}Luc,Côté,1969-07-08\n`);
  await expect(page.getByText('The file has 1001 rows, and one import takes at most 1000')).toBeVisible();
  await button(page, 'Send in 2 batches').click();
  await button(page, 'Page 20').click();
  await expect(page.getByRole('row', { name: /^1001 Ada/ })).toContainText('on line 2 of this file');
  await button(page, 'Import 1 participant').click();
  await button(page, 'Review the next batch').click();
  await expect(page.getByRole('row', { name: /^1002 Luc/ })).toBeVisible();
  await button(page, 'Import 1 participant').click();
  await expect.poll(() => stored(recruiter)).toEqual(['Côté 1969-07-08', 'Okafor 1971-02-03']);
});
