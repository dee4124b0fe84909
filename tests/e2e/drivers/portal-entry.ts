import { expect } from '../../support/browser.ts';
import { enterWith, invited } from '../../support/digital.ts';
import { press, title, typeBirthDate } from '../../support/portal.ts';
import { alert, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const portalEntry: DriverFactory = ({ page, tenant, ahead }) => {
  const checking = new Gate(page, '**/api/p/enter');
  const renewing = new Gate(page, '**/api/p/renew');
  let link = '';
  const expectBusy = (name: string) => expect(page.getByRole('button', { name })).toBeDisabled();

  return {
    starts: {
      'a participant has opened their link': async () => {
        ({ link } = await invited(tenant));
        await Promise.all([checking.shut(), renewing.shut()]);
        await page.goto(`/p/#${link}`);
      },
    },
    events: {
      enter: async () => {
        await typeBirthDate(page, ahead()[0]?.sample === 'finds the date wrong' ? '1971-09-03' : undefined);
        await press(page, 'Continue');
      },
      renew: () => press(page, 'Send me a new link'),
    },
    calls: {
      check: {
        succeeds: () => checking.pass(),
        'finds the date wrong': () => checking.pass(),
        'finds the link expired': async () => {
          await tenant.sql(
            `update participant_links set expires_at = now() - interval '1 day' where org_id = $1`,
            tenant.orgId,
          );
          await checking.pass();
        },
        'finds too many wrong dates': async () => {
          for (let tries = 0; tries < 5; tries++) await enterWith(tenant, link, '1990-01-01');
          await checking.pass();
        },
      },
      sendLink: { succeeds: () => renewing.pass(), 'gets no answer': () => renewing.drop() },
    },
    states: {
      asking: async (step) => {
        await expect(page.getByLabel('Year')).toHaveValue(step ? '1971' : '');
        await expect(alert(page, 'That is not the birth date we have for you')).toBeVisible({ visible: Boolean(step) });
      },
      checking: () => expectBusy('Continue'),
      expired: async (step) => {
        await expect(title(page)).toHaveText('This link has expired');
        await expect(alert(page, 'We could not reach')).toBeVisible({ visible: step?.sample === 'gets no answer' });
      },
      renewing: () => expectBusy('Send me a new link'),
      entered: () => expect(title(page)).toContainText('Hello'),
      renewed: () => expect(title(page)).toHaveText('We have your request'),
      unusable: async () => {
        await expect(alert(page, 'Ask the study team for a new invitation')).toBeVisible();
        await expect(page.getByLabel('Year')).toBeHidden();
      },
    },
  };
};
