import { boardOf } from '../../support/board.ts';
import { expect } from '../../support/browser.ts';
import { field } from '../../support/participant-form.ts';
import { UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const cardUpdate: DriverFactory = ({ page, tenant, open }) => {
  const board = boardOf(tenant);
  const panel = page.getByRole('dialog', { name: 'Marie Bélanger', exact: true });
  const status = field(panel, 'Status');
  const saving = new Gate(page, '**/updateCard');
  let card: any;
  let stored = 'Potentially eligible';
  /** Chosen and not yet answered, oldest first. */
  const pending: string[] = [];

  async function expectShownAndStored() {
    await expect(status.locator('option:checked')).toHaveText(pending.at(-1) ?? stored);
    const storedId = await status.getByRole('option', { name: stored, exact: true }).getAttribute('value');
    expect((await board.read(card)).status.id).toBe(storedId);
  }
  async function saveAll() {
    while (pending.length > 0) {
      await saving.pass();
      stored = pending.shift()!;
    }
  }

  return {
    starts: {
      "a card's panel is open": async () => {
        card = await board.addCard();
        await saving.shut();
        await open('/recruitment');
        await page.getByRole('article').click();
      },
    },
    events: {
      change: async () => {
        const label = (pending.at(-1) ?? stored) === 'Approachable' ? 'Potentially ineligible' : 'Approachable';
        pending.push(label);
        await status.selectOption({ label });
      },
    },
    calls: {
      saveChanges: {
        succeeds: saveAll,
        'gets no answer': async () => {
          while (pending.shift()) await saving.drop();
        },
      },
    },
    states: {
      idle: async (step) => {
        if (step?.sample === 'succeeds') await expect(page.getByText('Candidate has been updated!')).toBeVisible();
        await expect(panel.getByText(UNREACHABLE)).toBeVisible({ visible: step?.sample === 'gets no answer' });
        await expectShownAndStored();
      },
      saving: async () => {
        await saving.expectWaiting();
        await expectShownAndStored();
      },
    },
    afterwards: async () => {
      await saveAll();
      await expectShownAndStored();
    },
  };
};
