import { expect } from '../../support/browser.ts';
import { button } from '../../support/participant-form.ts';
import { PNG } from '../../support/sample-files.ts';
import { openAsAdministrator } from './as-administrator.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const uploadFile: DriverFactory = (stage) => {
  const { page, ahead } = stage;
  const logo = page.getByRole('group', { name: 'Logo' });
  const uploading = new Gate(page, '**/api/org/*/file', 'POST');
  let isStored = false;

  const expectSettled = async () => {
    await expect(logo.getByRole('progressbar')).toBeHidden();
    await expect(logo.getByRole('img', { name: 'Logo' })).toBeVisible({ visible: isStored });
    await expect(button(logo, isStored ? 'Replace' : 'Choose an image')).toBeEnabled();
  };

  return {
    starts: {
      "the organisation's logo can be chosen": () =>
        uploading.shut().then(() => openAsAdministrator(stage, '/admin/organization/details')),
    },
    events: {
      choose: () => {
        const nextChoice = ahead().findIndex(({ name }) => name === 'choose');
        const isImage = !ahead()
          .slice(0, nextChoice < 0 ? undefined : nextChoice)
          .some(({ sample }) => sample === 'is refused as no image');
        return logo
          .locator('input[type=file]')
          .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: isImage ? PNG : Buffer.from('text') });
      },
      cancel: () =>
        button(logo, 'Cancel')
          .click()
          .then(() => uploading.forget()),
      retry: () => button(logo, 'Retry').click(),
    },
    calls: {
      upload: {
        succeeds: () => uploading.pass().then(() => (isStored = true)),
        'is refused as no image': () => uploading.pass(),
        'gets no answer': () => uploading.drop(),
      },
    },
    states: {
      ready: async () => {
        await expectSettled();
        await expect(logo.getByRole('alert')).toBeHidden();
      },
      uploading: async () => {
        await uploading.expectWaiting();
        await expect(logo.getByRole('progressbar', { name: 'Uploading logo.png' })).toBeAttached();
      },
      refused: async () => {
        await expect(alert(page, 'This file is not an image')).toBeVisible();
        await expect(button(logo, 'Retry')).toBeHidden();
        await expectSettled();
      },
      interrupted: async () => {
        await expect(alert(page, UNREACHABLE)).toBeVisible();
        await expectSettled();
      },
    },
  };
};
