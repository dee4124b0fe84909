import type { Page } from '@playwright/test';
import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import * as entry from '../support/filling-in.ts';
import { addApprovedForm, onePage } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { button } from '../support/participant-form.ts';
import { signInWindow } from '../support/sign-in-window.ts';
import { addSubmission, assignTo, formsAs, submitted } from '../support/submissions.ts';

const { answer, expectSaved, expectStatus, question } = entry;
const number = (name: string, title: string, more = {}) => ({
  type: 'text',
  inputType: 'number',
  name,
  title,
  ...more,
});
const typedIn = (page: Page, title: string) => question(page, title).getByRole('textbox');
const cardAddress = ({ studyId, siteId, cardId }: any) =>
  `/recruitment?${new URLSearchParams({ studyId, siteId, cardId })}`;

test('pre-screening saves itself, suggests a status, and is only shown to a monitor @full', async ({
  page,
  tenant,
  browser,
}) => {
  const json = onePage(number('age', 'Age', { correctMin: 18, isRequired: true, showOnIntake: true }), {
    type: 'boolean',
    name: 'pregnant',
    title: 'Pregnant?',
    correctAnswer: false,
  });
  const { formId } = await addApprovedForm(tenant, { name: 'Phone screen', formType: 'SCREENING', json });
  await succeeded(tenant.admin.patch(`~/form/${formId}/isScreening`, { isScreening: true }));
  const card = await boardOf(tenant).addCard();
  await signIn(page, tenant.recruiter, cardAddress(card));
  await page.getByRole('tab', { name: 'Pre-screening' }).click();
  await answer(page, 'Age', '44');
  await answer(page, 'Pregnant?', 'Yes');
  await expect(page.getByRole('note')).toContainText(/Potentially ineligible.*1 of 2.*Not met: Pregnant\?/);
  await button(page, 'Set the status to Potentially ineligible').click();
  await expect.poll(async () => (await boardOf(tenant).read(card)).status.kind).toBe('potentiallyIneligible');
  await expectAccessible(page);

  // The tab is left before the answer has been sent.
  await answer(page, 'Pregnant?', 'No');
  await page.getByRole('tab', { name: 'Details' }).click();
  await expect(page.getByRole('region', { name: 'From pre-screening' })).toContainText('Age 44');
  await page.getByRole('tab', { name: 'Pre-screening' }).click();
  await expect(page.getByRole('note')).toContainText('suggest: Potentially eligible');
  await entry.submit(page);
  await expect(page.getByText('Survey has been updated!')).toBeVisible();

  const monitor = await browser.newPage();
  await signIn(monitor, tenant.monitor, cardAddress(card));
  await monitor.getByRole('tab', { name: 'Pre-screening' }).click();
  await expect(typedIn(monitor, 'Age')).toHaveValue('44');
  await expect(typedIn(monitor, 'Age')).not.toBeEditable();
  await monitor.close();
});

test('a form is assigned, filled in, queried, corrected, signed, locked and unlocked @full', async ({
  page,
  tenant,
}) => {
  await addApprovedForm(tenant);
  await signIn(page, tenant.admin, cardAddress(await boardOf(tenant).addCard()));
  await entry.assign(page, 'Smoking');
  await button(page, 'Actions for Smoking').click();
  await page.getByRole('menuitem', { name: 'Add an occurrence' }).click();
  await button(page, 'Assign').click();
  await button(page, 'Actions for Smoking (2)').click();
  await page.getByRole('menuitem', { name: 'Unassign' }).click();
  await button(page, 'Unassign').click();
  await expect(page.getByRole('list', { name: 'Forms' }).getByRole('listitem')).toHaveText([/Smoking.*Not started/]);
  await entry.openForm(page, 'Smoking');

  await answer(page, 'Do you smoke?', 'Yes');
  await answer(page, 'Packs a day', '12');
  await button(page, 'Submit').click();
  await expect(question(page, 'Packs a day')).toContainText('10');
  await expect(typedIn(page, 'Packs a day')).toBeFocused();
  await answer(page, 'Packs a day', '2');
  await entry.submit(page);
  await entry.sign(page);
  await entry.query(page, 'Packs a day', 'The chart says one.');
  await expectStatus(page, 'Issue');
  await expectAccessible(page);
  await entry.correct(page, 'Packs a day', '1', 'Transcription error');
  await expect(page.getByRole('region', { name: 'Signatures' })).toContainText(
    /complete and accurate: signed by Test admin on \d{4}-.*Superseded/,
  );
  await entry.answerQuery(page, 'Packs a day', 'Corrected.');
  await entry.closeQuery(page, 'Packs a day');
  await button(page, 'History of “Packs a day”').click();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText(
    '2 → 1Reason: Transcription errorTest admin',
  );
  await page.keyboard.press('Escape');
  await entry.complete(page);
  await expect(typedIn(page, 'Packs a day')).not.toBeEditable();
  await entry.unlock(page, 'A late result');
  await expect(typedIn(page, 'Packs a day')).toBeEditable();

  await page.getByRole('navigation').getByRole('link', { name: 'Data entry' }).click();
  await page.getByText('To sign · 1').click();
  await expect(page.getByRole('row', { name: /Smoking/ })).toContainText(/Marie Bélanger.*Submitted/);
  await expectAccessible(page);
});

