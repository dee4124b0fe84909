import { expect } from '../../support/browser.ts';
import { addPerson } from '../../support/tenant.ts';
import type { DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const connection: DriverFactory = ({ page, tenant, open }) => {
  const probing = new Gate(page, '**/api/health');
  const bar = page.getByText('Offline: changes cannot be saved');
  let wasOffline = false;

  return {
    starts: {
      'the participant list is open': async () => {
        await addPerson(tenant.recruiter);
        await probing.shut();
        await open('/participants');
        await expect(page.getByRole('row', { name: /Bélanger/ })).toBeVisible();
      },
    },
    events: {
      doubt: async () => {
        await addPerson(tenant.recruiter, { lastName: 'Meanwhile' });
        await page.evaluate(() => dispatchEvent(new Event('offline')));
      },
    },
    calls: { probe: { succeeds: () => probing.pass(), 'gets no answer': () => probing.drop() } },
    delays: { probeDelay: () => probing.expectWaiting() },
    states: {
      online: async () => {
        await expect(bar).toBeHidden();
        await expect(page.getByRole('row', { name: /Meanwhile/ })).toBeVisible({ visible: wasOffline });
      },
      checking: async () => {
        await probing.expectWaiting();
        await expect(bar).toBeHidden();
      },
      offline: async () => {
        wasOffline = true;
        await expect(bar).toBeVisible();
      },
      reconnecting: () => expect(bar).toBeVisible(),
    },
  };
};
