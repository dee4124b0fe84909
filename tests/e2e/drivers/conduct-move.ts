import { expect, signIn } from '../../support/browser.ts';
import { conductOf, onConductBoard } from '../../support/conduct-board.ts';
import { succeeded } from '../../support/http.ts';
import { button } from '../../support/participant-form.ts';
import { addPlan, enrol } from '../../support/visits.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

const NAME = 'Marie Bélanger';

export const conductMove: DriverFactory = ({ page, tenant, ahead }) => {
  const api = conductOf(tenant);
  const board = onConductBoard(page);
  const dialog = page.getByRole('dialog');
  const reason = dialog.getByRole('textbox', { name: 'Reason' });
  const saving = new Gate(page, /\/(moveCard|endParticipation)$/);
  let person: Awaited<ReturnType<typeof enrol>>;
  let destination = '';
  /** The column in which the server has the card. */
  let stored = 'Enrolled';

  async function expectCardIn(column: string) {
    await expect(board.cardIn(column, NAME)).toBeVisible();
    await expect(page.getByRole('article')).toHaveCount(1);
    expect((await api.read(person.card)).stage.title).toBe(stored);
  }
  async function expectAtRest() {
    await expect(dialog).toBeHidden();
    await expectCardIn(stored);
    saving.expectUnused();
  }

  return {
    starts: {
      'a card is in Enrolled': async () => {
        await addPlan(tenant);
        person = await enrol(tenant);
        await saving.shut();
        const staff = ahead()[0]!.sample.endsWith('without the permission') ? tenant.monitor : tenant.coordinator;
        await signIn(page, staff, '/study-conduct');
      },
    },
    events: {
      move: ({ sample }) => board.choose(NAME, (destination = /^to ([^,]+)/.exec(sample)![1]!)),
      giveDetails: async ({ sample }) => {
        await reason.fill(sample);
        await button(dialog, 'Withdraw').click();
      },
      cancel: () => button(dialog, 'Cancel').click(),
    },
    notInBrowser: {
      'move: to Baseline, without the permission':
        'The board offers no way to move a card to someone without the permission. The replay checks that instead.',
    },
    refusals: {
      move: async () => {
        await expect(page.getByText('Read only')).toBeVisible();
        await expect(button(page, `Move ${NAME}`)).toHaveCount(0);
        await expect(board.card(NAME)).not.toHaveAttribute('data-rfd-drag-handle-draggable-id');
      },
    },
    calls: {
      saveMove: {
        succeeds: () => saving.pass().then(() => (stored = destination)),
        'loses to a colleague': async () => {
          await succeeded(person.end('loseToFollowUp'));
          stored = 'Lost to follow-up';
          await saving.pass();
        },
        'gets no answer': () => saving.drop(),
      },
    },
    states: {
      idle: expectAtRest,
      askingDetails: async (step) => {
        await expect(dialog).toContainText(`Withdraw ${NAME} from the study`);
        if (step?.kind === 'call') {
          await expect(dialog.getByRole('alert')).toContainText(UNREACHABLE);
          await expect(reason).toHaveValue('Moved away');
        } else await expect(button(dialog, 'Withdraw')).toBeDisabled();
        await expectCardIn(destination);
        saving.expectUnused();
      },
      saving: async () => {
        await saving.expectWaiting();
        await expect(dialog).toBeHidden();
        await expectCardIn(destination);
      },
      savingDetails: async () => {
        await saving.expectWaiting();
        for (const name of ['Cancel', 'Withdraw']) await expect(button(dialog, name)).toBeDisabled();
        await expectCardIn(destination);
      },
      moved: async () => {
        await expectAtRest();
        await expect(board.card(NAME)).toContainText(destination === 'Withdrawn' ? 'Withdrawn' : 'Active');
        await expect(alert(page, NAME)).toHaveCount(0);
      },
      cancelled: expectAtRest,
      refused: async (step) => {
        const causes: Record<string, string> = {
          'loses to a colleague': 'has left the study',
          'gets no answer': UNREACHABLE,
          'to Week 4, before Baseline is complete': "Can't move card to column because of its status",
        };
        await expect(alert(page, NAME)).toContainText(causes[step!.sample]!);
        await expectAtRest();
      },
    },
  };
};
