import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button, field } from '../../support/participant-form.ts';
import { addPerson } from '../../support/tenant.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

const MINE = 'Bedford';
const THEIRS = 'Dartmouth';

export const editParticipant: DriverFactory = ({ page, tenant: { coordinator }, open }) => {
  const city = field(page, 'City');
  const conflict = page.getByRole('dialog', { name: 'Someone else edited this record' });
  const saving = new Gate(page, '**/api/org/*/participant/*', 'PATCH');
  let record = '';
  let stored = 'Truro';

  const read = () => succeeded(coordinator.get(record));
  const expectStored = async () => expect((await read()).city).toBe(stored);
  const save = () => saving.pass().then(() => (stored = MINE));

  return {
    starts: {
      'a participant is open for editing': async () => {
        const { participantId } = await addPerson(coordinator, { city: stored });
        record = `~/participant/${participantId}`;
        await saving.shut();
        await open(`/participants/edit/${participantId}`);
        await city.fill(MINE);
      },
    },
    events: {
      save: () => button(page, 'Save').click(),
      resolve: async () => {
        await conflict.getByLabel(`Yours: ${MINE}`).check();
        await button(conflict, 'Save').click();
      },
      edit: () => button(conflict, 'Back to the form').click(),
    },
    calls: {
      save: {
        succeeds: save,
        "meets a colleague's edit": async () => {
          await succeeded(coordinator.patch(record, { version: (await read()).version, city: THEIRS }));
          stored = THEIRS;
          await saving.pass();
        },
        'gets no answer': () => saving.drop(),
      },
    },
    states: {
      editing: async (step) => {
        if (step?.sample === 'succeeds') await expect(page.getByText('Participant updated')).toBeVisible();
        await expect(alert(page, UNREACHABLE)).toBeVisible({ visible: step?.sample === 'gets no answer' });
        await expect(conflict).toBeHidden();
        await expect(city).toBeEditable();
        await expect(city).toHaveValue(MINE);
        await expectStored();
      },
      saving: async () => {
        await saving.expectWaiting();
        await expect(conflict).toBeHidden();
        await expect(city).toBeDisabled();
        await expect(button(page, 'Save')).toBeDisabled();
      },
      conflict: async () => {
        for (const side of [`Theirs: ${THEIRS}`, `Yours: ${MINE}`])
          await expect(conflict.getByLabel(side)).not.toBeChecked();
        await expect(button(conflict, 'Save')).toBeDisabled();
        await expectStored();
      },
    },
    afterwards: async (state) => {
      if (state === 'saving') await save();
      await expectStored();
    },
  };
};
