import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button } from '../../support/participant-form.ts';
import { REGISTRY_RECORD } from '../../support/sample-files.ts';
import { openAsAdministrator } from './as-administrator.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

const OLD_INTRODUCTION = 'The first introduction.';

export const plainLanguage: DriverFactory = (stage) => {
  const { page, tenant } = stage;
  const study = `~/study/${tenant.studyId}`;
  const panel = page.getByRole('region', { name: 'Plain-language description' });
  const text = panel.getByRole('textbox');
  const dialog = page.getByRole('dialog', { name: 'Replace the introduction?' });
  const generating = new Gate(page, /study-description\/translate/);
  const saving = new Gate(page, '**/api/org/*/study/*', 'PATCH');
  const stored = { introduction: OLD_INTRODUCTION, plainLanguageDescription: null as string | null };
  let edits = 0;

  const start = (saved: string | null) => async () => {
    stored.plainLanguageDescription = saved;
    const description = REGISTRY_RECORD.protocolSection.descriptionModule.detailedDescription;
    await succeeded(tenant.admin.patch(study, { version: 1, description, ...stored }));
    await Promise.all([generating.shut(), saving.shut()]);
    await openAsAdministrator(stage, `/admin/studies/edit/${tenant.studyId}/description`);
  };
  const expectSettled = async (step?: { sample: string }) => {
    await expect(dialog).toBeHidden();
    await expect(alert(page, UNREACHABLE)).toBeVisible({ visible: step?.sample === 'gets no answer' });
    expect(await succeeded(tenant.admin.get(study))).toMatchObject(stored);
  };

  return {
    starts: {
      'a study has no plain-language text': start(null),
      'a study has a saved plain-language text': start('We test a spacer.'),
    },
    events: {
      generate: () => panel.getByRole('button', { name: /^(Generate|Regenerate)$/ }).click(),
      edit: () => button(panel, 'Edit text').click(),
      discard: () => button(panel, 'Discard text').click(),
      save: async () => {
        await text.fill(`${await text.inputValue()} Edit ${(edits += 1)}.`);
        await button(panel, 'Save text').click();
      },
      replace: () => button(panel, 'Use as introduction').click(),
      confirm: () => button(dialog, 'Replace').click(),
      cancel: async () => {
        await button((await dialog.isVisible()) ? dialog : panel, 'Cancel').click();
        generating.forget();
      },
    },
    calls: {
      generate: { succeeds: () => generating.pass(), 'gets no answer': () => generating.drop() },
      save: {
        succeeds: async () => {
          stored.plainLanguageDescription = await text.inputValue();
          await saving.pass();
        },
        'gets no answer': () => saving.drop(),
      },
      replaceIntroduction: {
        succeeds: () => saving.pass().then(() => (stored.introduction = stored.plainLanguageDescription!)),
        'gets no answer': () => saving.drop(),
      },
    },
    states: {
      empty: async (step) => {
        await expect(button(panel, 'Generate')).toBeEnabled();
        await expect(text).toBeHidden();
        await expectSettled(step);
      },
      generating: async () => {
        await generating.expectWaiting();
        await expect(panel).toContainText('Writing a draft');
      },
      reviewing: async (step) => {
        await expect(text).toBeEditable();
        await expect(panel).toContainText(/Reading grade: [\d.]+ before, [\d.]+ after/);
        if (step?.name === 'generate' && step.sample === 'succeeds')
          await expect(panel).toContainText('Rule-based rewrite');
        await expect(button(panel, 'Use as introduction')).toBeHidden();
        await expectSettled(step);
      },
      saving: async () => {
        await saving.expectWaiting();
        await expect(text).not.toBeEditable();
      },
      saved: async (step) => {
        await expect(button(panel, 'Edit text')).toBeVisible();
        await expect(text).toHaveValue(stored.plainLanguageDescription!);
        await expectSettled(step);
      },
      confirming: async () => {
        await expect(button(dialog, 'Replace')).toBeEnabled();
        saving.expectUnused();
      },
      replacing: async () => {
        await saving.expectWaiting();
        await expect(button(dialog, 'Cancel')).toBeDisabled();
      },
    },
  };
};
