import { expect } from '../../support/browser.ts';
import { button } from '../../support/participant-form.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const exportData: DriverFactory = ({ page, open }) => {
  const dialog = page.getByRole('dialog', { name: 'Export data' });
  const gate = new Gate(page, /\/export\?/);
  const saved: string[] = [];

  return {
    starts: {
      'the dialog is open': async () => {
        page.on('download', (file) => saved.push(file.suggestedFilename()));
        await gate.shut();
        await open('/data-entry');
        await button(page, 'Export data').click();
      },
    },
    events: {
      start: () => button(dialog, 'Export').click(),
      stop: () =>
        button(dialog, 'Stop')
          .click()
          .then(() => gate.forget()),
    },
    calls: { download: { succeeds: () => gate.pass(), 'gets no answer': () => gate.drop() } },
    states: {
      choosing: async (step) => {
        await expect(button(dialog, 'Export')).toBeEnabled();
        await expect(alert(page, UNREACHABLE)).toBeVisible({ visible: step?.sample === 'gets no answer' });
      },
      downloading: () => gate.expectWaiting().then(() => expect(button(dialog, 'Export')).toBeDisabled()),
      saved: async () => {
        await expect(dialog).toBeHidden();
        await expect.poll(() => saved).toEqual([expect.stringMatching(/^t-1-data-.*\.zip$/)]);
      },
    },
  };
};
