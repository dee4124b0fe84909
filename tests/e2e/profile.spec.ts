import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { succeeded } from '../support/http.ts';
import { button, field, fillForm } from '../support/participant-form.ts';
import { signedForm } from '../support/profile.ts';
import { addStudy } from '../support/study.ts';
import { addPerson } from '../support/tenant.ts';

test('a recruiter works through a profile without leaving the list', { tag: '@full' }, async ({ page, tenant }) => {
  const { participantId } = await addPerson(tenant.recruiter);
  await succeeded(tenant.recruiter.post(`~/participant/${participantId}/contactAgreement`, signedForm()));
  await addPerson(tenant.recruiter, { firstName: 'Hidden', restrictedProfile: true });
  await signIn(page, tenant.recruiter, '/participants');
  const dialog = (name: string | RegExp) => page.getByRole('dialog', { name });
  const names = page.getByRole('table');

  await names.getByRole('link', { name: /restricted/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Reason');
  await button(page, 'Cancel').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await names.getByRole('link', { name: 'Marie Bélanger' }).click();
  const profile = dialog('Marie Bélanger');
  await expect(profile.getByText('May be contacted about any study.')).toBeVisible();
  await expectAccessible(page);
  await button(profile, 'Consent.pdf').click();
  await expect(dialog('Consent.pdf').locator('canvas')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(profile, 'Edit').click();
  await fillForm(profile, { City: 'Truro' });

  await profile.getByRole('tab', { name: 'Studies' }).click();
  await button(profile, 'Add study').click();
  await fillForm(dialog(/Assign/), { Study: 'AURORA' });
  await dialog(/Assign/)
    .getByRole('button', { name: 'Assign' })
    .click();
  await profile.getByRole('cell', { name: 'Lead' }).click();
  await expect(button(dialog(/AURORA/), 'Next')).toBeDisabled();
  await expect(dialog(/AURORA/)).toContainText('Recruiting');
  await page.keyboard.press('Escape');

  await profile.getByRole('tab', { name: 'Concomitant therapies' }).click();
  await button(profile, 'New therapy').click();
  const therapy = dialog(/^(New|Edit) therapy$/);
  const answer = async () => {
    for (const yes of await therapy.getByRole('radio', { name: 'Yes' }).all()) await yes.check();
  };
  await field(therapy, 'Therapy name').fill('metf');
  await page.getByRole('option', { name: 'METFORMIN HYDROCHLORIDE' }).click();
  await fillForm(therapy, { Dose: '0,5', Unit: 'g', 'Start date': '2019' });
  await therapy.getByLabel('Ongoing').check();
  await therapy.getByLabel('Add another').check();
  await button(therapy, 'Save').click();
  await expect(therapy.getByText('Say whether this is a baseline medication')).toBeVisible();
  await expectAccessible(page);
  await button(therapy, 'Change to 500 mg').click();
  await answer();
  await button(therapy, 'Save').click();
  await expect(field(therapy, 'Start date')).toHaveValue('');
  await therapy.getByLabel('Add another').uncheck();
  await fillForm(therapy, { 'Therapy name': 'Yoga' });
  await answer();
  await button(therapy, 'Save').click();
  await expect(therapy).toBeHidden();
  await profile.getByRole('cell', { name: /500 mg/ }).click();
  await fillForm(therapy, { Dose: '850' });
  await button(therapy, 'Next').click();
  await page.getByRole('button', { name: /^Discard/ }).click();
  await expect(field(therapy, 'Therapy name')).toHaveValue('Yoga');
  await button(therapy, 'Delete').click();
  await button(dialog('Delete this therapy?'), 'Delete').click();
  await expect(therapy).toBeHidden();
  await expect(profile.getByRole('row')).toHaveText([/Therapy name/, /METFORMIN.*500 mg.*2019Ongoing/]);

  await profile.getByRole('tab', { name: 'Details' }).click();
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();
  await button(profile, 'Save').click();
  await expect(page.getByText('Participant updated')).toBeVisible();
  await profile.getByRole('link', { name: 'Full record' }).click();
  await expect(profile).toBeHidden();
  await expect(page.getByRole('main')).toContainText('Truro');
  await expect(page.getByRole('main')).toContainText('Therapy deleted');
});

test(
  'on a phone, one person agrees through their code and another volunteers',
  { tag: '@full' },
  async ({ page, context, tenant }) => {
    const { participantId } = await addPerson(tenant.recruiter);
    await signIn(page, tenant.recruiter, `/participants/${participantId}`);
    await expect(page.getByText('Has not agreed to be contacted')).toBeVisible();
    await button(page, 'Ask for agreement').click();
    await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
    const phone = await context.newPage();
    await phone.setViewportSize({ width: 390, height: 800 });
    await phone.goto((await page.getByRole('link', { name: 'Open it on this device' }).getAttribute('href'))!);
    await expect(phone.getByText('Hello, Marie.')).toBeVisible();
    await button(phone, 'Send my agreement').click();
    await expect(phone.getByText('Tick the box to agree.')).toBeVisible();
    await phone.getByRole('checkbox').check();
    await button(phone, 'Send my agreement').click();
    await expect(phone.getByText('Your agreement has been received')).toBeVisible();
    expect(new URL(phone.url()).hash).toBe('');
    await button(page.getByRole('dialog'), 'Close').click();
    await expect(page.getByText('May be contacted about any study.')).toBeVisible();

    const study = await addStudy(tenant);
    await succeeded(study.send('publish'));
    await phone.goto(`/crm/public/study/${study.studyId}`);
    await phone.getByRole('link', { name: 'Volunteer' }).first().click();
    await fillForm(phone, { 'First name': 'Ines' });
    await button(phone, 'Ask the team to contact me').click();
    await expect(field(phone, 'Last name')).toBeFocused();
    await expect(phone.getByText('Enter an email address or a phone number')).toBeVisible();
    await expectAccessible(phone);
    await button(phone, 'Français').click();
    await fillForm(phone, { 'Nom de famille': 'Okafor', Téléphone: '902 555 0199' });
    await expect(phone.locator('[lang=fr-CA]')).toBeVisible();
    await phone.getByRole('checkbox').check();
    await button(phone, 'Demander à l’équipe de me contacter').click();
    await expect(phone.getByText('Merci')).toBeVisible();
    const [volunteer] = (await succeeded(tenant.recruiter.get('~/participants?search=Okafor'))).content;
    expect(
      await succeeded(tenant.recruiter.get(`~/participant/${volunteer.participantId}/contactAgreement`)),
    ).toMatchObject([{ statement: { language: 'fr_CA' } }]);
  },
);
