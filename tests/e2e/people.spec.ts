import { createTenant, expect, expectAccessible, signIn, submitSignIn, test, testServer } from '../support/browser.ts';
import { button } from '../support/participant-form.ts';
import { newAddress, NEW_PASSWORD, nextLinkTo, withOneAdministrator } from '../support/people.ts';
import { PASSWORD } from '../support/tenant.ts';

test('an administrator makes a role, invites and imports people, and deactivates one @full', async ({ page }) => {
  const { admin, roleIds } = await createTenant(withOneAdministrator);
  const tick = (name: string) => page.getByRole('checkbox', { name, exact: true });
  const menuEntry = (name: string) => page.getByRole('navigation').getByRole('link', { name, exact: true });
  await signIn(page, admin, `/admin/roles/${roleIds.Administrator}/details`);
  await tick('Admin panel: Own').uncheck();
  await tick('Developer tools: Contribute').uncheck();
  await button(page, 'Save').click();
  await expect(page.getByText('At least one role admin is necessary on an organization')).toBeVisible();
  await expect(tick('Admin panel: Own')).toBeChecked();
  await expect(menuEntry('Dev')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText('Role saved')).toBeVisible();
  await expect(menuEntry('Dev')).toBeHidden();

  await menuEntry('Roles').click();
  await page.getByRole('link', { name: 'Add role' }).click();
  await button(page, 'Save').click();
  for (const message of ['Role name is required', 'At least one permission is required'])
    await expect(page.getByText(message)).toBeVisible();
  await page.getByLabel('Role name').fill('Nurse');
  await tick('Participants: View').check();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('link', { name: 'Nurse' })).toBeVisible();

  await menuEntry('Users').click();
  await page.getByRole('link', { name: 'Invite user' }).click();
  await page.getByLabel('First name').fill('Nadia');
  await page.getByLabel('Last name').fill('Côté');
  await page.getByLabel('Email').fill(admin.email);
  await page.getByLabel(/^Role/).selectOption({ label: 'Nurse' });
  await tick('AURORA, Halifax').check();
  await button(page, 'Send invitation').click();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription(/already exists/);
  await page.getByLabel('Email').fill(newAddress());
  await button(page, 'Send invitation').click();
  await expect(page.getByRole('row', { name: /Nadia Côté.*Nurse.*Halifax 1 Invited/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Import', exact: true }).click();
  const buffer = Buffer.from(`First name,Last name,Email\nOmar,Diallo,${newAddress()}\nNo,Address,\n`);
  await page.locator('input[type=file]').setInputFiles({ name: 'staff.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('row', { name: /No Address Invalid/ })).toBeVisible();
  await button(page, 'Invite 1 user').click();
  await page.getByRole('link', { name: 'View invited users' }).click();
  await page.getByRole('link', { name: 'Omar Diallo' }).click();
  await button(page, 'Deactivate').click();
  await button(page.getByRole('dialog'), 'Deactivate').click();
  await expect(button(page, 'Reactivate')).toBeVisible();

  await menuEntry('Users').click();
  await page.getByRole('checkbox', { name: /Nadia Côté/ }).check();
  await page.getByRole('checkbox', { name: new RegExp(admin.fullName) }).check();
  await button(page, 'Resend invitation').click();
  await button(page.getByRole('dialog', { name: 'Resend 1 invitation?' }), 'Resend invitation').click();
  await expect(page.getByText('1 invitation is on its way.')).toBeVisible();
  await page.getByRole('columnheader').getByRole('checkbox').check();
  await button(page, 'Deactivate').click();
  await button(page.getByRole('dialog', { name: 'Deactivate 7 users?' }), 'Deactivate').click();
  await expect(page.getByRole('row', { name: /Deactivated/ })).toHaveCount(8);
  await expect(page.getByRole('row', { name: /Administrator.* Active/ })).toBeVisible();
});

test('someone changes their password, forgets it, and chooses another @full', async ({
  page,
  tenant: { recruiter },
}) => {
  const choose = async (password: string, submit: string) => {
    await page.getByLabel('New password').fill(password);
    await page.getByLabel('Confirm password').fill(password);
    await button(page, submit).click();
    await expect(page).toHaveURL(/change-password-success$/);
    await page.getByRole('link', { name: 'Sign in' }).click();
  };
  await signIn(page, recruiter);
  await page.getByRole('button', { name: recruiter.fullName }).click();
  await page.getByRole('link', { name: 'Change password' }).click();
  await expect(page.getByLabel('Email')).toHaveValue(recruiter.email);
  await page.getByLabel('Current password').fill(PASSWORD);
  await expectAccessible(page);
  await choose('Passing-pass3!', 'Change password');

  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(button(page, 'Send link')).toBeVisible();
  await page.getByLabel('Email').fill(recruiter.email);
  await button(page, 'Send link').click();
  await expect(page.getByRole('heading', { name: 'Check your email' })).toBeVisible();
  await page.goto((await nextLinkTo(testServer(), recruiter.email)).link);
  await choose(NEW_PASSWORD, 'Save password');
  await submitSignIn(page, recruiter.email, NEW_PASSWORD);
  await expect(page.getByRole('button', { name: recruiter.fullName })).toBeVisible();
});
