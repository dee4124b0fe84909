import { boardOf } from '../../support/board.ts';
import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button, field, fillForm } from '../../support/participant-form.ts';
import { addPerson } from '../../support/tenant.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

const TYPED = { 'First name': 'Marie', 'Last name': 'Bélanger', Phone: '(902) 555-0142' };

export const addParticipant: DriverFactory = ({ page, tenant, open }) => {
  const form = page.getByRole('dialog', { name: 'Add participant' });
  const warning = alert(page, 'This person may already be in the database');
  const matching = new Gate(page, '**/participant/match');
  const creating = new Gate(page, '**/addParticipant');
  const linking = new Gate(page, '**/addParticipantToStudy');
  /** The record that a colleague made of the same person. */
  let twinId: string | undefined;
  let isCreated = false;
  let isLinked = false;

  async function openForm(address: string) {
    await Promise.all([matching.shut(), creating.shut(), linking.shut()]);
    await open(address);
    await button(page, 'Add participant').click();
    await fillForm(form, TYPED);
  }
  async function expectStored() {
    const { content } = await succeeded(tenant.coordinator.get('~/participants'));
    expect(content.filter(({ participantId }: any) => participantId !== twinId)).toHaveLength(Number(isCreated));
    const { columns } = await succeeded(tenant.coordinator.get(boardOf(tenant).path));
    expect(columns.flatMap((column: any) => column.content)).toHaveLength(Number(isLinked));
  }
  async function expectBusyAt(gate: Gate) {
    await gate.expectWaiting();
    await expect(field(form, 'First name')).toBeDisabled();
    for (const name of ['Save', 'Save as lead', 'Cancel']) await expect(button(form, name)).toBeDisabled();
    await expect(form.getByRole('alert')).toHaveCount(0);
  }
  async function expectRetryOffered(title: string) {
    await expect(alert(page, title)).toContainText(UNREACHABLE);
    await expect(button(form, 'Retry')).toBeEnabled();
    await expect(field(form, 'First name')).toBeDisabled();
    await expectStored();
  }
  const create = () => creating.pass().then(() => (isCreated = true));
  const link = () => linking.pass().then(() => (isLinked = true));

  return {
    starts: {
      'opened from a board': async () => {
        await openForm('/recruitment');
        await fillForm(form, { 'Referral source': 'Website' });
      },
      'opened from the list': () => openForm('/participants'),
    },
    events: {
      submit: () => button(form, 'Save as lead').click(),
      edit: ({ from }) => (from === 'match' ? button(warning, 'Cancel') : button(form, 'Back to the form')).click(),
      addAnyway: () => button(warning, 'Add participant').click(),
      chooseExisting: () => button(warning, 'Put this person on the board').click(),
      retry: () => button(form, 'Retry').click(),
      skipLink: () => button(form, 'Leave off the board').click(),
    },
    refusals: {
      chooseExisting: () => expect(button(form, 'Put this person on the board')).toHaveCount(0),
      edit: () => expect(button(form, 'Back to the form')).toHaveCount(0),
      skipLink: () => expect(button(form, 'Leave off the board')).toHaveCount(0),
    },
    calls: {
      countMatches: {
        'finds nobody': async () => {
          if (twinId) await succeeded(tenant.admin.delete('~/participants', [twinId]));
          twinId = undefined;
          await matching.pass();
        },
        'finds a match': async () => {
          twinId ??= (await addPerson(tenant.coordinator)).participantId;
          await matching.pass();
        },
        'gets no answer': () => matching.drop(),
      },
      create: {
        succeeds: create,
        // The form has the server's rules, so only a value changed on the way can break one.
        'is refused as invalid': async () => {
          const route = await creating.take();
          await route.continue({ postData: { ...route.request().postDataJSON(), email: 'not an address' } });
        },
        'gets no answer': () => creating.loseAnswer().then(() => (isCreated = true)),
      },
      link: { succeeds: link, 'gets no answer': () => linking.drop() },
    },
    states: {
      new: async (step) => {
        await expect(field(form, 'First name')).toBeEditable();
        await expect(field(form, 'Last name')).toHaveValue('Bélanger');
        await expect(button(form, 'Save as lead')).toBeEnabled();
        if (step?.kind !== 'call') await expect(form.getByText('The participant was not saved')).toBeHidden();
        else {
          const cause = step.name === 'create' ? 'Some values need correcting' : UNREACHABLE;
          await expect(alert(page, 'The participant was not saved')).toContainText(cause);
        }
        await expect(warning).toBeHidden();
        await expectStored();
      },
      checking: () => expectBusyAt(matching),
      match: async () => {
        await expect(warning.getByRole('link', { name: /Marie Bélanger/ })).toBeVisible();
        await expect(field(form, 'First name')).toBeDisabled();
        creating.expectUnused();
        await expectStored();
      },
      creating: () => expectBusyAt(creating),
      createFailed: () => expectRetryOffered('The participant was not saved'),
      linking: () => expectBusyAt(linking),
      linkFailed: () =>
        expectRetryOffered(
          isCreated ? 'The participant is saved, but is not on the board yet' : 'This person was not put on the board',
        ),
      added: async () => {
        await expect(page.getByText('Participant added')).toBeVisible();
        await expect(form).toBeHidden();
        await expect(page.getByRole('article', { name: 'Marie Bélanger' })).toHaveCount(Number(isLinked));
        await expectStored();
      },
    },
    afterwards: async (state) => {
      if (state === 'creating') await create();
      if (state === 'linking') await link();
      await expectStored();
    },
  };
};
