import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { addApprovedForm } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { button, field, fillForm } from '../support/participant-form.ts';
import { addPlan, day, enrol } from '../support/visits.ts';

test('visits are planned, given forms, and edited beside a colleague @full', async ({ page, tenant }) => {
  const { admin, studyId } = tenant;
  const plan = () => succeeded(admin.get(`~/study/${studyId}/visits`));
  for (const name of ['Diary', 'Vitals']) await addApprovedForm(tenant, { name });
  await signIn(page, admin, `/admin/studies/edit/${studyId}/visits`);
  const dialog = page.getByRole('dialog').first();
  const visit = (name: string) => dialog.getByRole('group', { name, exact: true });

  await button(page, 'Add visits').click();
  await expect(dialog).toContainText('Tour: 1 of 3');
  await field(dialog, 'Name').fill('Day 0');
  for (const name of ['Week 4', 'Call']) {
    await button(dialog, 'Add another visit').click();
    await page.keyboard.type(name);
  }
  await button(dialog, 'Next').click();
  await fillForm(visit('Week 4'), { 'Target day': '28', 'Days early': '3', 'Days late': '3', 'Counts from': 'Call' });
  await fillForm(visit('Call'), { 'Target day': '2', 'Last day': '1', 'Counts from': 'Week 4' });
  await button(dialog, 'Next').click();
  await expect(visit('Week 4')).toContainText('in a circle: Week 4 → Call → Week 4');
  await expect(visit('Call')).toContainText('The last day of “Call” is before its first');
  await expectAccessible(page);
  await fillForm(visit('Week 4'), { 'Counts from': 'The baseline date' });
  await fillForm(visit('Call'), { 'Last day': '4' });
  await button(dialog, 'Next').click();
  await button(dialog, 'Save the visits').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('table', { name: 'Visits' }).getByRole('row')).toContainText([
    'Visit',
    'Baseline',
    '25 to 31',
    '30 to 32',
  ]);

  await button(page, 'Assign Diary to Week 4').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await button(page, 'Order the forms of Week 4').click();
  await button(dialog, 'Move Diary down').click();
  await expect(dialog.getByRole('listitem')).toHaveText(['1. Vitals', '2. Diary']);
  await expect(button(dialog, 'Move Diary down')).toBeFocused();
  await page.keyboard.press('Escape');
  await button(page, 'Diary at Week 4: 2. One-time').click();
  await dialog.getByLabel('Recurring').check();
  await fillForm(dialog, { Every: '2', 'Times in all': '6' });
  await button(dialog, 'Save').click();
  await button(page, 'Vitals at Week 4: 1. One-time').click();
  await button(dialog, 'Remove from the visit').click();
  await expect(button(page, 'Diary at Week 4: 1. Every 2 weeks × 6')).toBeVisible();
  await expectAccessible(page);

  const colleagueSets = async (changes: object) => {
    const { visitId, version } = (await plan())[1];
    await succeeded(admin.patch(`~/study/${studyId}/visit/${visitId}`, { version, ...changes }));
  };
  await button(page, 'Edit Week 4').click();
  await fillForm(dialog, { 'Days late': '5', Information: 'Fasting' });
  await colleagueSets({ windowAfter: 7, windowBefore: 1 });
  await button(dialog, 'Save').click();
  const conflict = page.getByRole('dialog', { name: 'Someone else edited this record' });
  await conflict.getByLabel('Theirs: 7').check();
  await colleagueSets({ tags: ['Lab'] });
  await button(conflict, 'Save').click();
  await expect(dialog).toBeHidden();
  expect((await plan())[1]).toMatchObject({ windowBefore: 1, windowAfter: 7, info: 'Fasting', tags: ['Lab'] });

  const act = async (name: string, action: string) => {
    await button(page, `Actions for ${name}`).click();
    await page.getByRole('menuitem', { name: action }).click();
    await button(dialog, action).click();
  };
  await act('Week 4', 'Mark as baseline');
  await expect(page.getByRole('row', { name: /^Day 0/ })).toContainText('-28');
  await succeeded((await enrol(tenant, day())).book('Call', day(2)));
  await act('Call', 'Delete');
  await expect(page.getByText("Sorry, you can't delete this visit")).toBeVisible();
});

