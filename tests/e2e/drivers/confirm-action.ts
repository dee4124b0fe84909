import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button, field } from '../../support/participant-form.ts';
import { addPerson } from '../../support/tenant.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const confirmAction: DriverFactory = ({ page, tenant, open }) => {
  const dialog = page.getByRole('dialog', { name: 'Delete this participant?' });
  const deleting = new Gate(page, '**/api/org/*/participants', 'DELETE');
  const expectStored = async (count: number) =>
    expect((await succeeded(tenant.coordinator.get('~/participants'))).totalElements).toBe(count);

  return {
    starts: {
      'a participant is open for editing': async () => {
        const { participantId } = await addPerson(tenant.coordinator);
        await deleting.shut();
        await open(`/participants/edit/${participantId}`);
      },
    },
    events: {
      ask: () => button(page, 'Delete').click(),
      confirm: () => button(dialog, 'Delete').click(),
      cancel: () => button(dialog, 'Cancel').click(),
    },
    calls: { act: { succeeds: () => deleting.pass(), 'gets no answer': () => deleting.drop() } },
    states: {
      idle: async (step) => {
        const isDeleted = step?.sample === 'succeeds';
        if (isDeleted) await expect(page.getByText('Participant deleted')).toBeVisible();
        else await expect(field(page, 'First name')).toHaveValue('Marie');
        await expect(alert(page, UNREACHABLE)).toBeVisible({ visible: step?.sample === 'gets no answer' });
        await expect(dialog).toBeHidden();
        deleting.expectUnused();
        await expectStored(isDeleted ? 0 : 1);
      },
      asking: async () => {
        await expect(dialog).toContainText('The record disappears from lists and searches');
        await expect(button(dialog, 'Cancel')).toBeEnabled();
        deleting.expectUnused();
      },
      acting: async () => {
        await deleting.expectWaiting();
        await page.keyboard.press('Escape');
        for (const name of ['Cancel', 'Delete']) await expect(button(dialog, name)).toBeDisabled();
      },
    },
  };
};
