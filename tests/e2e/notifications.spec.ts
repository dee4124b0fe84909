import type { Page, WebSocketRoute } from '@playwright/test';
import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { onePage } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { addSubmission, submitted, TO_ENROLLED } from '../support/submissions.ts';

const entry = (page: Page) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: /^Notifications/ });
const expectUnread = (page: Page, count: number) =>
  expect(entry(page)).toHaveAccessibleName(count === 0 ? 'Notifications' : `Notifications ${count} unread`);

test('the count is live, catches up after a dropped connection, and follows reading @full', async ({
  page,
  tenant,
}) => {
  const sockets: WebSocketRoute[] = [];
  let isDown = false;
  await page.routeWebSocket('**/websockets/stomp', async (socket) => {
    if (isDown) return socket.close();
    socket.connectToServer();
    sockets.push(socket);
  });
  let reads = 0;
  page.on('response', (response) => response.url().endsWith('/notifications/count') && reads++);
  await signIn(page, tenant.recruiter);
  // One on opening and one on connecting. From then on only the channel can bring a new count.
  await expect.poll(() => reads).toBe(2);
  await expectUnread(page, 0);
  const board = boardOf(tenant);
  await board.addCard({ firstName: 'Ada' });
  await expectUnread(page, 1);
  isDown = true;
  await Promise.all(sockets.map((socket) => socket.close()));
  await board.addCard({}, ...TO_ENROLLED);
  await expectUnread(page, 1);
  isDown = false;
  await expectUnread(page, 3);

  await page.getByRole('main').getByRole('link', { name: '3 unread' }).click();
  await expect(page).toHaveURL(`/crm/study/${tenant.studyId}/notifications`);
  await expect(entry(page)).toHaveAttribute('aria-current', 'page');
  await expect(page.getByRole('row').nth(1)).toContainText('Marie BélangerParticipant enrolled');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Mark all as read' }).click();
  await expectUnread(page, 0);
  await page.getByRole('row').first().getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Mark as unread' }).click();
  await expectUnread(page, 3);
  await page.getByRole('link', { name: 'Visits', exact: true }).click();
  await expect(page.getByText('No notifications')).toBeVisible();
  await page.getByRole('link', { name: 'Participants · 3' }).click();
  await page.getByRole('link', { name: 'Ada Bélanger' }).click();
  await expect(page.getByRole('dialog', { name: 'Ada Bélanger' })).toBeVisible();
  expect((await tenant.recruiter.get('~/notifications/count')).body.count).toBe(2);
});

test('an investigator finds what to sign, and chooses a digest @full', async ({ page, tenant }) => {
  const form = { name: 'Vitals', json: onePage({ type: 'text', name: 'pulse', title: 'Pulse' }) };
  const { submissionId } = await submitted(tenant, await addSubmission(tenant, form), { pulse: '60' });
  await signIn(page, tenant.admin, '/notifications');
  await page.getByRole('button', { name: 'Email digest · Off' }).click();
  await page.getByLabel('How often').selectOption('WEEKLY');
  await page.getByLabel('Language of the email').selectOption('fr');
  await expect
    .poll(() => succeeded(tenant.admin.get('~/notifications/digest')))
    .toEqual({ frequency: 'WEEKLY', language: 'fr' });
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'To sign · 1' }).click();
  await page.getByRole('link', { name: 'Vitals' }).click();
  await expect(page).toHaveURL(`/crm/data-entry/${submissionId}`);
});
