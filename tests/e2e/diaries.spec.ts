import { expect, expectAccessible, signIn, test, testServer } from '../support/browser.ts';
import { keepingDiary, remind, remindFrom, SLEEP } from '../support/diaries.ts';
import { enableDigital } from '../support/digital.ts';
import { addApprovedForm } from '../support/forms.ts';
import { nextMailTo } from '../support/mail.ts';
import { button } from '../support/participant-form.ts';
import { Gate } from './drivers/gate.ts';

test('a diary outlasts a reload and a lost reply, and is one entry for staff @full', async ({ page, tenant }) => {
  const { token, email } = await keepingDiary(tenant);
  await nextMailTo(testServer(), email);
  await remindFrom(tenant, '00:00');
  await remind(testServer(), tenant);
  const { pathname } = new URL((await nextMailTo(testServer(), email)).link);
  await page.addInitScript((kept) => sessionStorage.setItem('trialhead.portal.token', kept), token);
  await page.goto(pathname);
  await page.getByRole('link', { name: /Sleep diary/ }).click();
  await button(page, 'Send my answers').click();
  const hours = page.getByRole('textbox', { name: 'Hours slept' });
  await expect(hours).toBeFocused();
  await hours.fill('6,5');
  await page.reload();
  await expect(hours).toHaveValue('6.5');
  await expectAccessible(page);

  const sending = new Gate(page, '**/api/p/forms/*', 'PUT');
  await sending.shut();
  await button(page, 'Send my answers').click();
  await sending.loseAnswer();
  await expect(page.getByRole('alert').filter({ hasText: 'Nothing you entered is lost' })).toBeVisible();
  await sending.open();
  await button(page, 'Send my answers').click();
  await expect(page.getByText('Your study team has your answers.')).toBeVisible();
  expect(await tenant.sql('select value from form_answers where org_id = current_org()')).toEqual([{ value: 6.5 }]);

  await signIn(page, tenant.coordinator, '/visit-schedule');
  await page.getByRole('link', { name: 'Diary compliance' }).click();
  await expect(page.getByRole('row', { name: /Sleep diary/ })).toContainText('100%');
  await expectAccessible(page);
  await page.getByRole('link', { name: /In time/ }).click();
  await expect(hours).toHaveValue('6.5');
});

test('an administrator adds a diary, stops it and sets the reminders @full', async ({ page, tenant }) => {
  await enableDigital(tenant);
  await addApprovedForm(tenant, { name: 'Sleep diary', formType: 'EPRO', json: SLEEP });
  await signIn(page, tenant.admin, `/admin/studies/edit/${tenant.studyId}/digital?section=diary`);
  await button(page, 'Add a diary').click();
  const dialog = page.getByRole('dialog', { name: 'Add a diary' });
  await dialog.getByLabel('Repeats').selectOption('Weekly');
  await dialog.getByLabel('Number of entries').fill('12');
  await dialog.getByLabel('Number of entries').press('Enter');
  await expect(page.getByText('Weekly · From enrolment · For 12 weeks')).toBeVisible();
  await button(page, 'Stop Sleep diary').click();
  await button(page.getByRole('dialog', { name: 'Stop Sleep diary?' }), 'Stop').click();
  await expect(page.getByText('Stopped', { exact: true })).toBeVisible();

  await page.goto(page.url().replace('section=diary', 'section=notifications'));
  await page.getByLabel('Time of day').selectOption('18:30');
  await page.getByLabel('Days before a visit').fill('3');
  await page.getByLabel('Days before a visit').press('Enter');
  await expect
    .poll(() => tenant.sql('select send_at, days_before_visit from reminder_settings where org_id = current_org()'))
    .toEqual([{ sendAt: '18:30', daysBeforeVisit: 3 }]);
  await expectAccessible(page);
});
