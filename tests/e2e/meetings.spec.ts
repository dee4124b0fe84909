import { chromium } from '@playwright/test';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { succeeded } from '../support/http.ts';
import { withMeeting } from '../support/meetings.ts';
import { PHONE, press } from '../support/portal.ts';
import { dropSocket, expectFramesFrom, openAsParticipant, watchCalls } from '../support/video.ts';
import { day } from '../support/visits.ts';

test(
  'a call outlasts the idle time and a lost connection, and shows who is muted',
  { tag: '@full' },
  async ({ page, context, tenant }) => {
    const { token, roomId, address } = await withMeeting(tenant);
    await watchCalls(context);
    await signIn(page, tenant.coordinator, address);
    await press(page, 'Join');
    const phone = await context.newPage();
    await phone.setViewportSize(PHONE);
    await phone.addInitScript(() => {
      (window as any).beforeDevices = ({ video }: any) => {
        if (video) throw new DOMException('Permission denied', 'NotAllowedError');
      };
    });
    await openAsParticipant(phone, token, `/meeting/${roomId}`);
    await expect(phone.getByText('you will be heard but not seen')).toBeVisible();
    await press(phone, 'Join');
    await expectFramesFrom(phone, tenant.coordinator.fullName);
    await press(phone, 'Mute');
    const participant = page.getByRole('figure', { name: 'Amélie Tremblay' });
    await expect(participant).toHaveText('Camera offAmélie Tremblay · muted');
    expect(await phone.evaluate(() => (window as any).opened.tracks.map((one: any) => one.enabled))).toEqual([false]);

    await dropSocket(phone);
    await expect(page.getByText('Amélie Tremblay joined')).toHaveCount(2);
    await expectFramesFrom(phone, tenant.coordinator.fullName);
    await expect(participant).toContainText('muted');

    await page.evaluate(() => localStorage.setItem('trialhead.lastActiveAt', String(Date.now() - 20 * 60_000)));
    // Without the flag, the next measurement would sign out.
    await expect
      .poll(() => page.evaluate(() => Date.now() - Number(localStorage.getItem('trialhead.lastActiveAt'))))
      .toBeLessThan(60_000);
    await press(phone, 'Leave');
    await expect(page.getByText('Waiting for Amélie Tremblay')).toBeVisible();
    await expectAccessible(page);
    await press(page, 'Leave');
    await expect(page.getByText('You have left the meeting')).toBeVisible();
  },
);

test(
  'a browser that denies the camera says what to do, and staff are told',
  { tag: '@full' },
  async ({ tenant, baseURL, launchOptions }) => {
    const { token, roomId, room } = await withMeeting(tenant);
    const args = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream=deny'];
    const browser = await chromium.launch({ ...launchOptions, args });
    try {
      const phone = await browser.newPage({ baseURL });
      await openAsParticipant(phone, token, `/meeting/${roomId}`);
      await expect(phone.getByRole('alert')).toContainText(
        'The browser is blocking your camera or microphone. Allow them',
      );
      await expect
        .poll(async () => (await succeeded(tenant.coordinator.get(room))).log)
        .toMatchObject([{ kind: 'failed', cause: 'DevicesDenied', staffName: null }]);
    } finally {
      await browser.close();
    }
  },
);

test(
  'a participant asks for another time and for a visit, and reads both answers',
  { tag: '@full' },
  async ({ page, context, tenant }) => {
    const { token } = await withMeeting(tenant);
    const phone = await context.newPage();
    await phone.setViewportSize(PHONE);
    await openAsParticipant(phone, token, '/visits');
    await phone.getByRole('link', { name: 'Ask for another time' }).click();
    await phone.getByLabel('Day that suits you').fill(day(4));
    await phone.getByLabel('Time of day').selectOption('Afternoon');
    await phone.getByLabel('Note for the study team').fill('I work <b>mornings</b>');
    await phone.route('**/visit-requests', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(phone, 'Send request');
    await expect(phone.getByRole('alert')).toContainText('Nothing you entered is lost');
    await phone.reload();
    await press(phone, 'Send request');
    await phone.getByRole('link', { name: 'Ask for a visit' }).click();
    await phone.getByLabel('Day that suits you').fill(day(9));
    await expectAccessible(phone);
    await press(phone, 'Send request');
    await expect(phone.getByText('The study team will answer here')).toHaveCount(2);

    await signIn(page, tenant.coordinator, '/notifications');
    await expect(page.getByText(/requested visit/i).first()).toBeVisible();
    await page.getByRole('link', { name: 'Amélie Tremblay' }).first().click();
    const requests = page.getByRole('region', { name: /visit request/ });
    await expect(requests).toContainText('I work <b>mornings</b>');
    await expectAccessible(page);
    await requests.getByRole('button', { name: 'Book' }).first().click();
    await press(page, 'Save the booking');
    await expect(requests).toContainText('1 visit request');
    await requests.getByRole('button', { name: 'Decline' }).click();
    await page.getByLabel('Reply').fill('The clinic is closed that day.');
    await page.getByRole('dialog', { name: 'Decline the request' }).getByRole('button', { name: 'Decline' }).click();
    await expect(requests).toBeHidden();

    await phone.reload();
    await expect(phone.getByText(/Booked for .* at 1:00/)).toBeVisible();
    await expect(phone.getByText('The clinic is closed that day.')).toBeVisible();
    // Whatever happens to lie under the tabs would count as too small to touch.
    await phone.setViewportSize({ ...PHONE, height: 1600 });
    await expectAccessible(phone);
  },
);
