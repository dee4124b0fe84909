import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { succeeded } from '../support/http.ts';
import { button } from '../support/participant-form.ts';
import { statusOf, visitDialog, visitRow } from '../support/scheduler-tab.ts';
import { addPlan, day, enrol } from '../support/visits.ts';

// The site's clocks count, whatever the browser's say.
test.use({ timezoneId: 'Asia/Tokyo' });

test('a visit is booked on the calendar, dragged, found, subscribed to and cancelled @full', async ({
  page,
  tenant,
}) => {
  const { studyId, siteId } = tenant;
  await addPlan(tenant);
  const person = await enrol(tenant, '2027-03-01');
  await signIn(page, tenant.coordinator, `/study/${studyId}/site/${siteId}/study-scheduler`);
  await page.waitForURL(/\/crm\/study-scheduler\?/);
  await page.goto(`${page.url()}&date=2027-03-29`);
  const event = page.getByRole('button', { name: 'Marie Bélanger · Week 4' });
  const slot = (time: string) => page.getByRole('button', { name: `Time ${time}` });
  const dialog = visitDialog(page, 'Week 4');
  await expect(event).toContainText('To book');

  await slot('2027-03-30 10:00').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Marie Bélanger' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Week 4/ })
    .click();
  await dialog.getByLabel('Start').selectOption('10:15');
  await dialog.getByLabel('Visit type').selectOption('Telehealth');
  await expectAccessible(page);
  await button(dialog, 'Book').click();
  await expect(dialog).toBeHidden();
  expect(await person.visit('Week 4')).toMatchObject({
    start: '2027-03-30T10:15',
    end: '2027-03-30T11:15',
    contactMethod: 'TELEHEALTH',
    staffName: 'Test coordinator',
  });

  await event.dragTo(slot('2027-03-31 13:30'), {
    sourcePosition: { x: 20, y: 10 },
    targetPosition: { x: 20, y: 6 },
    force: true,
  });
  await button(dialog, 'Save the booking').click();
  await expect(dialog).toBeHidden();
  expect(await person.visit('Week 4')).toMatchObject({ start: '2027-03-31T13:30', end: '2027-03-31T14:30' });
  await expectAccessible(page);
  await page.getByText('Month', { exact: true }).click();
  await expect(page.getByRole('button', { name: 'Marie Bélanger · Baseline' })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Subscribe').click();
  await button(page, 'Create an address').click();
  await button(page, 'Create').click();
  const feed = await page.getByLabel('Your address').inputValue();
  expect(await (await fetch(feed)).text()).toContain('DTSTART:20270331T163000Z');
  await button(page, 'Revoke the address').click();
  await button(page, 'Revoke').click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  expect((await fetch(feed)).status).toBe(404);
  await page.keyboard.press('Escape');

  await page.getByRole('searchbox').fill('week 4');
  const found = page.getByRole('main').getByRole('listitem');
  await expect(found).toHaveText([/2027-03-31 13:30–14:30 · Telehealth/]);
  await button(found, 'Cancel the booking').click();
  await button(dialog, 'Cancel the booking').click();
  await expect(button(found, 'Book')).toBeVisible();
  await expectAccessible(page);
});

test("a card's baseline, randomisation and a wrong entry are corrected, and its schedule prints @full", async ({
  page,
  tenant,
}) => {
  const { studyId, siteId } = tenant;
  await addPlan(tenant);
  const person = await enrol(tenant);
  await signIn(
    page,
    tenant.coordinator,
    `/recruitment?${new URLSearchParams({ studyId, siteId, cardId: person.card.cardId })}`,
  );
  await page.getByRole('tab', { name: 'Scheduler' }).click();
  await expect(statusOf(page, 'Week 4')).toHaveText('Not scheduled');
  await expect(statusOf(page, 'Week 4')).toBeDisabled();
  async function fillIn(opener: string, title: string, values: Record<string, string>, action = 'Save') {
    const dialog = page.getByRole('dialog', { name: title });
    await button(page, opener).click();
    for (const [label, value] of Object.entries(values)) await dialog.getByRole('textbox', { name: label }).fill(value);
    await button(dialog, action).click();
    await expect(dialog).toBeHidden();
  }
  await fillIn('Set the baseline', 'Baseline date', { Date: '2027-03-01' });
  await expect(visitRow(page, 'Week 4')).toContainText('window 2027-03-26 to 2027-04-01');
  await fillIn('Correct the baseline', 'Baseline date', { Date: day(-28), Reason: 'Wrong year' });
  await fillIn('Record the randomization', 'Randomization', { 'Randomization number': '001017' });

  await succeeded(person.mark('Week 4', 'complete'));
  await expect(statusOf(page, 'Week 4')).toHaveText('Completed');
  const correction = 'Correct the entry for Week 4';
  await fillIn(correction, correction, { 'Actual visit date': day(-1) }, 'Correct the entry');
  await expect(visitRow(page, 'Week 4')).toContainText(`Took place on ${day(-1)}`);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Activity' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(
    /Date of Week 4 corrected.*Error in Entry.*Week 4 completed.*Randomization recorded.*001017.*Baseline set.*Wrong year/s,
  );
  await expect(page.getByRole('tabpanel')).not.toContainText('Record changed');
  await page.getByRole('tab', { name: 'Scheduler' }).click();
  await page.getByRole('link', { name: 'Printable schedule' }).click();
  await expect(page.getByRole('row', { name: /Week 8/ })).toContainText(`${day(25)} to ${day(31)}`);
});
