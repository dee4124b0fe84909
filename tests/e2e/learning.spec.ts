import fs from 'node:fs';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { succeeded } from '../support/http.ts';
import { addHandbook, addQuiz } from '../support/learning.ts';
import { addPerson } from '../support/tenant.ts';

test('a course is made, assigned, failed, passed and certified @full', async ({ page, tenant }) => {
  await addHandbook(tenant);
  await addQuiz(tenant);
  await signIn(page, tenant.admin, '/admin/learning');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await press('Add course');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title').fill('Ethics');
  await dialog.getByLabel('Length in minutes').fill('20');
  await dialog.getByLabel('Quiz', { exact: true }).selectOption({ label: 'Consent quiz' });
  await dialog.getByLabel('Pass mark').fill('30');
  await dialog.getByLabel('Documents and videos').first().fill('Hand');
  await page.getByRole('option', { name: 'Handbook.pdf' }).click();
  await dialog.getByLabel('Title').click();
  await press('Save');
  await press('Assign Ethics');
  await press('Choose everyone');
  await press('Assign');
  await expect(page.getByText('0 of 7')).toBeVisible();

  await page.goto('/crm/learning');
  await page.getByRole('link', { name: 'Ethics' }).click();
  await expect(page.getByRole('button', { name: 'Submit answers' })).toBeDisabled();
  await page.getByRole('button', { name: /Handbook\.pdf/ }).click();
  await expect(page.getByText('In progress')).toBeAttached();
  await page.keyboard.press('Escape');
  await page.getByText('Dosing', { exact: true }).click();
  await press('Submit answers');
  await expect(page.getByText('Attempt 1 scored 0%')).toBeVisible();
  await page.getByText('Consent', { exact: true }).click();
  await press('Submit answers');
  const saving = page.waitForEvent('download');
  await press('Certificate: Ethics');
  expect((await saving).suggestedFilename()).toMatch(/^certificate-.*\.pdf$/);
});

test('the audit history tells a change in words, verifies, and exports what it counted @full', async ({
  page,
  tenant,
}) => {
  const { participantId } = await addPerson(tenant.admin, { allergies: 'Latex' });
  await succeeded(
    tenant.admin.patch(`~/participant/${participantId}`, { version: 1, allergies: 'Peanuts', reason: 'Misheard' }),
  );
  await signIn(page, tenant.admin, '/admin/audit-history');
  await page.getByLabel('Type', { exact: true }).selectOption({ label: 'Participants' });
  await expect(page.getByRole('row', { name: /Test admin changed a participant/ })).toContainText(
    /Misheard.*Latex.*Peanuts/,
  );
  await page.getByRole('button', { name: 'Verify now' }).click();
  await expect(page.getByText('The trail was intact')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Export CSV' }).click();
  await page.getByLabel('What the filters show').check();
  await expect(page.getByText('2 records will be exported.')).toBeVisible();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download CSV' }).click();
  expect(
    fs
      .readFileSync(await (await saving).path(), 'utf8')
      .trim()
      .split('\r\n'),
  ).toHaveLength(3);
});
