import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { button, COMPLETE_FORM, field, fillForm } from '../support/participant-form.ts';
import { addPerson } from '../support/tenant.ts';

const NEW = '/participants/edit/new-participant';

test('the form names every fault, follows its rules as one types, and saves', async ({ page, tenant }) => {
  await signIn(page, tenant.recruiter, NEW);
  await button(page, 'Save').click();
  await expect(field(page, 'First name')).toBeFocused();
  await expect(field(page, 'First name')).toHaveCSS('outline-style', 'solid');
  await expect(page.getByText('Last name is required')).toBeVisible();
  await expect(page.getByText('Postal code is required')).toBeVisible();
  await expectAccessible(page);

  await fillForm(page, { 'Postal code': '99501' });
  await expect(field(page, 'State')).toHaveValue('AK');
  await fillForm(page, { Country: 'Canada' });
  await expect(field(page, 'Postal code')).toHaveValue('');
  await fillForm(page, {
    ...COMPLETE_FORM,
    'Date of birth': '19800412',
    'Postal code': 'v6b1a1',
    'Health card number': '123',
    'ECOG score': '1 – Light work only',
  });
  await button(page, 'Save').click();
  await expect(page.getByText('Invalid health card format for British Columbia')).toBeVisible();
  await fillForm(page, { 'Health card number': '9698 658 216' });
  await expect(page.getByText("The check digit doesn't match")).toBeVisible();

  await field(page, 'Deceased').check();
  await expect(field(page, 'ECOG score')).toHaveValue('5');
  await field(page, 'Deceased').uncheck();
  await field(page, 'Conditions').fill('copd');
  await page.getByRole('option', { name: 'Chronic obstructive pulmonary disease (J44)' }).click();
  await field(page, 'Conditions').fill('Sore knee');
  await page.getByRole('option', { name: 'Add “Sore knee” as typed' }).click();
  await field(page, 'Tags').fill('Evenings');
  await field(page, 'Tags').press('Enter');
  await button(page, 'Save').click();

  await expect(page).toHaveURL(/\/participants\/edit\/[\da-f-]{36}$/);
  await expect(page.getByRole('heading', { name: 'Marie Bélanger' })).toBeVisible();
  expect((await tenant.recruiter.get('~/participants')).data.content).toMatchObject([
    {
      dob: '1980-04-12',
      primaryMobile: '+19025550142',
      postalCode: 'V6B 1A1',
      province: 'BC',
      ecogScore: 1,
      tags: ['Evenings'],
      conditions: [
        { code: 'J44', codeSystem: 'icd10' },
        { displayName: 'Sore knee', codeSystem: 'userDefined' },
      ],
    },
  ]);
  await expect.poll(async () => (await tenant.recruiter.get('~/draft?name=new-participant')).data).toBeNull();
});

test('a duplicate is shown first and opens in a new tab; a retry after a lost answer adds the person once', async ({
  page,
  context,
  tenant,
}) => {
  const { participantId } = await addPerson(tenant.recruiter);
  await signIn(page, tenant.recruiter, NEW);
  await fillForm(page, { 'First name': 'Marie', 'Last name': 'Belanger', Phone: '902 555 0142' });
  await button(page, 'Save as lead').click();
  const warning = page.getByRole('dialog', { name: 'This person may already be in the database' });
  await expect(warning.getByText('Same phone')).toBeVisible();
  await expectAccessible(page);
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    warning.getByRole('link', { name: /Marie Bélanger/ }).click(),
  ]);
  await expect(field(tab, 'Last name')).toHaveValue('Bélanger');
  await expect(tab).toHaveURL(`/crm/participants/edit/${participantId}/details`);
  await tab.close();

  await page.route('**/addParticipant', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(warning, 'Add participant').click();
  await expect(page.getByText('The server could not be reached')).toBeVisible();
  await button(page, 'Retry').click();
  await expect(page.getByText('Participant added')).toBeVisible();
  expect((await tenant.recruiter.get('~/participants')).data.totalElements).toBe(2);
});

