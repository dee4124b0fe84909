import { simplePdf } from '#server/demo/simple-pdf.ts';
import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { button } from '../support/participant-form.ts';

test('a paper consent opens enrolment, a new version asks again, and a withdrawal ends it @full', async ({
  page,
  tenant,
}) => {
  const { studyId, siteId } = tenant;
  const card = await boardOf(tenant).addCard({}, 'screen');
  const editor = `/admin/studies/edit/${studyId}/consent`;
  const dialog = (name: string) => page.getByRole('dialog', { name });
  const openCard = async () => {
    await page.goto(`/crm/recruitment?studyId=${studyId}&siteId=${siteId}&cardId=${card.cardId}`);
    await page.getByRole('tab', { name: 'Consent' }).click();
  };
  const records = page.getByRole('region', { name: 'Consent records' });

  await signIn(page, tenant.admin, editor);
  await page.getByRole('switch').click();
  await button(dialog('Require consent?'), 'Require consent').click();
  await button(page, 'Add a version').click();
  await dialog('Add a version').getByRole('textbox', { name: 'Version', exact: true }).fill('1.0');
  await button(page, 'Put in force').click();
  await expect(page.getByRole('list', { name: 'Consent versions' })).toContainText('Version 1.0');
  expect((await boardOf(tenant).send(card, 'enrol')).body.code).toBe('EnrolWithoutConsent');

  await openCard();
  await button(records, 'Record paper consent').click();
  await page.getByLabel('Representative, if one signed').fill('Luc Bélanger');
  await button(dialog('Paper consent'), 'Record').click();
  await expect(page.getByLabel('Relationship')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Relationship').fill('Son');
  await button(dialog('Paper consent'), 'Record').click();
  await records
    .locator('input[type=file]')
    .setInputFiles({ name: 'Consent.pdf', mimeType: 'application/pdf', buffer: Buffer.from(simplePdf([['Signed']])) });
  await expect(records).toContainText(/Consent in force.*Luc Bélanger \(Son\).*Consent\.pdf/);
  await expectAccessible(page);
  expect((await boardOf(tenant).send(card, 'enrol')).status).toBe(200);

  await page.goto(`/crm${editor}`);
  await button(page, 'Add a version').click();
  await dialog('Add a version').getByRole('textbox', { name: 'Version', exact: true }).fill('2.0');
  await page.getByLabel('Yes, it needs re-consent').check();
  await expect(dialog('Add a version')).toContainText(/1 person will have to sign again.*Marie Bélanger/);
  await expectAccessible(page);
  await button(page, 'Put in force').click();
  await expect(dialog('Add a version')).toBeHidden();

  await openCard();
  await expect(records).toContainText('Re-consent due');
  await button(records, 'Withdraw consent').click();
  await page.getByLabel('Reason').fill('Moving away');
  await button(page, 'Record the withdrawal').click();
  await expect(records).toContainText(/Consent withdrawn.*Moving away/);
  await page.getByRole('tab', { name: 'Activity' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Activity' })).toContainText(
    /Consent to .* withdrawn.*Paper consent 1\.0 to .* recorded/,
  );
});
