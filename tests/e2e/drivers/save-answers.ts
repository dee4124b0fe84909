import { PAUSE_BEFORE_SAVING_MS, RETRY_SAVING_AFTER_MS } from '#machines/workflows/submissions/save-answers.ts';
import { expect } from '../../support/browser.ts';
import { answer, expectSaved, question } from '../../support/filling-in.ts';
import { onePage } from '../../support/forms.ts';
import { succeeded } from '../../support/http.ts';
import { button } from '../../support/participant-form.ts';
import { addSubmission, formsAs } from '../../support/submissions.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

/** The workflow's two delays end only when the driver says so. Every other timer runs. */
const HOLD_DELAYS = `{
  const { setTimeout, clearTimeout } = window, held = new Map();
  window.setTimeout = (run, ms, ...rest) => {
    if (![${PAUSE_BEFORE_SAVING_MS}, ${RETRY_SAVING_AFTER_MS}].includes(ms)) return setTimeout(run, ms, ...rest);
    const id = setTimeout(() => {});
    held.set(id, run);
    return id;
  };
  window.clearTimeout = (id) => (held.delete(id), clearTimeout(id));
  window.endDelays = () => [...held].forEach(([id, run]) => (held.delete(id), run()));
}`;

export const saveAnswers: DriverFactory = ({ page, tenant, open }) => {
  const saving = new Gate(page, '**/submission/*', 'PATCH');
  const pulse = question(page, 'Pulse').getByRole('textbox');
  const reason = page.getByLabel('Reason for the change');
  const conflict = page.getByRole('dialog', { name: 'Someone else edited this record' });
  const colleague = () => formsAs(tenant.admin);
  const stored = () => succeeded(colleague().read(submission));
  const endDelays = () => page.evaluate('endDelays()');
  let submission: any;
  let typed = 60;

  const type = () => answer(page, 'Pulse', String((typed += 1)));
  const expectTyped = () => expect(pulse).toHaveValue(String(typed));
  async function expectUnsaved() {
    await expectTyped();
    expect((await stored()).answers.pulse).not.toBe(typed);
  }
  const passAfter = (colleaguesWork: (current: any) => Promise<unknown>) => async () => {
    await saving.expectWaiting();
    await colleaguesWork(await stored());
    await saving.pass();
  };
  const giveRole = (role: string) =>
    tenant.sql('update users set role_id = $1 where id = $2', tenant.roleIds[role], tenant.recruiter.userId);
  const submit = (current: any) => succeeded(colleague().step(current, 'submit'));

  return {
    starts: {
      'a form is open': async () => {
        const json = onePage({ type: 'text', inputType: 'number', name: 'pulse', title: 'Pulse' });
        submission = await addSubmission(tenant, { json });
        await succeeded(colleague().save(submission, { pulse: typed }));
        await page.addInitScript(HOLD_DELAYS);
        await saving.shut();
        await open(`/data-entry/${submission.submissionId}`);
      },
    },
    events: {
      answer: type,
      explain: async () => {
        await reason.fill('Transcription error');
        await button(page, 'Save changes').click();
      },
      resolve: async () => {
        await conflict.getByLabel(`Yours: ${typed}`).check();
        await button(conflict, 'Save').click();
      },
      retry: () => button(page, 'Retry').click(),
      discard: async () => {
        await button(page, 'Discard changes').click();
        typed = (await stored()).answers.pulse;
      },
    },
    refusals: {
      explain: async () => {
        await reason.fill('  ');
        await expect(button(page, 'Save changes')).toBeDisabled();
      },
    },
    delays: { pause: endDelays, retryDelay: endDelays },
    calls: {
      save: {
        succeeds: () => saving.pass(),
        'is overtaken by another answer': passAfter(type),
        'finds the form submitted': passAfter(submit),
        "meets a colleague's answer": passAfter((current) => succeeded(colleague().save(current, { pulse: 99 }))),
        'finds the permission withdrawn': passAfter(() => giveRole('Monitor')),
        'gets no answer': () => saving.drop(),
      },
    },
    states: {
      saved: async () => {
        await expectSaved(page);
        await expectTyped();
        expect((await stored()).answers.pulse).toBe(typed);
      },
      answering: async () => {
        await expect(page.getByText('Saving…')).toBeVisible();
        await expectUnsaved();
        saving.expectUnused();
      },
      saving: () => saving.expectWaiting().then(expectUnsaved),
      awaitingReason: async () => {
        await expect(page.getByRole('form', { name: 'Unsaved changes' })).toContainText(`Pulse: 60 → ${typed}`);
        await expectUnsaved();
      },
      conflict: async () => {
        await expect(conflict.getByRole('radiogroup', { name: 'Pulse' })).toContainText(`Theirs: 99Yours: ${typed}`);
        expect((await stored()).answers.pulse).toBe(99);
      },
      offline: () => expect(alert(page, UNREACHABLE)).toBeVisible().then(expectUnsaved),
      refused: () =>
        expect(alert(page, /permission|access/))
          .toBeVisible()
          .then(expectUnsaved),
    },
    afterwards: async (state) => {
      if (state !== 'saving') return;
      await giveRole('Recruiter');
      await saving.pass();
      await expectSaved(page);
      expect((await stored()).answers.pulse).toBe(typed);
    },
  };
};
