import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { addApprovedForm } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { assignTo } from '../support/submissions.ts';
import { addPlan, day, enrol, planned } from '../support/visits.ts';

test('a coordinator sees, books and calls from the day’s lists, which follow colleagues @full', async ({
  page,
  tenant,
}) => {
  await addPlan(tenant, [planned('Week 4', 28, 3)]);
  const expected = await enrol(tenant, day(-28), { firstName: 'Ada' });
  await succeeded(expected.book('Week 4', day()));
  await enrol(tenant, day(-26), { firstName: 'Bea' });
  const { submissionId } = await assignTo(tenant, expected.card, await addApprovedForm(tenant), { dueOn: day(-1) });
  await signIn(page, tenant.coordinator, '/daily-activities');
  const list = (name: string) => page.getByRole('region', { name });
  const dialog = page.getByRole('dialog');
  await expect(list('Today’s visits')).toContainText('Ada BélangerWeek 4 · 09:00–10:00');
  await expect(list('Windows closing')).toContainText(`Bea BélangerWeek 4 · Window closes ${day(5)} · Not booked`);
  await boardOf(tenant, tenant.siteId, tenant.recruiter).addCard({ firstName: 'Cleo' });
  await expect(list('New referrals')).toContainText('Cleo Bélanger');
  await expectAccessible(page);

  await list('Today’s visits')
    .getByRole('button', { name: /Scheduled/ })
    .click();
  await page.getByRole('menuitem', { name: 'Completed' }).click();
  await dialog.locator('[type=submit]').click();
  await expect(list('Today’s visits')).toContainText('Nobody is expected');

  await page.getByRole('button', { name: 'Book Bea Bélanger' }).click();
  await dialog.locator('[type=submit]').click();
  await expect(list('Windows closing')).toContainText(`Booked ${day(2)}`);

  await page.getByRole('button', { name: 'Call Cleo Bélanger' }).click();
  await expect(dialog).toContainText('(902) 555-0142');
  await dialog.getByRole('button', { name: 'No answer' }).click();
  await expect(list('New referrals')).toContainText('Everyone has been contacted');

  await list('Overdue forms')
    .getByRole('link', { name: /^Open form/ })
    .click();
  await expect(page).toHaveURL(`/crm/data-entry/${submissionId}`);
});
