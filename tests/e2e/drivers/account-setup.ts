import { expect, testServer } from '../../support/browser.ts';
import { button } from '../../support/participant-form.ts';
import { invite, NEW_PASSWORD } from '../../support/people.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const accountSetup: DriverFactory = ({ page, tenant }) => {
  const checking = new Gate(page, '**/api/public/account/link');
  const saving = new Gate(page, '**/api/public/account/set-up');
  const password = page.getByLabel('New password');
  const answers = (gate: Gate) => ({
    succeeds: () => gate.pass(),
    'finds that the link has expired': async () => {
      await tenant.sql('update account_links set expires_at = now() where org_id = current_org()');
      await gate.pass();
    },
    'gets no answer': () => gate.drop(),
  });

  return {
    starts: {
      "an invitation's link is opened": async () => {
        const { link } = await invite(testServer(), tenant.admin);
        await Promise.all([checking.shut(), saving.shut()]);
        await page.goto(link);
      },
    },
    events: {
      retry: () => button(page, 'Retry').click(),
      submit: async () => {
        await password.fill(NEW_PASSWORD);
        await page.getByLabel('Confirm password').fill(NEW_PASSWORD);
        await button(page, 'Create account').click();
      },
    },
    calls: { checkLink: answers(checking), save: answers(saving) },
    states: {
      checking: async () => {
        await checking.expectWaiting();
        await expect(password).toBeHidden();
      },
      checkFailed: () => expect(alert(page, UNREACHABLE)).toBeVisible(),
      filling: async (step) => {
        const hasFailed = step?.sample === 'gets no answer';
        await expect(password).toHaveValue(hasFailed ? NEW_PASSWORD : '');
        await expect(alert(page, UNREACHABLE)).toBeVisible({ visible: hasFailed });
      },
      saving: async () => {
        await saving.expectWaiting();
        await expect(button(page, 'Create account')).toBeDisabled();
      },
      refused: async () => {
        await expect(alert(page, 'This invitation has expired')).toBeVisible();
        await expect(password).toBeHidden();
      },
      finished: () => expect(page.getByRole('heading', { name: 'Your account is ready' })).toBeVisible(),
    },
  };
};
