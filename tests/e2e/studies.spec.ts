import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { button } from '../support/participant-form.ts';
import { addStudy } from '../support/study.ts';

const RECORD = {
  protocolSection: {
    identificationModule: { nctId: 'NCT99000077', briefTitle: 'Drops for colic', acronym: 'CALM' },
    statusModule: {
      overallStatus: 'ENROLLING_BY_INVITATION',
      startDateStruct: { date: '2026-01' },
      completionDateStruct: { date: '2027-01' },
    },
    sponsorCollaboratorsModule: { leadSponsor: { name: 'Fundy Therapeutics' } },
    descriptionModule: { briefSummary: 'Drops against crying.', detailedDescription: 'A randomized trial.' },
    conditionsModule: { conditions: ['Colic'] },
    designModule: { studyType: 'INTERVENTIONAL', phases: ['PHASE2'], enrollmentInfo: { count: 20 } },
    eligibilityModule: {
      eligibilityCriteria: 'Inclusion Criteria:\n\n* Born at term\n\nExclusion Criteria:\n\n* Fever',
      maximumAge: '6 Months',
    },
  },
};

test(
  'an administrator takes a study from a registry record to staff, publishing and closing',
  { tag: '@full' },
  async ({ page, tenant }) => {
    const field = (name: string) => page.getByRole('textbox', { name: new RegExp(`^${name}`) });
    const tab = (name: string) => page.getByRole('tab', { name });
    const dialog = page.getByRole('dialog');
    await signIn(page, tenant.admin, '/admin/studies');
    await page.getByRole('link', { name: 'New study' }).click();
    await field('Name').fill('HUSH');
    await page.locator('input[type=file]').setInputFiles({
      name: 'record.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(RECORD)),
    });
    await expect(page.getByText('What you typed was kept in: Name.')).toBeVisible();
    await expect(page.getByText(/Source: ClinicalTrials.gov.*Enrolling by invitation/)).toBeVisible();
    await expect(field('Principal investigator')).toHaveAccessibleDescription('Needed to publish');
    await expectAccessible(page);
    await tab('Contact').click();
    await field('Contact email').fill('hush@');
    await tab('Eligibility').click();
    await field('Minimum age').pressSequentially('0.25');
    await expect(field('Inclusion criterion 1')).toHaveValue('Born at term');
    await button(page, 'Save as draft').click();
    await expect(field('Contact email')).toBeFocused();
    await expect(page.getByText('Study contact email format is invalid')).toBeVisible();
    await field('Contact email').fill('hush@example.org');
    await field('Contact phone').fill('902 555 0100');
    await button(page, 'Save as draft').click();

    await expect(button(page, 'Publish')).toBeDisabled();
    await button(page, 'Principal investigator').click();
    await field('Principal investigator').fill('Dr. Roy');
    await button(page, 'Number of visits').click();
    await field('Number of visits').fill('3');
    await field('Schedule of assessments').fill('Monthly.');
    await button(page, 'Save').click();
    await button(page, 'A site').click();
    await page.getByRole('combobox', { name: 'Sites to add' }).click();
    await page.getByRole('option', { name: 'Halifax' }).click();
    await button(page, 'Add to the study').click();
    await button(page, 'Publish').click();
    await expect(dialog).toContainText('Enrolling by invitation');
    await dialog.getByRole('button', { name: 'Publish' }).click();
    await expect(page.getByRole('link', { name: 'Open the board' })).toBeVisible();

    await tab('Staff').click();
    await button(page, 'Add staff').click();
    for (const name of ['recruiter', 'monitor']) {
      await dialog.getByRole('combobox', { name: 'People' }).fill(name);
      await page.getByRole('option', { name: `Test ${name}` }).click();
    }
    await dialog.getByRole('heading').click();
    await dialog.getByRole('combobox', { name: 'Role' }).selectOption('Coordinator');
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('cell', { name: 'Coordinator: Halifax' })).toHaveCount(2);

    await button(page, 'QR code').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      dialog.getByRole('link', { name: 'Download' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('NCT99000077.png');
    await page.keyboard.press('Escape');

    await tab('Sites').click();
    await button(page, 'Close recruitment').click();
    await expect(dialog).toContainText('This is the last open site');
    await dialog.getByRole('button', { name: 'Close recruitment' }).click();
    await expect(button(page, 'Reopen recruitment')).toBeVisible();
    await page.getByRole('link', { name: 'Preview' }).click();
    await expect(page.getByText('3 months to 6 months')).toBeVisible();
    await expect(page.getByText('January 2026')).toBeVisible();
    await page.getByRole('link', { name: 'Back to PRM' }).click();
    await expect(page.getByRole('row', { name: /HUSH/ })).toContainText(/Closed for recruitment.*Phase 2.*0 of 20/);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'HUSH' }).click();
    await expect(page.getByText('This site has closed recruitment for this study')).toBeVisible();
    await expect(button(page, 'Add participant')).toHaveCount(0);
  },
);

