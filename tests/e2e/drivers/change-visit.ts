import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button } from '../../support/participant-form.ts';
import { chooseStatus, statusOf, visitDialog, visitRow } from '../../support/scheduler-tab.ts';
import { addPlan, day, enrol } from '../../support/visits.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

/** A path that meets a double booking books the visit. Every other completes it. */
export const changeVisit: DriverFactory = ({ page, tenant, ahead, open }) => {
  const dialog = visitDialog(page, 'Week 4');
  const reason = dialog.getByLabel('Reason for the deviation');
  const saving = new Gate(page, '**/encounter/*/{status,booking}');
  const meets = (phrase: string) => ahead().some(({ sample }) => sample?.includes(phrase));
  let person: Awaited<ReturnType<typeof enrol>>;
  let isBooking = false;

  return {
    starts: {
      "a visit's dialog is open": async () => {
        const { recruiter, studyId, siteId } = tenant;
        await addPlan(tenant);
        person = await enrol(tenant, day(meets('outside the window') ? -40 : -28));
        isBooking = meets('time taken');
        if (isBooking) await succeeded((await enrol(tenant)).book('Baseline', day(), { staffId: recruiter.userId }));
        await saving.shut();
        await tenant.sql('update users set role_id = $1 where id = $2', tenant.roleIds.Coordinator, recruiter.userId);
        await open(`/recruitment?${new URLSearchParams({ studyId, siteId, cardId: person.card.cardId })}`);
        await page.getByRole('tab', { name: 'Scheduler' }).click();
        await (isBooking
          ? button(visitRow(page, 'Week 4'), 'Book').click()
          : chooseStatus(page, 'Week 4', 'Completed'));
      },
    },
    events: {
      confirm: () => button(dialog, isBooking ? 'Book' : 'Change the status').click(),
      cancel: () => button(dialog, 'Cancel').click(),
      back: () => button(dialog, 'Go back').click(),
      giveReason: () => reason.fill('Snow storm').then(() => button(dialog, 'Record the deviation').click()),
      bookAnyway: () => button(dialog, 'Book anyway').click(),
    },
    refusals: {
      giveReason: () => reason.fill(' ').then(() => expect(button(dialog, 'Record the deviation')).toBeDisabled()),
    },
    calls: {
      save: {
        succeeds: () => saving.pass(),
        'finds the date outside the window': () => saving.pass(),
        'finds the time taken': () => saving.pass(),
        'gets no answer': () => saving.drop(),
      },
    },
    states: {
      confirming: async (step) => {
        if (!isBooking) await expect(dialog).toContainText('Change the status from Scheduled to Completed?');
        await expect(dialog.getByRole('textbox').first()).toBeEditable();
        await expect(alert(page, UNREACHABLE)).toBeVisible({ visible: step?.sample === 'gets no answer' });
        saving.expectUnused();
      },
      saving: async () => {
        await saving.expectWaiting();
        await expect(button(dialog, 'Cancel')).toBeDisabled();
      },
      outsideWindow: () =>
        expect(alert(page, `${day()} is outside the window, ${day(-15)} to ${day(-9)}`)).toBeVisible(),
      doubleBooked: () => expect(alert(page, 'Test recruiter is already booked at that time')).toBeVisible(),
      closed: async (step) => {
        const isSaved = step?.sample === 'succeeds';
        await expect(dialog).toBeHidden();
        await expect(statusOf(page, 'Week 4')).toHaveText(isSaved ? 'Completed' : 'Scheduled');
        await expect(statusOf(page, 'Week 4')).toBeEnabled({ enabled: !isSaved });
        expect(await person.visit('Week 4')).toMatchObject({ actualDate: isSaved ? day() : null, start: null });
      },
    },
  };
};
