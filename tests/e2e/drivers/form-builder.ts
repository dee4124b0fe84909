import { expect } from '../../support/browser.ts';
import { line, setSettings, settings } from '../../support/builder.ts';
import { addForm, onePage } from '../../support/forms.ts';
import { succeeded } from '../../support/http.ts';
import { button, field } from '../../support/participant-form.ts';
import { openAsAdministrator } from './as-administrator.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

const weighed = (unit: string) => onePage({ type: 'text', inputType: 'number', name: 'weight', max: 200, unit });

export const formBuilder: DriverFactory = (stage) => {
  const { page, tenant } = stage;
  const saving = new Gate(page, '**/api/org/*/form/*', 'PATCH');
  const submitting = new Gate(page, '**/api/org/*/form/*/submit');
  const dialog = page.getByRole('dialog');
  const unit = field(settings(page), 'Unit');
  const expected = { stored: 'kg', typed: 'kg', type: 'DEFAULT', state: 'draft' };
  let formId = '';
  let edits = 0;

  const read = () => succeeded(tenant.admin.get(`~/form/${formId}`));
  async function expectStored() {
    const { json, state } = await read();
    expect([json.pages[0].elements[0].unit, state]).toEqual([expected.stored, expected.state]);
  }
  const save = () => saving.pass().then(() => Object.assign(expected, { stored: expected.typed, state: 'draft' }));
  const submit = () => submitting.pass().then(() => (expected.state = 'reviewPending'));

  return {
    starts: {
      'a draft form is open in the builder': async () => {
        ({ formId } = await addForm(tenant, { json: weighed('kg'), studyId: null, isDraft: true }));
        await Promise.all([saving.shut(), submitting.shut()]);
        await openAsAdministrator(stage, `/admin/form/${formId}`);
        await line(page, 'weight').click();
      },
    },
    events: {
      save: async ({ sample }) => {
        await unit.fill((expected.typed = `mine ${++edits}`));
        await button(page, sample === 'for review' ? 'Save and send for review' : 'Save as draft').click();
      },
      chooseType: async () => {
        // Another type must be on screen for this one to be a change.
        if (expected.type === 'SCREENING') {
          await field(page, 'Form type').selectOption((expected.type = 'DEFAULT'));
          await button(dialog, 'Change the type').click();
          await expect(dialog).toBeHidden();
        }
        await field(page, 'Form type').selectOption('SCREENING');
      },
      confirmType: () =>
        button(dialog, 'Change the type')
          .click()
          .then(() => (expected.type = 'SCREENING')),
      resolve: async () => {
        await dialog.getByLabel(`Yours: Unit = ${expected.typed}`).check();
        await button(dialog, 'Save').click();
      },
      edit: () => dialog.getByRole('button', { name: /^(Cancel|Back to the form)$/ }).click(),
    },
    refusals: {
      save: async () => {
        await setSettings(page, { Minimum: '300' });
        await button(page, 'Save as draft').click();
        await expect(field(settings(page), 'Maximum')).toBeFocused();
        await expect(settings(page)).toContainText('In “weight”, the minimum must be below the maximum.');
        saving.expectUnused();
        await setSettings(page, { Minimum: '' });
      },
    },
    calls: {
      save: {
        succeeds: save,
        'succeeds, ready to send': save,
        "meets a colleague's edit": async () => {
          Object.assign(expected, { stored: `theirs ${++edits}`, state: 'draft' });
          const { version } = await read();
          await succeeded(tenant.admin.patch(`~/form/${formId}`, { version, json: weighed(expected.stored) }));
          await saving.pass();
        },
        'gets no answer': () => saving.drop(),
      },
      submit: { succeeds: submit, 'gets no answer': () => submitting.drop() },
    },
    states: {
      editing: async (step) => {
        if (step?.sample === 'gets no answer') await expect(alert(page, UNREACHABLE)).toBeVisible();
        await expect(dialog).toBeHidden();
        await expect(unit).toBeEditable();
        await expect(unit).toHaveValue(expected.typed);
        await expect(field(page, 'Form type')).toHaveValue(expected.type);
        await expectStored();
      },
      confirmingType: async () => {
        await expect(dialog).toContainText('Change the type to Screening?');
        await expect(field(page, 'Form type')).toHaveValue(expected.type);
      },
      saving: async () => {
        await saving.expectWaiting();
        await expect(unit).toBeDisabled();
        await expect(button(page, 'Save as draft')).toBeDisabled();
      },
      submitting: async () => {
        await submitting.expectWaiting();
        await expect(unit).toBeDisabled();
        await expectStored();
      },
      conflict: async () => {
        await expect(dialog).toContainText('Test admin saved this form while you were editing it');
        await expect(dialog.getByLabel(`Theirs: Unit = ${expected.stored}`)).not.toBeChecked();
        await expect(button(dialog, 'Save')).toBeDisabled();
        await expectStored();
      },
    },
    afterwards: async (state) => {
      if (state === 'saving') await save();
      if (state === 'submitting') await submit();
      await expectStored();
    },
  };
};