test('a visitor on a phone finds a study and reads its five sections', { tag: '@full' }, async ({ page, tenant }) => {
  await (await addStudy(tenant, { inclusionCriteria: ['<b>Adults</b>'] })).send('publish');
  const { customUrl } = (await tenant.admin.get('~')).data;
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`/crm/public/${customUrl}/studies`);
  await page.getByRole('searchbox').fill('asthma');
  await expect(page.getByText('No study matches')).toBeVisible();
  await page.getByRole('searchbox').fill('migraine');
  await page.getByRole('link', { name: 'HARBOUR' }).click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Overview',
    'Schedule of visits',
    'Locations',
    'Inclusion and exclusion criteria',
    'Contact',
  ]);
  await expect(page.getByRole('listitem')).toHaveText('<b>Adults</b>');
  await expect(page.getByRole('link', { name: 'ext. 12' })).toHaveAttribute('href', 'tel:9025550100');
  await expectAccessible(page);
});

test('two people edit one study, and nothing typed is lost or misfiled', { tag: '@full' }, async ({ page, tenant }) => {
  const study = await addStudy(tenant, {
    description: 'Participants are randomized to a tablet or a placebo. '.repeat(3),
  });
  await study.send('publish');
  const dialog = page.getByRole('dialog');
  await signIn(page, tenant.admin, `/admin/studies/edit/${study.studyId}`);
  await page.getByRole('combobox', { name: 'Phase' }).selectOption('Phase 2/3');
  await study.edit({ phase: 'EARLY_PHASE1' });
  await button(page, 'Save').click();
  await expect(dialog).toContainText('Early phase 1');
  await expect(dialog).toContainText('Phase 2/3');
  await page.keyboard.press('Escape');
  await page.getByRole('combobox', { name: 'Phase' }).selectOption('');

  for (const step of ['Cancel the study', 'Put on hold']) {
    await button(page, 'Change status').click();
    await page.getByRole('menuitem', { name: step }).click();
    await expect(dialog.getByLabel('Reason')).toHaveValue('');
    await dialog.getByLabel('Reason').fill('The sponsor withdrew');
    await button(dialog, 'Go back').click();
  }

  await page.getByRole('tab', { name: 'Description' }).click();
  const panel = page.getByRole('region', { name: 'Plain-language description' });
  await button(panel, 'Generate').click();
  await panel.getByRole('textbox').fill('My own words.');
  await button(panel, 'Regenerate').click();
  await button(panel, 'Bring back my edits').click();
  await study.edit({ plainLanguageDescription: 'Their words.' });
  await button(panel, 'Save text').click();
  await expect(panel).toContainText('Their words.');
  await expect(panel.getByRole('textbox')).toHaveValue('My own words.');
  expect((await study.read()).plainLanguageDescription).toBe('Their words.');

  await page.goto('/crm/admin/studies/new');
  await page.getByRole('textbox', { name: 'Study ID' }).fill('NCT99000042');
  await expect(page.getByRole('alert').getByRole('link', { name: 'HARBOUR' })).toBeVisible();
});
