import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
test('a person signs in and lands where they were going', async ({ page, tenant }) => {
  await signIn(page, tenant.admin, '/version');
  await expect(page.getByRole('heading', { name: 'Version' })).toBeVisible();
  await expectAccessible(page);
});
