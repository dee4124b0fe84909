import { expect } from '../../support/browser.ts';
import { addConsentForm, registered, scheduleReview, type Registered } from '../../support/digital.ts';
import { succeeded } from '../../support/http.ts';
import { enterPortal, fillConsent, press } from '../../support/portal.ts';
import { alert, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const portalConsent: DriverFactory = ({ page, tenant }) => {
  const signing = new Gate(page, '**/api/p/consent', 'POST');
  const declining = new Gate(page, '**/api/p/consent/decline');
  let person: Registered;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const expectStatus = async (status: string) =>
    expect((await succeeded(person.portal.get('/p/me'))).dctStatus).toBe(status);

  return {
    starts: {
      'a participant has filled in the consent on the day of its review': async () => {
        person = await registered(tenant);
        await addConsentForm(tenant);
        await succeeded(scheduleReview(tenant, person.card));
        await Promise.all([signing.shut(), declining.shut()]);
        await enterPortal(page, `/p/consent#${person.link}`);
        await fillConsent(page);
      },
    },
    events: {
      sign: () => press(page, 'Sign'),
      decline: () => press(page, 'I do not want to take part'),
      confirm: () => press(page, 'Yes, decline'),
      cancel: () => press(page, 'No, keep reading'),
    },
    calls: {
      sendSignature: { succeeds: () => signing.pass(), 'gets no answer': () => signing.drop() },
      sendRefusal: { succeeds: () => declining.pass(), 'gets no answer': () => declining.drop() },
    },
    states: {
      reading: async (step) => {
        await expect(button('Sign')).toBeEnabled();
        await expect(page.getByRole('radio', { name: 'Yes' })).toBeChecked();
        await expect(page.getByLabel('Type your full name')).toHaveValue('Amélie Tremblay');
        await expect(alert(page, 'Nothing you entered is lost')).toBeVisible({
          visible: step?.sample === 'gets no answer',
        });
        await expectStatus('SCHEDULED');
      },
      signing: async () => {
        for (const name of ['Sign', 'I do not want to take part']) await expect(button(name)).toBeDisabled();
      },
      asking: async () => {
        await expect(button('No, keep reading')).toBeFocused();
        await expect(button('Sign')).toBeDisabled();
        declining.expectUnused();
      },
      declining: () => expect(button('No, keep reading')).toBeDisabled(),
      signed: async () => {
        await expect(page.getByText('Your signature is recorded')).toBeInViewport();
        await expect(button('Save a copy (PDF)')).toBeVisible();
        await expectStatus('REVIEW');
      },
      declined: async () => {
        await expect(page.getByText('You have declined to take part')).toBeInViewport();
        await expect(button('Sign')).toBeHidden();
        await expectStatus('NOT_CONSENTED');
      },
    },
  };
};
