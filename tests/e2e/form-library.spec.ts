import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { addApprovedForm, addForm, onePage, SMOKING } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { button } from '../support/participant-form.ts';
import { signInWindow } from '../support/sign-in-window.ts';

test('a library form is copied into a study, used for pre-screening, and deactivated @full', async ({
  page,
  tenant,
}) => {
  await addApprovedForm(tenant, { name: 'Phone screen', formType: 'SCREENING', studyId: null });
  await addForm(tenant, { name: 'Unapproved', studyId: null });
  await signIn(page, tenant.admin, `/admin/studies/edit/${tenant.studyId}/forms`);
  await button(page, 'Copy from the library').click();
  await button(page, 'Copy Phone screen').click();
  await expect(page.getByRole('dialog')).toContainText('The study has a form of this name');
  await expect(page.getByRole('dialog')).not.toContainText('Unapproved');
  await page.keyboard.press('Escape');

  const row = page.getByRole('row', { name: /Phone screen/ });
  for (const [act, result] of [
    ['Use for pre-screening', 'Default'],
    ['Deactivate', undefined],
  ]) {
    await expectAccessible(page);
    await button(row, 'Actions for Phone screen').click();
    await page.getByRole('menuitem', { name: act }).click();
    await button(page.getByRole('dialog'), act!).click();
    await (result ? expect(row).toContainText(result) : expect(row).toBeHidden());
  }
  await page.getByLabel('Status').selectOption('Deactivated');
  await expect(row).toContainText('Deactivated');
});

test('a reviewer reads what changed, sends it back, and signs both approvals @full', async ({ page, tenant }) => {
  const { formId, version } = await addApprovedForm(tenant, { studyId: null });
  const [smoker, packs] = SMOKING.pages[0]!.elements;
  const edited = await succeeded(
    tenant.admin.patch(`~/form/${formId}`, { version, json: onePage(smoker!, { ...packs, max: 6 }) }),
  );
  await succeeded(tenant.admin.post(`~/form/${formId}/submit`, { version: edited.version }));
  await signIn(page, tenant.admin, `/admin/form/${formId}`);
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByRole('list', { name: 'Differences' }).getByRole('listitem')).toHaveText([
    /Changed.*Packs a day.*Maximum10 → 6/,
    /Removed.*Advice given/,
  ]);
  await expectAccessible(page);

  const dialog = page.getByRole('dialog');
  await button(page, 'Send back').click();
  await dialog.getByLabel('What should change').fill('Keep the advice');
  await button(dialog, 'Send back').click();
  await expect(page.getByRole('note').filter({ hasText: 'Keep the advice' }).first()).toBeVisible();
  await button(page, 'Send for review').click();
  await button(dialog, 'Send for review').click();
  for (const approval of ['Sign QC approval', 'Sign medical approval']) {
    await button(page, approval).click();
    await signInWindow(page, page.getByRole('dialog', { name: approval }));
  }
  await expect(page.getByText(/Medical content approved: signed by Test admin on \d{4}-/)).toBeVisible();
});
