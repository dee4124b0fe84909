import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button, field } from '../../support/participant-form.ts';
import { addStudy } from '../../support/study.ts';
import { addPlan, planned } from '../../support/visits.ts';
import { openAsAdministrator } from './as-administrator.ts';
import { UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const visitWizard: DriverFactory = (stage) => {
  const { page, tenant } = stage;
  const wizard = page.getByRole('dialog', { name: 'Set up visits' });
  const question = page.getByRole('dialog', { name: 'Discard your changes?' });
  const copying = new Gate(page, (url) => url.pathname.endsWith('/visits') && !url.pathname.includes(tenant.studyId));
  const saving = new Gate(page, '**/visits', 'POST');
  const name = field(wizard, 'Name').first();
  const lastDay = field(wizard, 'Last day').first();

  async function expectClosed(names: string[]) {
    await expect(wizard).toBeHidden();
    await expect(page.getByRole('rowheader')).toHaveCount(names.length);
    const stored = await succeeded(tenant.admin.get(`~/study/${tenant.studyId}/visits`));
    expect(stored.map((visit: any) => visit.name)).toEqual(names);
  }
  const expectStep = (title: string) => async (step?: { sample?: string }) => {
    await expect(question).toBeHidden();
    await expect(wizard.locator('[aria-current=step]')).toContainText(title);
    await expect(button(wizard, 'Cancel')).toBeEnabled();
    if (step?.sample === 'gets no answer') await expect(wizard.getByText(UNREACHABLE)).toBeVisible();
  };

  return {
    starts: {
      'the wizard is open': async () => {
        await addPlan({ ...tenant, studyId: (await addStudy(tenant)).studyId }, [planned('Day 1', 0)]);
        await Promise.all([copying.shut(), saving.shut()]);
        await openAsAdministrator(stage, `/admin/studies/edit/${tenant.studyId}/visits`);
        await button(page, 'Add visits').click();
      },
    },
    events: {
      next: async ({ from }) => {
        await (from === 'naming' ? name.fill('Day 1') : lastDay.fill(''));
        await button(wizard, 'Next').click();
      },
      back: () => button(wizard, 'Back').click(),
      copy: async () => {
        await name.fill('');
        await wizard.getByLabel('Copy from another study').selectOption({ index: 1 });
        await button(wizard, 'Copy').click();
      },
      save: () => button(wizard, 'Save the visits').click(),
      cancel: async ({ from, sample }) => {
        if (from === 'naming') await name.fill(sample === 'with nothing entered' ? '' : 'Day 1');
        await button(wizard, 'Cancel').click();
      },
      keep: () => button(question, 'Keep editing').click(),
      discard: () => button(question, 'Discard').click(),
    },
    refusals: {
      next: async ({ from }) => {
        const [input, value] = from === 'naming' ? [name, ''] : [lastDay, '-1'];
        await input.fill(value);
        await button(wizard, 'Next').click();
        await expect(input).toHaveAttribute('aria-invalid', 'true');
        await expect(input).toBeFocused();
      },
    },
    calls: {
      copy: {
        succeeds: async () => {
          await copying.pass();
          await expect(name).toHaveValue('Day 1');
        },
        'gets no answer': () => copying.drop(),
      },
      save: { succeeds: () => saving.pass(), 'gets no answer': () => saving.drop() },
    },
    states: {
      naming: expectStep('Names and types'),
      timing: expectStep('Days and windows'),
      reviewing: expectStep('Review'),
      copying: async () => {
        await copying.expectWaiting();
        await expect(button(wizard, 'Next')).toBeDisabled();
      },
      saving: async () => {
        await saving.expectWaiting();
        await expect(button(wizard, 'Cancel')).toBeDisabled();
      },
      confirmingCancel: () => expect(question).toBeVisible(),
      saved: () => expectClosed(['Day 1']),
      cancelled: () => expectClosed([]),
    },
  };
};
