import type { Page } from '@playwright/test';
import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { takeSeat, withMeeting } from '../../support/meetings.ts';
import { button } from '../../support/participant-form.ts';
import { dropSocket, expectDevicesOff, openAsParticipant, watchCalls } from '../../support/video.ts';
import { alert, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

const CAUSES: Record<string, string> = {
  'is denied': 'The browser is blocking your camera or microphone',
  'gets no answer': 'The meeting could not be reached',
  'finds the visit cancelled': 'This visit has no open video meeting',
  'by joining in another window': 'You joined this meeting in another window',
};

export const meeting: DriverFactory = ({ page, tenant, open }) => {
  const tokens = new Gate(page, /\/room\/.*\/token/);
  let person: Awaited<ReturnType<typeof withMeeting>>;
  let phone: Page | undefined;
  const says = (text: string) => expect(page.locator('main output')).toContainText(text);
  const answerBrowser = (isAllowed: boolean) =>
    page.evaluate((allowed) => (window as any).answerDevices(allowed), isAllowed);
  const participantLeaves = async () => {
    await phone?.close();
    phone = undefined;
  };
  const onCall = () => page.evaluate(() => localStorage.getItem('trialhead.inMeetingUntil'));

  return {
    starts: {
      "a telehealth visit's meeting is opened": async () => {
        person = await withMeeting(tenant);
        await watchCalls(page.context());
        // Stands in for the browser's question, which a headless one never asks.
        await page.addInitScript(() => {
          const own = window as any;
          let answer: Promise<boolean>;
          own.beforeDevices = async ({ video }: any) => {
            if (video) answer = new Promise((resolve) => (own.answerDevices = resolve));
            if (!(await answer)) throw new DOMException('Permission denied', 'NotAllowedError');
          };
        });
        await tokens.shut();
        await open(person.address);
      },
    },
    events: {
      check: () => page.getByRole('button', { name: /Try again|Join again/ }).click(),
      join: () => button(page, 'Join').click(),
      leave: async () => {
        await button(page, 'Leave').click();
        tokens.forget();
        await participantLeaves();
      },
      met: async () => {
        phone = await page.context().newPage();
        await openAsParticipant(phone, person.token, `/meeting/${person.roomId}`);
        await button(phone, 'Join').click();
      },
      leftAlone: participantLeaves,
      dropped: () => dropSocket(page).then(participantLeaves),
      ended: async () => {
        const seat = await takeSeat(tenant.url, (await succeeded(tenant.recruiter.get(`${person.room}/token`))).token);
        await seat.next('joined');
        seat.close();
        await participantLeaves();
      },
    },
    calls: {
      openDevices: { succeeds: () => answerBrowser(true), 'is denied': () => answerBrowser(false) },
      enter: { succeeds: () => tokens.pass(), 'gets no answer': () => tokens.drop() },
      reenter: {
        succeeds: () => tokens.pass(),
        'finds the visit cancelled': async () => {
          const setState = (state: string) =>
            tenant.sql('update encounters set state = $2 where id = $1', person.roomId, state);
          await setState('cancelled');
          await tokens.pass();
          // The path may go on to join again.
          await setState('scheduled');
        },
      },
    },
    states: {
      checking: () => says('Allow the camera and microphone'),
      ready: async () => {
        await says('Nobody sees or hears you yet');
        await expect(page.getByRole('figure', { name: 'You' })).toBeVisible();
        expect(await onCall()).toBeNull();
      },
      'call.joining': () => tokens.expectWaiting().then(() => says('Joining')),
      'call.inRoom.waiting': async () => {
        await says('Waiting for Amélie Tremblay');
        expect(Number(await onCall())).toBeGreaterThan(Date.now());
      },
      'call.inRoom.talking': async () => {
        await says('Connected');
        await expect(page.getByRole('figure', { name: 'Amélie Tremblay' })).toBeVisible();
      },
      'call.reconnecting': () => tokens.expectWaiting().then(() => says('Reconnecting')),
      failed: async (step) => {
        await expect(alert(page, 'Meeting join problem')).toContainText(CAUSES[step!.sample]!);
        await expectDevicesOff(page);
        if (step!.sample === 'is denied')
          await expect(page.getByRole('region', { name: 'Attendance' })).toContainText('could not join');
      },
      left: async () => {
        await expect(page.getByText('You have left the meeting')).toBeVisible();
        await expectDevicesOff(page);
        expect(await onCall()).toBeNull();
      },
    },
  };
};