for (const timezoneId of ['America/Halifax', 'Pacific/Auckland']) {
  test.describe(() => {
    test.use({ timezoneId });
    test(`a birth date survives editing in ${timezoneId}`, async ({ page, tenant }) => {
      const { participantId } = await addPerson(tenant.recruiter, { dob: '1990-01-01' });
      await signIn(page, tenant.recruiter, `/participants/edit/${participantId}`);
      await expect(field(page, 'Date of birth')).toHaveValue('1990-01-01');
      await fillForm(page, { 'Date of birth': '1989-12-31', City: 'Truro' });
      await button(page, 'Save').click();
      await expect(page.getByText('Participant updated')).toBeVisible();
      await page.getByRole('tab', { name: 'Activity' }).click();
      await expect(page.getByRole('list', { name: 'Activity' })).toContainText(/Date of birth: 1990-01-01.*1989-12-31/);
      expect((await tenant.recruiter.get(`~/participant/${participantId}`)).data.dob).toBe('1989-12-31');
    });
  });
}

test('two people editing one participant lose nothing', async ({ page, tenant }) => {
  const { participantId } = await addPerson(tenant.recruiter);
  const record = `~/participant/${participantId}`;
  await signIn(page, tenant.recruiter, `/participants/edit/${participantId}`);
  await fillForm(page, { City: 'Bedford', Physician: 'Dr Mine', Allergies: 'Latex' });
  await tenant.coordinator.patch(record, {
    version: 1,
    city: 'Dartmouth',
    physician: 'Dr Theirs',
    streetAddress: '1 Main St',
  });
  await button(page, 'Save').click();
  const conflict = page.getByRole('dialog', { name: 'Someone else edited this record' });
  await expect(button(conflict, 'Save')).toBeDisabled();
  await conflict.getByLabel('Theirs: Dartmouth').check();
  await conflict.getByLabel('Yours: Dr Mine').check();
  await expectAccessible(page);
  await button(conflict, 'Save').click();
  await expect(page.getByText('Participant updated')).toBeVisible();
  await expect(field(page, 'Street address')).toHaveValue('1 Main St');
  expect((await tenant.recruiter.get(record)).data).toMatchObject({
    city: 'Dartmouth',
    physician: 'Dr Mine',
    allergies: 'Latex',
    streetAddress: '1 Main St',
  });
});

test("typing is kept on the server, never in the browser, and does not overwrite a colleague's later edit", async ({
  page,
  tenant,
}) => {
  const { participantId } = await addPerson(tenant.recruiter);
  const draft = async () => (await tenant.recruiter.get(`~/draft?name=participant.${participantId}`)).data;
  await signIn(page, tenant.recruiter, `/participants/edit/${participantId}`);
  await fillForm(page, { City: 'Antigonish' });
  await expect.poll(draft).toMatchObject({ edits: { city: 'Antigonish' } });
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/Antigonish|Bélanger/);
  await tenant.coordinator.patch(`~/participant/${participantId}`, { version: 1, city: 'Sydney' });
  page.once('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await expect(page.getByText('We kept what you typed last time')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByLabel('Theirs: Sydney')).toBeVisible();
  await button(page, 'Back to the form').click();

  await page.getByRole('navigation').getByRole('link', { name: 'Participants' }).click();
  await button(page, 'Keep editing').click();
  await expect(field(page, 'City')).toHaveValue('Antigonish');
  await page.getByRole('navigation').getByRole('link', { name: 'Participants' }).click();
  await button(page, 'Discard').click();
  await expect(page).toHaveURL('/crm/participants');
  await expect.poll(draft).toBeNull();
});

test('a monitor reads a record and can change nothing', async ({ page, tenant }) => {
  const { participantId } = await addPerson(tenant.recruiter);
  await signIn(page, tenant.monitor, `/participants/${participantId}`);
  await expect(page.getByText('1234 567 890')).toBeVisible();
  await expect(page.getByText('Added to the database')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Edit' })).toHaveCount(0);
  await expectAccessible(page);
  await page.goto(`/crm/participants/edit/${participantId}`);
  await expect(field(page, 'First name')).toBeDisabled();
  await expect(page.getByRole('button', { name: /Save|Delete/ })).toHaveCount(0);
});
