import { boardOf } from '../../support/board.ts';
import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button } from '../../support/participant-form.ts';
import { openAsAdministrator } from './as-administrator.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const mergeParticipants: DriverFactory = (stage) => {
  const { page, tenant } = stage;
  const board = boardOf(tenant);
  const dialog = page.getByRole('dialog', { name: 'Merge these two records?' });
  const otherName = page.getByRole('radio', { name: 'Last name: Roy' });
  const merging = new Gate(page, '**/participant/*/merge', 'POST');
  let cards: any[] = [];

  const sendBoth = async (event: string) => {
    cards = await Promise.all(cards.map((card) => succeeded(board.send(card, event, tenant.admin))));
    await page.reload();
  };

  return {
    starts: {
      'two records are side by side': async () => {
        cards = [await board.addCard(), await board.addCard({ lastName: 'Roy' })];
        await merging.shut();
        await openAsAdministrator(stage, `/participants/merge/${cards[0].participantId}/${cards[1].participantId}`);
      },
    },
    events: {
      review: async () => {
        await otherName.check();
        await button(page, 'Merge').click();
      },
      confirm: () => button(dialog, 'Merge').click(),
      cancel: () => button(dialog, 'Cancel').click(),
    },
    refusals: {
      review: async () => {
        await sendBoth('enrol');
        await expect(page.getByText('Correct one of the enrolments first')).toBeVisible();
        await expect(button(page, 'Merge')).toBeDisabled();
        await sendBoth('correctEnrolment');
      },
    },
    calls: {
      merge: {
        succeeds: () => merging.pass(),
        'gets no answer': () => merging.drop(),
        'finds a record changed': async () => {
          await tenant.sql('update participants set version = version + 1 where id = $1', cards[1].participantId);
          await merging.pass();
        },
      },
    },
    states: {
      choosing: async (step) => {
        await expect(dialog).toBeHidden();
        await expect(otherName).toBeVisible();
        if (step?.sample === 'gets no answer') await expect(alert(page, UNREACHABLE)).toBeVisible();
        if (step?.sample === 'finds a record changed') await expect(alert(page, 'has just changed')).toBeVisible();
      },
      confirming: () => expect(button(dialog, 'Merge')).toBeEnabled(),
      merging: async () => {
        await merging.expectWaiting();
        await expect(button(dialog, 'Cancel')).toBeDisabled();
      },
      merged: async () => {
        await expect(page).toHaveURL(new RegExp(`/participants/${cards[0].participantId}$`));
        await expect(page.getByRole('heading', { level: 1 })).toHaveText('Marie Roy');
      },
    },
  };
};
