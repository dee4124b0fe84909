import { randomUUID } from 'node:crypto';
import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test, testServer } from '../support/browser.ts';
import { addDiary, remindFrom } from '../support/diaries.ts';
import { addConsentForm, BIRTH_DATE, reviewTimes } from '../support/digital.ts';
import { nextMailTo } from '../support/mail.ts';
import { button } from '../support/participant-form.ts';
import { enterPortal, fillConsent, PHONE, press, title } from '../support/portal.ts';
import { signInWindow } from '../support/sign-in-window.ts';
import { expectDevicesOff, expectFramesFrom, watchCalls } from '../support/video.ts';

const NAME = 'Amélie Tremblay';

test(
  'from an invitation, through a video review and both signatures, to a diary that staff hear of',
  { tag: '@full' },
  async ({ page, context, browser, baseURL, tenant, faults }) => {
    test.slow();
    const { studyId, siteId, coordinator } = tenant;
    await remindFrom(tenant, '24:00');
    await addDiary(tenant);
    await addConsentForm(tenant);
    const email = `${randomUUID()}@example.org`;
    const card = await boardOf(tenant).addCard(
      { firstName: 'Amélie', lastName: 'Tremblay', email, dob: BIRTH_DATE },
      'screen',
    );
    const home = await browser.newContext({ baseURL, viewport: PHONE });
    home.on('weberror', (thrown) => faults.push(`Uncaught on the phone: ${thrown.error().stack}`));
    await Promise.all([watchCalls(context), watchCalls(home)]);
    const phone = await home.newPage();
    const invitation = page.getByRole('region', { name: 'Invitation and eConsent' });

    await test.step('staff invite, and the participant registers with the link in the mail', async () => {
      await signIn(page, coordinator, `/recruitment?studyId=${studyId}&siteId=${siteId}&cardId=${card.cardId}`);
      await page.getByRole('tab', { name: 'Consent' }).click();
      await button(invitation, 'Send invitation').click();
      await button(page.getByRole('dialog', { name: `Invite ${NAME}` }), 'Send').click();
      const mail = await nextMailTo(testServer(), email);
      expect(mail.subject + mail.text).not.toMatch(/aurora/i);
      await enterPortal(phone, mail.link);
      await expect(title(phone)).toContainText('Amélie');
    });

    const call = await test.step('they meet by video', async () => {
      await button(invitation, 'Schedule review').click();
      const booking = page.getByRole('dialog', { name: 'Consent review' });
      await booking.getByLabel('Start').selectOption(reviewTimes().start.slice(11));
      await button(booking, 'Book').click();
      const [tab] = await Promise.all([
        context.waitForEvent('page'),
        invitation.getByRole('link', { name: 'Join video meeting' }).click(),
      ]);
      await press(tab, 'Join');
      await phone.reload();
      await phone.getByRole('link', { name: 'Join your video visit' }).click();
      await press(phone, 'Join');
      await expectFramesFrom(tab, NAME);
      await expectFramesFrom(phone, coordinator.fullName);
      return tab;
    });

    await test.step('the participant signs and staff attest, on one unbroken call', async () => {
      await phone.getByRole('link', { name: 'Open the consent form' }).click();
      await fillConsent(phone);
      await press(phone, 'Sign');
      await expect(phone.getByText('Your signature is recorded')).toBeVisible();
      await expectAccessible(phone);
      await button(page, 'Review and attest').click();
      await signInWindow(page, page.getByRole('dialog', { name: 'Attest consent' }));
      await expect(page.getByRole('region', { name: 'Consent records' })).toContainText('Consent in force');
      await expectFramesFrom(phone, coordinator.fullName);
      await expectFramesFrom(call, NAME);
      await press(phone, 'Leave');
      await expectDevicesOff(phone);
      await expect(call.getByRole('region', { name: 'Attendance' }).getByText(/ (joined|left)$/)).toHaveText([
        `${NAME} left`,
        `${NAME} joined`,
        `${coordinator.fullName} joined`,
      ]);
      await press(call, 'Leave');
      await call.close();
    });

    await test.step('the participant sends the diary, and staff are notified', async () => {
      await page.goto('/crm/notifications');
      await phone.getByRole('link', { name: 'Home' }).click();
      await phone.getByRole('link', { name: 'Sleep diary' }).click();
      await phone.getByLabel('Hours slept').fill('7');
      await press(phone, 'Send my answers');
      await expect(phone.getByText('Your study team has your answers')).toBeVisible();
      const told = page.getByRole('row').filter({ hasText: NAME });
      await expect(told.first()).toContainText('ePRO submitted · Sleep diary');
      for (const topic of ['Signed consent', 'Completed mobile app registration'])
        await expect(told.filter({ hasText: topic })).toHaveCount(1);
      await told.first().getByRole('link', { name: NAME }).click();
      await expect(page.getByRole('textbox', { name: 'Hours slept' })).toHaveValue('7');
    });
    await home.close();
  },
);
