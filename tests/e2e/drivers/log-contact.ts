import { boardOf } from '../../support/board.ts';
import { expect } from '../../support/browser.ts';
import { button } from '../../support/participant-form.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const logContact: DriverFactory = ({ page, tenant, open }) => {
  const dialog = page.getByRole('dialog', { name: 'Contact Marie Bélanger' });
  const outcome = button(dialog, 'Call: No answer');
  const saving = new Gate(page, '**/card/*/contacts', 'POST');
  let logged = 0;

  return {
    starts: {
      "a card's contact log is open": async () => {
        await boardOf(tenant).addCard();
        await saving.shut();
        await open('/recruitment');
        await button(page, 'Contact Marie Bélanger').click();
      },
    },
    events: {
      log: () =>
        dialog
          .getByLabel('Note')
          .fill('Try evenings')
          .then(() => outcome.click()),
    },
    calls: {
      save: {
        succeeds: async () => {
          await saving.pass();
          logged += 1;
          await expect(dialog).toBeHidden();
          await expect(page.getByRole('article')).toContainText('Call: No answer');
          await button(page, 'Contact Marie Bélanger').click();
        },
        'gets no answer': () => saving.drop(),
      },
    },
    states: {
      ready: async (step) => {
        const hasFailed = step?.sample === 'gets no answer';
        await expect(dialog.getByRole('link', { name: '(902) 555-0142' })).toBeVisible();
        await expect(outcome).toBeEnabled();
        await expect(alert(page, UNREACHABLE)).toBeVisible({ visible: hasFailed });
        await expect(dialog.getByLabel('Note')).toHaveValue(hasFailed ? 'Try evenings' : '');
        await expect(dialog.getByText('Call: No answer · Try evenings')).toHaveCount(logged);
      },
      saving: async () => {
        await saving.expectWaiting();
        await expect(outcome).toBeDisabled();
      },
    },
  };
};