test("answers merge with a colleague's, and outlive a lost reply and a reload @full", async ({ page, tenant }) => {
  const json = onePage(number('pulse', 'Pulse'), number('weight', 'Weight'), {
    type: 'text',
    inputType: 'date',
    name: 'seen',
    title: 'Seen on',
  });
  const submission = await addSubmission(tenant, { json });
  const colleague = formsAs(tenant.admin);
  const stored = async () => (await succeeded(colleague.read(submission))).answers;
  await signIn(page, tenant.coordinator, `/data-entry/${submission.submissionId}`);
  await typedIn(page, 'Pulse').waitFor();
  await succeeded(colleague.save(submission, { weight: 70 }));
  const sent = page.waitForRequest((request) => request.method() === 'PATCH');
  await answer(page, 'Pulse', '61');
  expect((await sent).postDataJSON().answers).toEqual({ pulse: 61 });
  await expect(typedIn(page, 'Weight')).toHaveValue('70');

  await page.route('**/submission/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await answer(page, 'Pulse', '62');
  await button(page, 'Retry').waitFor();
  await answer(page, 'Pulse', '61');
  await expectSaved(page);
  expect(await stored()).toEqual({ pulse: 61, weight: 70 });

  await entry.submit(page);
  const kept = page.waitForResponse(
    (response) => response.request().method() === 'PUT' && response.request().postData()!.includes('2026-1'),
  );
  await answer(page, 'Weight', '71');
  await answer(page, 'Seen on', '2026-1');
  await kept;
  page.on('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await expect(page.getByRole('form', { name: 'Unsaved changes' })).toContainText('Weight: 70 → 71');
  await expect(typedIn(page, 'Seen on')).toHaveValue('2026-1');
  await entry.correct(page, 'Seen on', '2026-01-05', 'New information');
  expect(await stored()).toEqual({ pulse: 61, weight: 71, seen: '2026-01-05' });
});

test('every kind of question can be answered, and an earlier form feeds a rule @full', async ({ page, tenant }) => {
  const earlier = await submitted(tenant, await addSubmission(tenant), { smoker: true, packs: 1 });
  const choices = ['Mild', 'Severe'];
  const first = onePage(
    { type: 'expression', name: 'weekly', title: 'Packs a week', expression: "getAnswer('packs') * 7" },
    { type: 'dropdown', name: 'severity', title: 'Severity', choices },
    { type: 'radiogroup', name: 'worst', title: 'At worst', choices },
    { type: 'checkbox', name: 'felt', title: 'Felt', choices },
    { type: 'rating', name: 'mood', title: 'Mood' },
    { type: 'matrix', name: 'pain', title: 'Pain', rows: ['Head'], columns: choices },
    {
      type: 'paneldynamic',
      name: 'doses',
      title: 'Doses',
      addPanelText: 'Add a dose',
      templateElements: [number('mg', 'Milligrams')],
    },
  ).pages;
  const elements = [
    { type: 'file', name: 'report', title: 'Report' },
    { type: 'signaturepad', name: 'by', title: 'Collected by' },
  ];
  const json = {
    pages: [
      { ...first[0], title: 'Symptoms' },
      { name: 'page2', title: 'Papers', elements },
    ],
  };
  const submission = await assignTo(tenant, earlier, await addApprovedForm(tenant, { name: 'Visit', json }));
  await page.addInitScript("localStorage.setItem('trialhead.colourScheme', 'dark')");
  await signIn(page, tenant.coordinator, `/data-entry/${submission.submissionId}`);
  await expect(question(page, 'Packs a week')).toContainText('7');
  await answer(page, 'Severity', 'Severe');
  await answer(page, 'At worst', 'Mild');
  await button(question(page, 'At worst'), 'Clear').click();
  await answer(page, 'Felt', 'Mild');
  await answer(page, 'Mood', '4');
  await question(page, 'Pain').locator('label').last().click();
  await button(page, 'Add a dose').click();
  await answer(page, 'Milligrams', '2,5');
  await expectSaved(page);
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark');
  await expectAccessible(page);

  await page.getByText('Papers').click();
  await question(page, 'Report').waitFor();
  await expect(button(page, 'Complete')).toBeHidden();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'report.txt', mimeType: 'text/plain', buffer: Buffer.from('Normal') });
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'report.txt').click()]);
  expect(download.suggestedFilename()).toBe('report.txt');
  await page
    .locator('canvas')
    .dragTo(page.locator('canvas'), { sourcePosition: { x: 20, y: 20 }, targetPosition: { x: 120, y: 60 } });
  await expectAccessible(page);
  await entry.submit(page);
  expect((await succeeded(formsAs(tenant.admin).read(submission))).answers).toEqual({
    weekly: 7,
    severity: 'Severe',
    felt: ['Mild'],
    mood: 4,
    pain: { Head: 'Severe' },
    doses: [{ mg: 2.5 }],
    report: [{ name: 'report.txt', type: 'text/plain', content: expect.any(String) }],
    by: expect.stringMatching(/^data:image\/png/),
  });
});

test("a restricted profile's form opens only once it is unlocked @full", async ({ page, tenant }) => {
  const { submissionId, participantId } = await addSubmission(tenant);
  await tenant.sql('update participants set restricted_profile = true where id = $1', participantId);
  await signIn(page, tenant.coordinator, `/data-entry/${submissionId}`);
  await button(page, 'Unlock').click();
  await expect(page.getByText('Bélanger')).toHaveCount(0);
  await page.getByRole('textbox', { name: 'Reason' }).fill('To enter her visit');
  await signInWindow(page, page.getByRole('dialog'));
  await expect(question(page, 'Do you smoke?')).toBeVisible();
});
