import { boardOf } from '../support/board.ts';
import { expect, signIn, test } from '../support/browser.ts';
import { onConductBoard } from '../support/conduct-board.ts';
import { button } from '../support/participant-form.ts';
import { recordVisit, visitRow } from '../support/scheduler-tab.ts';
import { addPlan, day } from '../support/visits.ts';

const NAME = 'Marie Bélanger';

test('one person goes from enrolment through three visits, while a colleague watches cards and counts @full', async ({
  page,
  tenant,
  browser,
}) => {
  await addPlan(tenant);
  await boardOf(tenant).addCard({}, 'screen');
  const colleague = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await signIn(colleague, tenant.admin, `/study-conduct?studyId=${tenant.studyId}&siteId=${tenant.siteId}`);
  await expect(colleague.getByText('Live', { exact: true })).toBeVisible();
  const [board, watched] = [onConductBoard(page), onConductBoard(colleague)];
  async function expectSeen(column: string, unread: number, text: string) {
    await expect(watched.cardIn(column, NAME)).toContainText(text);
    await expect(watched.column(column)).toContainText(new RegExp(`^${column}\\s*1`));
    await expect(colleague.getByRole('link', { name: /^Notifications/ })).toHaveAccessibleName(
      `Notifications ${unread} unread`,
    );
  }
  async function onScheduler(work: () => Promise<void>) {
    await board.card(NAME).getByText(NAME).click();
    await page.getByRole('tab', { name: 'Scheduler' }).click();
    await work();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  await signIn(page, tenant.coordinator, '/recruitment');
  await board.choose(NAME, 'Enrolled');
  await button(page, 'Enrol').click();
  await expectSeen('Enrolled', 2, 'Not scheduled');

  await board.open();
  await board.move(NAME, 'Baseline');
  await onScheduler(async () => {
    await button(page, 'Set the baseline').click();
    await page.getByRole('dialog', { name: 'Baseline date' }).getByRole('textbox').fill(day(-61));
    await page.keyboard.press('Enter');
    await expect(visitRow(page, 'Week 8')).toContainText(`window ${day(-8)} to ${day(-2)}`);
    await recordVisit(page, 'Baseline', 'Completed', day(-61));
  });
  await expectSeen('Baseline', 3, 'Completed');

  await board.move(NAME, 'Week 4');
  await board.choose(NAME, 'Week 8');
  await expect(page.getByText("Can't move card to column because of its status")).toBeVisible();
  await onScheduler(() => recordVisit(page, 'Week 4', 'Missed'));
  await expectSeen('Week 4', 4, 'Missed');

  await board.move(NAME, 'Week 8');
  await onScheduler(async () => {
    await recordVisit(page, 'Week 8', 'Completed', day(), 'The ferry was cancelled');
    await expect(visitRow(page, 'Week 8')).toContainText('2 days late');
  });
  await expectSeen('Week 8', 5, 'Completed');
  await board.end(NAME, 'Completed');
  await expectSeen('Completed', 5, 'No visits scheduled');

  await colleague.getByRole('link', { name: 'Visit schedule' }).click();
  await colleague.getByRole('link', { name: /deviation/i }).click();
  await expect(colleague.getByRole('row').filter({ hasText: 'HFX-001' })).toHaveText([
    /Week 8.*The ferry was cancelled/,
  ]);
  await colleague.close();
});
