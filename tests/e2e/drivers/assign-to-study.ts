import { boardOf } from '../../support/board.ts';
import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button, fillForm } from '../../support/participant-form.ts';
import { addPerson } from '../../support/tenant.ts';
import { UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const assignToStudy: DriverFactory = ({ page, tenant, open }) => {
  const { coordinator, studyId, siteId } = tenant;
  const dialog = page.getByRole('dialog', { name: 'Assign 2 participants to a study' });
  const assigning = new Gate(page, '**/addParticipantToStudy');
  let marieId = '';
  let cards = 0;

  async function expectStored() {
    const { columns } = await succeeded(coordinator.get(boardOf(tenant).path));
    expect(columns.flatMap((column: any) => column.content)).toHaveLength(cards);
  }
  const assign = () => assigning.pass().then(() => (cards = 2));

  return {
    starts: {
      'two participants are selected': async () => {
        marieId = (await addPerson(coordinator)).participantId;
        await addPerson(coordinator, { firstName: 'Omar', lastName: 'Haddad' });
        await assigning.shut();
        await open('/participants');
        for (const name of ['Marie Bélanger', 'Omar Haddad']) await page.getByLabel(`Select ${name}`).check();
        await button(page, 'Assign to study').click();
      },
    },
    events: {
      assign: async () => {
        await fillForm(dialog, { Study: 'AURORA', Site: 'Halifax' });
        await button(dialog, 'Assign').click();
      },
      close: ({ from }) => button(dialog, from === 'choosing' ? 'Cancel' : 'Close').click(),
    },
    calls: {
      assign: {
        'accepts everyone': assign,
        'refuses one person': async () => {
          await succeeded(
            coordinator.post('~/participants/addParticipantToStudy', [{ participantId: marieId, studyId, siteId }]),
          );
          await assign();
        },
        'gets no answer': () => assigning.drop(),
      },
    },
    states: {
      choosing: async (step) => {
        await expect(button(dialog, 'Assign')).toBeEnabled();
        await expect(dialog.getByText(UNREACHABLE)).toBeVisible({ visible: step?.sample === 'gets no answer' });
        await expectStored();
      },
      assigning: async () => {
        await assigning.expectWaiting();
        for (const name of ['Assign', 'Cancel']) await expect(button(dialog, name)).toBeDisabled();
      },
      partlyAssigned: async () => {
        await expect(dialog.getByRole('listitem')).toHaveText([
          /Marie Bélanger\s*This person is already in this study/,
        ]);
        await expectStored();
      },
      closed: async () => {
        await expect(dialog).toBeHidden();
        await expect(page.getByRole('row', { name: /AURORA · Lead/ })).toHaveCount(cards);
        await expectStored();
      },
    },
  };
};
