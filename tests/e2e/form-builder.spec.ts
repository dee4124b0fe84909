import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import {
  addQuestion,
  buildSmokingQuestions,
  line,
  nameForm,
  openTab,
  saveForm,
  setRule,
  setSettings,
  settings,
} from '../support/builder.ts';
import { addForm, onePage, SMOKING } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { button, field } from '../support/participant-form.ts';

const names = (page) => page.getByRole('treeitem').locator('code');
const faults = (page) => page.getByRole('list', { name: 'To mend before saving' });

test('a form with chained branching is built, rearranged, tried and sent for review @full', async ({
  page,
  tenant,
}) => {
  await signIn(page, tenant.admin, `/admin/form/new?studyId=${tenant.studyId}`);
  await button(page, 'Save and send for review').click();
  await expect(field(page, 'Form name')).toBeFocused();
  await expect(faults(page)).toContainText('An empty form cannot be submitted');
  await nameForm(page, 'Smoking', 'Screening');
  await buildSmokingQuestions(page);
  await addQuestion(page, 'Single choice', {});
  await page.keyboard.type('Cigarette type');
  await setSettings(page, { Choices: ['Filter', '9, Other'], 'Correct answer': 'Other' });
  await setRule(page, 'Required if', 'smoker');
  await expectAccessible(page);

  await line(page, 'cigarette_type').click();
  await page.keyboard.press('Alt+ArrowUp');
  await page.keyboard.press('Alt+ArrowUp');
  await expect(names(page)).toHaveText(['smoker', 'cigarette_type', 'packs', 'advice']);
  await line(page, 'cigarette_type').dragTo(line(page, 'advice'), { targetPosition: { x: 99, y: 30 } });
  await expect(names(page)).toHaveText(['smoker', 'packs', 'advice', 'cigarette_type']);
  await line(page, 'packs').click();
  await page.keyboard.press('Delete');
  await expect(line(page, 'advice')).not.toContainText('If');
  await page.keyboard.press('Control+Z');
  await setSettings(page, { 'Database name': 'daily' });
  await expect(line(page, 'advice')).toContainText('If daily is above 1');

  await openTab(page, 'Preview');
  await page.getByText('Phone', { exact: true }).click();
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).not.toContainText('Packs a day');
  await preview.getByText('Yes', { exact: true }).click();
  await expect(preview).not.toContainText('Advice given');
  await preview.getByRole('textbox', { name: 'Packs a day' }).fill('2');
  await expect(preview).toContainText('Advice given');
  await expect(button(preview, 'Complete')).toBeHidden();
  expect((await preview.boundingBox())!.width).toBe(375);

  const formId = await saveForm(page, 'Save and send for review');
  const form = await succeeded(tenant.admin.get(`~/form/${formId}`));
  const [smoker, packs, advice] = SMOKING.pages[0]!.elements;
  expect(form).toMatchObject({ formType: 'SCREENING', studyId: tenant.studyId, state: 'reviewPending' });
  expect(form.json.pages[0].elements).toEqual([
    smoker,
    { ...packs, name: 'daily' },
    { ...advice, visibleIf: '{daily} > 1' },
    {
      type: 'radiogroup',
      name: 'cigarette_type',
      title: 'Cigarette type',
      choices: [
        { value: 10, text: 'Filter' },
        { value: 9, text: 'Other' },
      ],
      correctAnswer: 9,
      requiredIf: '{smoker} notempty',
    },
  ]);
  await openTab(page, 'History');
  await page.getByRole('link', { name: 'Preview' }).click();
  await expect(preview).toContainText('Do you smoke?');
  await page.goto(`/crm/admin/form/new?studyId=${tenant.studyId}`);
  await expect(field(page, 'Form name')).toHaveValue('');
});

test("faults name their place, and unsaved work outlives a sign-out and a colleague's save @full", async ({
  page,
  tenant,
}) => {
  const { formId, version } = await addForm(tenant, { studyId: null });
  const [smoker, packs, advice] = SMOKING.pages[0]!.elements;
  await signIn(page, tenant.admin, `/admin/form/${formId}`);
  await openTab(page, 'JSON');
  const json = field(page, 'The form as SurveyJS JSON');
  for (const [given, message] of [
    [onePage({ type: 'ranking', name: 'rank' }), '“rank” has the type “ranking”'],
    [onePage(smoker!, smoker!), '“smoker” is used twice'],
    [onePage({ ...smoker, visibleIf: '{packs} > 0' }, packs!), 'smoker → packs → smoker'],
    [onePage({ ...smoker, title: '<script>alert(1)</script>' }), '“smoker” holds a script'],
  ] as const) {
    await json.fill(JSON.stringify(given));
    await expect(faults(page)).toContainText(message);
  }
  const long = { type: 'html', name: 'notes', html: 'x'.repeat(40_000) };
  const mine = JSON.stringify(onePage(smoker!, { ...packs, max: 6 }, advice!, long, { ...long, name: 'more' }));
  const kept = page.waitForResponse((reply) => reply.request().postData()?.includes('oops') === true);
  await json.fill(`${mine}\n oops`);
  await expect(page.getByText('The JSON breaks at line 2, column 2.')).toBeVisible();
  expect((await kept).ok()).toBe(true);

  const theirs = onePage({ ...smoker, title: 'Smoker?' }, { ...packs, max: 8, unit: 'packs' }, advice!);
  await succeeded(tenant.admin.patch(`~/form/${formId}`, { version, json: theirs }));
  page.once('dialog', (leaving) => leaving.accept());
  await page.goto('/crm/logout');
  await page.waitForURL('/crm/logout/success');
  await signIn(page, tenant.admin, `/admin/form/${formId}`);
  await expect(page.getByText('We kept what you typed last time')).toBeVisible();
  await button(page, 'Open the JSON').click();
  await expect(json).toHaveValue(`${mine}\n oops`);
  await json.fill(mine);
  await button(page, 'Save as draft').click();
  await page.getByRole('dialog').getByLabel('Yours: Maximum = 6').check();
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByText('All changes are saved')).toBeVisible();
  const saved = await succeeded(tenant.admin.get(`~/form/${formId}`));
  expect(saved.json.pages[0].elements).toMatchObject([
    { title: 'Smoker?' },
    { max: 6, unit: 'packs' },
    advice,
    long,
    { name: 'more' },
  ]);

  await succeeded(tenant.admin.post(`~/form/${formId}/deactivate`, { version: saved.version }));
  await page.reload();
  await line(page, 'packs').click();
  await page.keyboard.press('Delete');
  await expect(field(settings(page), 'Maximum')).toBeDisabled();
  await expect(names(page)).toHaveCount(5);
  await expect(button(page, 'Save as draft')).toBeHidden();
  await expectAccessible(page);
});
