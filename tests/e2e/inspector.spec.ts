import type { Page } from '@playwright/test';
import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { button, COMPLETE_FORM, fillForm } from '../support/participant-form.ts';

async function openInspector(page: Page) {
  await page.getByRole('button', { name: /Account:/ }).click();
  await button(page, 'Open the inspector').click();
  return page.getByRole('complementary', { name: 'Inspector' });
}

test('it loads when opened, follows a workflow beside its screen, and no participant value reaches it', async ({
  page,
  tenant,
}) => {
  const card = await boardOf(tenant).addCard();
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await signIn(page, tenant.admin, `/recruitment?studyId=${tenant.studyId}&siteId=${tenant.siteId}`);
  await page.getByRole('article').waitFor();
  expect(scripts.filter((url) => /inspector|elk|registry/.test(url))).toEqual([]);
  // All that the inspector holds passes through this channel.
  await page.evaluate(() => {
    const heard: unknown[] = [];
    Object.assign(window, {
      heard,
      channel: Object.assign(new BroadcastChannel('trialhead.inspector'), {
        onmessage: ({ data }: MessageEvent) => heard.push(data),
      }),
    });
  });

  const inspector = await openInspector(page);
  await expect(inspector.getByRole('button', { name: 'Session: Active' })).toBeVisible();
  await expect(inspector.getByRole('img', { name: 'Session' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Add/ }).click();
  await fillForm(page.getByRole('dialog'), { 'Referral source': 'Website', ...COMPLETE_FORM });
  await button(page, 'Save').click();
  await expect(inspector.getByRole('button', { name: 'Add a participant: Match' })).toBeVisible();
  await expect(inspector.getByRole('img', { name: 'Add a participant' }).locator('[data-active]')).toContainText(
    'Match',
  );
  const lit = inspector.locator('[data-active]');
  await expect(lit).toBeInViewport({ ratio: 0.9 });
  const { width } = (await lit.boundingBox())!;
  await button(inspector, 'Zoom in').click();
  expect((await lit.boundingBox())!.width).toBeGreaterThan(width);
  await button(page, 'Put this person on the board').click();
  await expect(inspector.getByRole('listitem').filter({ hasText: 'Add a participant' })).toContainText([
    'Link failed → Not on the board',
    'Use the existing person → Linking',
    'Checked → Match',
    'Save → Checking',
  ]);

  const everything = JSON.stringify(await page.evaluate(() => (window as any).heard)) + (await inspector.innerHTML());
  expect(everything).toContain('chooseExisting');
  const values = [
    'Marie',
    'Bélanger',
    '1980-04-12',
    '555-0142',
    '5550142',
    'B3H',
    '1234 567',
    card.participantId,
    card.cardId,
  ];
  expect(values.filter((value) => everything.includes(value))).toEqual([]);
});

test('a second window shows what happens in the first', async ({ page, context, tenant }) => {
  await boardOf(tenant).addCard();
  await signIn(page, tenant.admin, `/recruitment?studyId=${tenant.studyId}&siteId=${tenant.siteId}`);
  const inspector = await openInspector(page);
  const [second] = await Promise.all([context.waitForEvent('page'), button(inspector, 'Open in a window').click()]);
  await expect(second.getByRole('button', { name: 'Session: Active · other tab' })).toBeVisible();
  await button(page, 'Move Marie Bélanger').click();
  await page.getByRole('menuitem', { name: 'Contacted' }).click();
  await expect(second.getByRole('button', { name: 'Move a card: Moved · ended · other tab' })).toBeVisible();
  await expect(second.getByRole('img', { name: 'Move a card' })).toBeVisible();
  await expectAccessible(second);
});

test('it needs Contribute on DEV', async ({ page, tenant }) => {
  await signIn(page, tenant.coordinator, '/admin/dev');
  await expect(page.getByText('restricted access')).toBeVisible();
  await page.getByRole('button', { name: /Account:/ }).click();
  await expect(button(page, 'Sign out')).toBeVisible();
  await expect(button(page, 'Open the inspector')).toHaveCount(0);
});
