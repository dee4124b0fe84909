import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button, field } from '../../support/participant-form.ts';
import { addPerson } from '../../support/tenant.ts';
import { openAsAdministrator } from './as-administrator.ts';
import { alert, UNREACHABLE, type Driver, type DriverFactory, type Stage } from './driver.ts';
import { Gate } from './gate.ts';

const MINE = 'Bedford';
const THEIRS = 'Dartmouth';

const FIRST = 'Truro';

/** A record that has a city. */
interface Subject {
  start: string;
  saving: Gate;
  saved: string;
  open: () => Promise<unknown>;
  read: () => Promise<{ city: string; version: number }>;
  changeCity: (version: number, city: string) => Promise<unknown>;
}

function editing({ page }: Stage, subject: Subject): Driver {
  const { saving } = subject;
  const city = field(page, 'City');
  const conflict = page.getByRole('dialog', { name: 'Someone else edited this record' });
  let stored = FIRST;

  const expectStored = async () => expect((await subject.read()).city).toBe(stored);
  const save = () => saving.pass().then(() => (stored = MINE));

  return {
    starts: {
      [subject.start]: async () => {
        await saving.shut();
        await subject.open();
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
          await subject.changeCity((await subject.read()).version, THEIRS);
          stored = THEIRS;
          await saving.pass();
        },
        'gets no answer': () => saving.drop(),
      },
    },
    states: {
      editing: async (step) => {
        if (step?.sample === 'succeeds') await expect(page.getByText(subject.saved)).toBeVisible();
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
}

export const editParticipant: DriverFactory = (stage) => {
  const { coordinator } = stage.tenant;
  let participantId = '';
  return editing(stage, {
    start: 'a participant is open for editing',
    saving: new Gate(stage.page, '**/api/org/*/participant/*', 'PATCH'),
    saved: 'Participant updated',
    open: async () => {
      ({ participantId } = await addPerson(coordinator, { city: FIRST }));
      await stage.open(`/participants/edit/${participantId}`);
    },
    read: () => succeeded(coordinator.get(`~/participant/${participantId}`)),
    changeCity: (version, city) => succeeded(coordinator.patch(`~/participant/${participantId}`, { version, city })),
  });
};

export const editRecord: DriverFactory = (stage) => {
  const { admin, siteId } = stage.tenant;
  const changeCity = (version: number, city: string) =>
    succeeded(admin.put('~/site', { siteUuid: siteId, version, city }));
  return editing(stage, {
    start: 'a site is open for editing',
    saving: new Gate(stage.page, '**/api/org/*/site', 'PUT'),
    saved: 'Site saved',
    open: () => changeCity(1, FIRST).then(() => openAsAdministrator(stage, `/admin/sites/edit/${siteId}`)),
    read: () => succeeded(admin.get(`~/site/${siteId}`)),
    changeCity,
  });
};
