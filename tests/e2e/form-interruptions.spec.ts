import { expect, signIn, test } from '../support/browser.ts';
import { openTab } from '../support/builder.ts';
import * as entry from '../support/filling-in.ts';
import { addForm, onePage } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { button, field } from '../support/participant-form.ts';
import { simplePdf } from '#server/demo/simple-pdf.ts';
import { addSubmission, formsAs, signAs, submitted } from '../support/submissions.ts';

test('an upload holds its page, and says so if it is left @full', async ({ page, tenant }) => {
  const pages = [
    { name: 'one', elements: [{ type: 'file', name: 'scan', title: 'Scan' }] },
    { name: 'two', elements: [{ type: 'text', name: 'note', title: 'Note' }] },
  ];
  const { submissionId } = await addSubmission(tenant, { json: { pages } });
  await signIn(page, tenant.coordinator, `/data-entry/${submissionId}`);
  await page.route('**/submission/*/file', () => undefined);
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Attach a file').click();
  await (
    await chooser
  ).setFiles({ name: 'ecg.pdf', mimeType: 'application/pdf', buffer: Buffer.from(simplePdf([['ECG']])) });
  await button(page, 'Next').click();
  await expect(page.getByText('ecg.pdf is still uploading')).toBeVisible();
  await expect(entry.question(page, 'Scan').getByText('Uploading ecg.pdf')).toBeVisible();
  await page.getByRole('navigation').getByRole('link', { name: 'Data entry' }).first().click();
  await expect(page.getByText('ecg.pdf was not attached')).toBeVisible();
});

test('an answer is saved after its form was left, though the first try gets no answer @full', async ({
  page,
  tenant,
}) => {
  const { submissionId } = await addSubmission(tenant, {
    json: onePage({ type: 'text', name: 'note', title: 'Note' }),
  });
  await signIn(page, tenant.coordinator, `/data-entry/${submissionId}`);
  let saves = 0;
  await page.route('**/submission/*', (route) =>
    route.request().method() === 'PATCH' && ++saves === 1 ? route.abort() : route.continue(),
  );
  await entry.question(page, 'Note').getByRole('textbox').fill('Left behind');
  await page.getByRole('navigation').getByRole('link', { name: 'Data entry' }).first().click();
  const stored = async () => JSON.stringify(await succeeded(tenant.coordinator.get(`~/submission/${submissionId}`)));
  await expect.poll(stored, { timeout: 20_000 }).toContain('Left behind');
  expect(saves).toBe(2);
});

test('a correction returns after an idle sign-out, and the timeline tells the story @full', async ({
  page,
  tenant,
}) => {
  const json = onePage({ type: 'text', name: 'note', title: 'Note' });
  const forms = formsAs(tenant.admin);
  let one = await submitted(tenant, await addSubmission(tenant, { name: 'Intake', json }), { note: 'First' });
  one = await succeeded(forms.query(one, null));
  for (const step of ['answer', 'close', 'reopen', 'close']) one = await succeeded(forms.reply(one, step));
  one = await succeeded(signAs(tenant, tenant.admin, one));
  one = await succeeded(forms.step(await succeeded(forms.step(one, 'complete')), 'unlock', 'A late result'));

  await page.clock.install();
  await signIn(page, tenant.coordinator, `/data-entry/${one.submissionId}`);
  const note = entry.question(page, 'Note').getByRole('textbox');
  // A long title must wrap before it reaches the question's buttons.
  const title = (await entry.question(page, 'Note').locator('.sd-title').boundingBox())!;
  const tool = (await button(page, 'History of “Note”').boundingBox())!;
  expect(title.x + title.width).toBeLessThanOrEqual(tool.x);
  await note.fill('Second');
  const kept = page.waitForResponse((reply) => reply.request().postData()?.includes('Second') === true);
  await page.clock.runFor(3000);
  await kept;
  await page.clock.fastForward('17:00');
  await page.waitForURL(/\/log(in|out)/);
  await signIn(page, tenant.coordinator, `/data-entry/${one.submissionId}`);
  await expect(note).toHaveValue('Second');
  await page.getByLabel('Reason for the change').fill('Misheard');
  await button(page, 'Save changes').click();
  await entry.expectSaved(page);

  const { studyId, siteId, cardId } = one;
  await page.goto(`/crm/recruitment?${new URLSearchParams({ studyId, siteId, cardId })}`);
  await openTab(page, 'Activity');
  const timeline = page.getByRole('list', { name: 'Activity' });
  await expect(timeline.getByText(/^Intake: /)).toHaveText(
    [
      'signature superseded by a change',
      'form unlocked',
      'form completed and locked',
      'form signed',
      'query closed',
      'query reopened',
      'query closed',
      'query answered',
      'query opened',
      'form submitted',
      'form assigned',
    ].map((deed) => `Intake: ${deed}`),
  );
  await expect(timeline).not.toContainText('Record changed');
});

test('the builder says when its changes are too large to keep @full', async ({ page, tenant }) => {
  const { formId } = await addForm(tenant);
  await signIn(page, tenant.admin, `/admin/form/${formId}`);
  await openTab(page, 'JSON');
  const json = field(page, 'The form as SurveyJS JSON');
  // Fewer characters than the limit, and more bytes.
  await json.fill('€ '.repeat(260_000));
  await expect(page.getByText('Your changes are over 1 MB')).toBeVisible();
  await json.fill('{');
  await expect(page.getByText('Your changes are over 1 MB')).toBeHidden();
});
