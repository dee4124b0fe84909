import { expect } from '../../support/browser.ts';
import { NCT } from '../../support/outside-services.ts';
import { button } from '../../support/participant-form.ts';
import { REGISTRY_RECORD } from '../../support/sample-files.ts';
import { openAsAdministrator } from './as-administrator.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const registryPrefill: DriverFactory = (stage) => {
  const { page } = stage;
  const panel = page.getByRole('region', { name: 'Start from ClinicalTrials.gov' });
  const sponsor = page.getByRole('textbox', { name: 'Lead sponsor' });
  const reading = new Gate(page, /\/registry\/studies/);
  let isFilled = false;

  return {
    starts: {
      'a new study is open': () => reading.shut().then(() => openAsAdministrator(stage, '/admin/studies/new')),
    },
    events: {
      lookUp: async () => {
        await panel.getByRole('textbox').fill(NCT.known);
        await page.keyboard.press('Enter');
      },
      chooseFile: () =>
        panel.locator('input[type=file]').setInputFiles({
          name: 'study.json',
          mimeType: 'application/json',
          buffer: Buffer.from(JSON.stringify(REGISTRY_RECORD)),
        }),
      cancel: () =>
        button(panel, 'Cancel')
          .click()
          .then(() => reading.forget()),
    },
    calls: {
      read: { succeeds: () => reading.pass().then(() => (isFilled = true)), 'gets no answer': () => reading.drop() },
    },
    states: {
      ready: async (step) => {
        await expect(button(panel, 'Look up')).toBeEnabled();
        await expect(alert(page, UNREACHABLE)).toBeVisible({ visible: step?.sample === 'gets no answer' });
        await expect(sponsor).toHaveValue(isFilled ? 'Harbour Research' : '');
      },
      reading: async () => {
        await reading.expectWaiting();
        await expect(button(panel, 'Look up')).toBeDisabled();
      },
      filled: async () => {
        await expect(panel).toContainText('last updated on ClinicalTrials.gov on 2026-11-02');
        await expect(sponsor).toHaveValue('Harbour Research');
      },
    },
  };
};
