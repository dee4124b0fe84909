import { expect } from '../../support/browser.ts';
import { INTAKE } from '../../support/dictionary.ts';
import { button } from '../../support/participant-form.ts';
import { openAsAdministrator } from './as-administrator.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const importForms: DriverFactory = (stage) => {
  const { page } = stage;
  const dialog = page.getByRole('dialog', { name: 'Import forms' });
  const gate = new Gate(page, /\/forms\/import/);
  const answers = { succeeds: () => gate.pass(), 'gets no answer': () => gate.drop() };
  const expectFailure = (sample?: string) =>
    expect(alert(page, UNREACHABLE)).toBeVisible({ visible: sample === 'gets no answer' });

  return {
    starts: {
      'the dialog is open': async () => {
        await gate.shut();
        await openAsAdministrator(stage, '/admin/form-library');
        await button(page, 'Import').click();
      },
    },
    events: {
      chooseFile: () =>
        dialog
          .locator('input[type=file]')
          .setInputFiles({ name: 'intake.csv', mimeType: 'text/csv', buffer: Buffer.from(INTAKE) }),
      confirm: () => button(dialog, 'Import 2 forms').click(),
      cancel: () =>
        button(dialog, 'Stop')
          .click()
          .then(() => gate.forget()),
    },
    calls: { read: answers, store: answers },
    states: {
      choosing: (step) =>
        expect(button(dialog, 'Choose a file'))
          .toBeEnabled()
          .then(() => expectFailure(step?.sample)),
      reading: () => gate.expectWaiting().then(() => expect(button(dialog, 'Stop')).toBeVisible()),
      previewing: (step) =>
        expect(dialog.getByRole('listitem'))
          .toContainText(/quit.*always shown/)
          .then(() => expectFailure(step?.sample)),
      storing: () => gate.expectWaiting().then(() => expect(button(dialog, 'Import 2 forms')).toBeDisabled()),
      imported: async () => {
        await expect(dialog).toContainText('2 forms were added as drafts');
        await button(dialog, 'Done').click();
        await expect(page.getByRole('row', { name: /Follow up/ })).toContainText('Draft');
      },
    },
  };
};
