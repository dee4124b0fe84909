import { boardOf } from '../../support/board.ts';
import { expect, signIn } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button } from '../../support/participant-form.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

const STORED_AS: Record<string, string> = {
  Lead: 'lead',
  Contacted: 'contacted',
  Screening: 'screening',
  Enrolled: 'enrolled',
  'Not enrolled': 'notEnrolled',
};

export const cardMove: DriverFactory = ({ page, tenant, open, ahead }) => {
  const board = boardOf(tenant);
  const dialog = page.getByRole('dialog');
  const menuButton = button(page, 'Move Marie Bélanger');
  const saving = new Gate(page, /\/(moveCard|markAsNotEnrolled)$/);
  let card: any;
  let destination = '';
  /** The column in which the server has the card. */
  let stored = 'Lead';

  async function expectCardIn(column: string) {
    await expect(page.getByRole('region', { name: column, exact: true }).getByRole('article')).toBeVisible();
    await expect(page.getByRole('article')).toHaveCount(1);
    expect((await board.read(card)).state).toBe(STORED_AS[stored]);
  }
  async function expectAtRest() {
    await expect(dialog).toBeHidden();
    await expectCardIn(stored);
    saving.expectUnused();
  }

  return {
    starts: {
      'a card is in Lead': async () => {
        const { sample } = ahead()[0]!;
        card = await board.addCard(sample.endsWith('with an incomplete record') ? { healthCardNumber: null } : {});
        await saving.shut();
        if (sample.endsWith('without the permission')) await signIn(page, tenant.monitor, '/recruitment');
        else await open('/recruitment');
      },
    },
    events: {
      move: async ({ sample }) => {
        destination = /^to ([^,]+)/.exec(sample)![1]!;
        await menuButton.click();
        await page.getByRole('menuitem', { name: destination, exact: true }).click();
      },
      confirm: () => button(dialog, 'Enrol').click(),
      giveReason: async ({ sample }) => {
        await dialog.getByRole('radio', { name: sample }).check();
        await button(dialog, 'Mark as not enrolled').click();
      },
      cancel: () => button(dialog, 'Cancel').click(),
    },
    notInBrowser: {
      'move: to Contacted, without the permission':
        'The board offers no way to move a card to someone without the permission. The replay checks that instead.',
    },
    refusals: {
      move: async () => {
        await expect(page.getByText('Read only')).toBeVisible();
        await expect(menuButton).toHaveCount(0);
        await expect(page.getByRole('article')).not.toHaveAttribute('data-rfd-drag-handle-draggable-id');
      },
    },
    calls: {
      saveMove: {
        succeeds: () => saving.pass().then(() => (stored = destination)),
        'loses to a colleague': async () => {
          await succeeded(board.send(card, 'screen'));
          stored = 'Screening';
          await saving.pass();
        },
        'gets no answer': () => saving.drop(),
      },
    },
    states: {
      idle: expectAtRest,
      confirmingEnrolment: async () => {
        await expect(dialog).toContainText('Enrol Marie Bélanger?');
        await expectCardIn('Enrolled');
        saving.expectUnused();
      },
      askingReason: async (step) => {
        await expect(dialog).toContainText('Mark Marie Bélanger as not enrolled');
        if (step?.kind === 'call') {
          await expect(dialog.getByRole('alert')).toContainText(UNREACHABLE);
          await expect(dialog.getByRole('radio', { name: 'Declined' })).toBeChecked();
        } else await expect(button(dialog, 'Mark as not enrolled')).toBeDisabled();
        await expectCardIn(destination);
        saving.expectUnused();
      },
      saving: async () => {
        await saving.expectWaiting();
        await expect(dialog).toBeHidden();
        await expectCardIn(destination);
      },
      savingWithReason: async () => {
        await saving.expectWaiting();
        for (const name of ['Cancel', 'Mark as not enrolled']) await expect(button(dialog, name)).toBeDisabled();
        await expectCardIn(destination);
      },
      moved: async () => {
        await expectAtRest();
        // The server's word: until it comes, the card only stands in its new column.
        if (destination !== 'Contacted')
          await expect(page.getByRole('article')).toContainText(destination === 'Enrolled' ? 'Enrolled' : 'Declined');
        await expect(alert(page, 'Marie Bélanger')).toHaveCount(0);
      },
      cancelled: expectAtRest,
      refused: async (step) => {
        const causes: Record<string, string> = {
          'loses to a colleague': 'Test coordinator changed this card first',
          'gets no answer': UNREACHABLE,
          'to Enrolled, with an incomplete record': 'the record is incomplete',
        };
        await expect(alert(page, 'Marie Bélanger')).toContainText(causes[step!.sample]!);
        await expectAtRest();
      },
    },
  };
};