test('groups are added, renamed and deleted, and a name is used once @full', async ({ page, tenant }) => {
  await succeeded(tenant.admin.post(`~/study/${tenant.studyId}/group`, { name: 'Arm A' }));
  await signIn(page, tenant.admin, `/admin/studies/edit/${tenant.studyId}/groups`);
  const dialog = page.getByRole('dialog');
  const save = async (name: string) => {
    await field(dialog, 'Name').fill(name);
    await button(dialog, 'Save').click();
  };
  await button(page, 'Add a group').click();
  await save('arm a');
  await expect(dialog).toContainText('This group name already exists');
  await save('Arm B');
  await button(page, 'Rename Arm B').click();
  await save('Placebo');
  await button(page, 'Delete Arm A').click();
  await button(dialog, 'Delete').click();
  await expect(page.getByRole('list', { name: 'Groups' }).getByRole('listitem')).toHaveText(['Placebo']);
  await expectAccessible(page);
});

test('the visit schedule follows colleagues, filters, groups people and records a visit @full', async ({
  page,
  tenant,
}) => {
  const { admin, coordinator, studyId, siteId } = tenant;
  await addPlan(tenant);
  await succeeded(admin.post(`~/study/${studyId}/group`, { name: 'Cohort 1' }));
  await enrol(tenant, day(-28));
  const omar = await enrol(tenant, day(-40), { firstName: 'Omar', lastName: 'Haddad', email: 'omar@example.org' });
  await signIn(page, coordinator, `/study/${studyId}/visit-schedule?siteId=${siteId}`);
  const row = (name: string) => page.getByRole('row', { name: new RegExp(name) });
  await expect(button(page, `Omar Haddad, Week 4, Overdue, ${day(-12)}`)).toBeVisible();
  await expectAccessible(page);
  await succeeded(omar.end('withdraw'));
  await expect(row('Omar')).toContainText('Withdrew');

  await page.getByLabel('Select Omar Haddad').check();
  await page.getByLabel('Choose a group').selectOption('Cohort 1');
  await button(page, 'Add to the group').click();
  await expect(row('Omar')).toContainText('Cohort 1');
  await page.getByLabel('Visit status').selectOption('Window closing');
  await expect(row('Omar')).toBeHidden();
  await button(page, 'Clear').click();
  await page.getByRole('searchbox', { name: 'Name or screening number' }).fill('haddad');
  await expect(page.getByRole('row')).toHaveText([/Participant/, /Omar/]);
  expect(page.url()).not.toContain('haddad');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
  expect(file.suggestedFilename()).toMatch(/^visit-schedule-.*\.csv$/);
  await button(page, 'Clear').click();

  await page.getByRole('button', { name: /Week 4, Window closing/ }).click();
  await button(page, 'Week 4: Scheduled').click();
  await page.getByRole('menuitem', { name: 'Completed' }).click();
  await button(page, 'Change the status').click();
  await expect(page.getByText(`Took place on ${day()}`)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /Week 4, Completed/ })).toBeFocused();
  await row('Omar').getByRole('link').click();
  await expect(page).toHaveURL(new RegExp(`${omar.card.participantId}/schedule$`));
});

test('the deviation log marks a withdrawn entry, and prints without its controls @full', async ({ page, tenant }) => {
  await addPlan(tenant);
  const person = await enrol(tenant, day(-28));
  await succeeded(person.book('Week 4', day(5), { deviationReason: 'Snowstorm' }));
  await signIn(page, tenant.monitor, '/visit-schedule');
  await page.getByRole('link', { name: 'Protocol deviations' }).click();
  const entry = page.getByRole('row', { name: /Snowstorm/ });
  await expect(entry).toContainText(`Week 4${day(-3)} to ${day(3)}${day(5)}Booked2 days late`);
  await expect(entry).toContainText(tenant.coordinator.fullName);
  await succeeded(person.book('Week 4', day(1)));
  await expect(entry).toContainText('Deviation withdrawn');
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(button(page, 'Print')).toBeHidden();
  await expect(page.getByText('T-1 AURORA · Halifax')).toBeVisible();
});
