import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { button } from '../support/participant-form.ts';
import { PASSWORD } from '../support/tenant.ts';

test(
  'a recruiter unlocks a card, logs a call, stops contact, and reads both logs',
  { tag: '@full' },
  async ({ page, tenant }) => {
    await boardOf(tenant).addCard({ restrictedProfile: true }, 'screen');
    const card = page.getByRole('article');
    const dialog = (name: string) => page.getByRole('dialog', { name, exact: true });
    await signIn(page, tenant.recruiter, '/recruitment');
    await card.click();
    await button(page, 'Unlock').click();
    await page.getByRole('textbox', { name: 'Reason' }).fill('Returning her call');
    await page.keyboard.press('Escape');
    await expectAccessible(page);
    const [popup] = await Promise.all([page.waitForEvent('popup'), button(page, 'Continue').click()]);
    const signInAs = async ({ email }: { email: string }) => {
      await popup.getByLabel('Email').fill(email);
      await popup.getByLabel('Password').fill(PASSWORD);
      await button(popup, 'Sign in').click({ noWaitAfter: true });
    };
    await signInAs(tenant.admin);
    await expect(popup.getByRole('alert')).toContainText('Someone else is signed in');
    await signInAs(tenant.recruiter);

    const panel = dialog('Marie Bélanger');
    await panel.getByLabel('Owner').selectOption('Test recruiter');
    await panel.getByLabel('Screening failure', { exact: true }).check();
    await panel.getByLabel('Failure code').selectOption('Exclusion criterion met');
    await expect(card).toContainText(/Screening failure.*Owner: Test recruiter/);
    await button(panel, 'Close').click();

    await button(page, 'Contact Marie Bélanger').click();
    await button(page, 'Tomorrow').click();
    await expectAccessible(page);
    await button(page, 'Voicemail: Left message').click();
    await expect(card).toContainText(/Voicemail: Left message.*Call back \d{4}/);

    await card.click({ position: { x: 20, y: 12 } });
    await button(panel, 'Do not contact').click();
    await button(dialog('Stop all contact with this person?'), 'Do not contact').click();
    await expect(panel).toContainText('This person asked not to be contacted');
    await expect(panel).not.toContainText('555-0142');
    await button(panel, 'Close').click();

    await page.getByRole('link', { name: 'Screening log' }).click();
    await expect(page.getByRole('row', { name: /HFX-001/ })).toContainText('Exclusion criterion met');
    await expectAccessible(page);
    const [{ id }] = await tenant.sql('select id from participants where org_id = current_org()');
    await page.goto(`/crm/participants/${id}/access`);
    await expect(page.getByRole('row', { name: /Unlocked/ })).toContainText(/Test recruiter.*Returning her call/);
    await expectAccessible(page);
  },
);
