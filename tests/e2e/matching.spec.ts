import { ANY_STUDY } from '#domain/agreements/contact-state.ts';
import { storeAgreement } from '../support/agreed-contact.ts';
import { createTenant, expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { button } from '../support/participant-form.ts';
import { addPerson } from '../support/tenant.ts';

test('duplicates are reviewed, merged and restored, and a suggested person joins the board @full', async ({ page }) => {
  const tenant = await createTenant();
  const { admin } = tenant;
  const dialog = page.getByRole('dialog');
  const { participantId } = await addPerson(admin);
  await addPerson(admin, { lastName: 'Roy', physician: 'Dr Li' });
  await storeAgreement(tenant, participantId, ANY_STUDY);
  await signIn(page, admin, '/participants');
  await page.getByRole('link', { name: 'Duplicates' }).click();
  await expect(page.getByRole('row', { name: 'Last name Bélanger Roy Different' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Compare and merge' }).click();
  await expect(page.getByRole('radio', { name: 'Dr Li' })).toBeChecked();
  await expect(page.getByText('Ask the person to agree again')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Merge').click();
  await button(dialog, 'Merge').click();
  await expect(page.getByText('Merged with another record of this person')).toBeVisible();

  await page.goto('/crm/participants/duplicates/merged');
  await button(page, 'Undo merge').click();
  await button(dialog, 'Undo merge').click();
  await expect(page.getByText('The merge is undone')).toBeVisible();
  await page.getByRole('link', { name: 'To review' }).click();
  await button(page, 'Not the same person').click();
  await button(dialog, 'Not the same person').click();
  await expect(page.getByText('No likely duplicates')).toBeVisible();

  await page.goto(`/crm/participants/${participantId}?tab=studies`);
  await expect(page.getByRole('region', { name: 'Suggested studies' })).toContainText('AURORA May qualify');
  await page.goto('/crm/recruitment');
  await page.getByRole('link', { name: 'Suggested matches' }).click();
  await expect(page.getByRole('article', { name: 'Marie Bélanger' })).toContainText('Met: Female');
  await expectAccessible(page);
  await button(page, 'Add to the board').click();
  await button(dialog, 'Add to the board').click();
  await expect(page.getByText('Nobody to suggest')).toBeVisible();
  await page.getByRole('link', { name: 'Back to the board' }).click();
  await expect(page.getByRole('article')).toContainText('Marie Bélanger');
});
