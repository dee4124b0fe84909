import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { INTAKE } from '../support/dictionary.ts';
import { succeeded } from '../support/http.ts';
import { button } from '../support/participant-form.ts';
import { addSubmission, formsAs, signAs, submitted } from '../support/submissions.ts';

test('a dictionary is tried out, then imported into a study @full', async ({ page, tenant }) => {
  await signIn(page, tenant.admin, `/admin/studies/edit/${tenant.studyId}/forms`);
  await button(page, 'Import').click();
  const dialog = page.getByRole('dialog');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'intake.csv', mimeType: 'text/csv', buffer: Buffer.from(INTAKE) });
  await expect(dialog.getByRole('listitem')).toContainText('[event-name] has no counterpart');
  await expectAccessible(page);
  await dialog.getByRole('tab', { name: 'Preview' }).click();
  await expect(dialog.getByText('Do you smoke?')).toBeVisible();
  await expect(dialog.getByText('Packs a day')).toBeHidden();
  await dialog.getByText('Yes', { exact: true }).click();
  await expect(dialog.getByText('Packs a day')).toBeVisible();
  await button(dialog, 'Import 2 forms').click();
  await button(dialog, 'Done').click();
  await expect(page.getByRole('row', { name: /Intake/ })).toContainText('Draft');
});

test('a casebook shows corrections and signatures, and a name only when asked @full', async ({ page, tenant }) => {
  const first = await submitted(tenant, await addSubmission(tenant), { smoker: true, packs: 1 });
  const corrected = await succeeded(formsAs(tenant.admin).save(first, { packs: 0.5 }, 'Misheard'));
  await succeeded(signAs(tenant, tenant.admin, corrected));
  await signIn(page, tenant.admin, `/casebook/${tenant.studyId}/${first.participantId}`);
  const form = page.getByRole('region', { name: 'Smoking' });
  await expect(form.getByRole('row', { name: /Packs a day/ })).toContainText(/0\.5.*Test admin · 1.*Reason: Misheard/);
  await expect(form).toContainText('signed electronically by Test admin');
  await expect(page.getByRole('main')).not.toContainText('Bélanger');
  await expectAccessible(page);
  await page.getByLabel('Include identifying details').check();
  await page.emulateMedia({ media: 'print' });
  await expect(form.locator('thead')).toContainText('Marie Bélanger');
  await expect(button(page, 'Print')).toBeHidden();
});
