import type { Page } from '@playwright/test';
import { createTenant, expect, expectAccessible, signIn, submitSignIn, test } from '../support/browser.ts';
import { PASSWORD } from '../support/tenant.ts';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const signedOut = (page: Page) => heading(page, 'You have been logged out');
const warning = (page: Page) => page.getByRole('dialog', { name: 'Are you still there?' });
const openAccount = (page: Page) => page.getByRole('button', { name: /^Account:/ }).click();

async function secondTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto('/crm/version');
  await expect(heading(tab, 'Version')).toBeVisible();
  return tab;
}

async function findPerson(page: Page) {
  await page.getByRole('button', { name: 'Quick find' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('nobody');
}

test('a wrong password is explained, and the right one leads to the page that was asked for', async ({
  page,
  tenant,
}) => {
  await page.goto('/crm/version?from=mail');
  await page.getByLabel('Email').fill(tenant.recruiter.email);
  await page.getByLabel('Password').fill('wrong');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('alert')).toContainText('The email or password is not right');
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('link', { name: 'Français' }).click();
  await expectAccessible(page);
  await page.getByLabel('Courriel').fill(tenant.recruiter.email);
  await page.getByLabel('Mot de passe').fill(PASSWORD);
  await page.getByRole('button', { name: 'Se connecter' }).click();
  await expect(page).toHaveURL('/crm/version?from=mail');
  await expect(page.getByText('Version du serveur')).toBeVisible();
});

test('redirectUrl is honoured for our own pages only', async ({ page, tenant }) => {
  await signIn(page, tenant.analyst, '/login?redirectUrl=/crm/version');
  await expect(page).toHaveURL('/crm/version');
  await page.goto('/crm/login?redirectUrl=//elsewhere.invalid/');
  await expect(page).toHaveURL('/crm/portfolio');
});

test('signing out in one tab signs out all, and leaves nothing behind', async ({ page, tenant }) => {
  await signIn(page, tenant.recruiter, '/version');
  const tab = await secondTab(page);
  await page.evaluate(() => {
    localStorage.setItem('trialhead.recentParticipants', '[]');
    addEventListener('trialhead:signing-out', () => localStorage.setItem('formsWereTold', 'yes'));
  });
  const sessionId = await page.evaluate(() => localStorage.getItem('trialhead.sessionId'));
  await openAccount(page);
  await page.getByRole('button', { name: 'Sign out' }).click();
  for (const each of [page, tab]) {
    await expect(signedOut(each)).toBeVisible();
    expect(await each.evaluate(() => JSON.stringify(Object.entries(sessionStorage)))).not.toMatch(/token-?\||secret/i);
  }
  await expect(page).toHaveURL('/crm/logout/success');
  await expectAccessible(page);
  const stored = await page.evaluate(() => JSON.stringify(Object.entries(localStorage)));
  expect(stored).toContain('formsWereTold');
  expect(stored).not.toMatch(new RegExp(`recent|${sessionId}`));

  await page.getByRole('button', { name: 'Login' }).click();
  await submitSignIn(page, tenant.analyst.email);
  await expect(heading(page, 'Portfolio')).toBeVisible();
  await page.goto('/crm/logout?redirectUrl=/version');
  await expect(page).toHaveURL('/crm/logout/success?redirectUrl=%2Fversion');
});

test('an idle person is warned, may continue, is logged out, and returns to their page', async ({ page, tenant }) => {
  await page.clock.install();
  await signIn(page, tenant.recruiter, '/version');
  await page.clock.fastForward('14:00');
  await expect(warning(page)).toBeHidden();
  await page.clock.fastForward('01:01');
  await expect(warning(page)).toContainText(/logged out in \d\d seconds/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(warning(page)).toBeHidden();
  await page.clock.fastForward('15:01');
  await expect(warning(page)).toBeVisible();
  await page.clock.fastForward('01:00');
  await expect(page.getByText('You were inactive for too long')).toBeVisible();
  await page.getByRole('button', { name: 'Login' }).click();
  await submitSignIn(page, tenant.recruiter.email);
  await expect(heading(page, 'Version')).toBeVisible();
});

test('work in one tab keeps the other alive, and a long sleep signs out both', async ({ page, tenant }) => {
  await page.clock.install();
  await signIn(page, tenant.recruiter, '/version');
  const tab = await secondTab(page);
  await page.clock.fastForward('10:00');
  await tab.keyboard.press('Shift');
  await page.clock.fastForward('10:00');
  await expect(heading(page, 'Version')).toBeVisible();
  await page.clock.fastForward('05:01');
  await expect(warning(page)).toBeVisible();
  await tab.getByRole('button', { name: 'Continue' }).click();
  await expect(warning(page)).toBeHidden();
  await page.clock.setSystemTime(Date.now() + 8 * 3_600_000);
  for (const each of [page, tab]) await expect(signedOut(each)).toBeVisible();
});

test('a closed tab does not keep the session for whoever comes an hour later', async ({ page, context, tenant }) => {
  await signIn(page, tenant.recruiter, '/version');
  await page.close();
  await context.clock.install({ time: Date.now() + 3_600_000 });
  const later = await context.newPage();
  await later.goto('/crm/version');
  await later.getByRole('button', { name: 'Login' }).click();
  await submitSignIn(later, tenant.admin.email);
  await expect(later.getByRole('button', { name: /^Account: Test admin/ })).toBeVisible();
});

test('a call suspends the timeout, and the token is renewed silently', async ({ page, tenant }) => {
  await page.clock.install();
  await signIn(page, tenant.recruiter, '/version');
  const toggleCall = async () => {
    await openAccount(page);
    await page.getByRole('switch', { name: 'On a call' }).press('Space');
    await page.keyboard.press('Escape');
  };
  await toggleCall();
  await page.clock.fastForward('40:00');
  const renewal = page.waitForResponse(/\/oidc\/token/);
  await findPerson(page);
  expect((await renewal).status()).toBe(200);
  await page.keyboard.press('Escape');
  await toggleCall();
  await page.clock.runFor('01:01');
  await page.clock.fastForward('14:05');
  await expect(warning(page)).toBeVisible();
});

test('a 401 is retried once with a new token, and a second one signs out', async ({ page, tenant }) => {
  await signIn(page, tenant.recruiter, '/version');
  const tokens: string[] = [];
  let refusals = 1;
  await page.route('**/participants/search', (route) => {
    const headers = route.request().headers();
    tokens.push(headers.authorization!);
    return route.continue({ headers: refusals-- > 0 ? { ...headers, authorization: 'Bearer stale' } : headers });
  });
  await findPerson(page);
  await expect(page.getByText('Nothing matches')).toBeVisible();
  expect(new Set(tokens).size).toBe(2);
  refusals = Infinity;
  await page.getByRole('dialog').getByRole('textbox').fill('someone');
  await expect(page.getByText('Your session has ended')).toBeVisible();
  expect(tokens).toHaveLength(4);
});

test('orgId and the account popup choose the organisation; a foreign one is explained', async ({ page, tenant }) => {
  const second = await createTenant((plan) => {
    plan.name = 'Second Network';
    plan.users[0].email = tenant.recruiter.email;
  });
  const navigation = page.getByRole('navigation');
  await signIn(page, tenant.recruiter, `/version?orgId=${second.orgId}`);
  await expect(navigation).toContainText('Second Network');
  await page.goto('/crm/version');
  await expect(navigation).toContainText('Administrator');
  await openAccount(page);
  await page.getByRole('combobox', { name: 'Organization' }).selectOption(tenant.orgId);
  await expect(page.getByRole('button', { name: /^Account:/ })).toContainText('Recruiter');

  await page.goto(`/crm/version?orgId=${crypto.randomUUID()}`);
  await expect(page.getByText('You are not a member of this organization.')).toBeVisible();
  await expectAccessible(page);
  await tenant.sql('update users set is_active = false where account_id = $1', tenant.recruiter.accountId);
  await page.getByRole('link', { name: 'Open my organization' }).click();
  await expect(page.getByText('Your account has been deactivated')).toBeVisible();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(signedOut(page)).toBeVisible();
});

test('a failed start reloads by itself, then offers Retry', async ({ page }) => {
  let tries = 0;
  await page.route('**/api/public/deployment', (route) =>
    ++tries <= 4 ? route.fulfill({ status: 502 }) : route.continue(),
  );
  await page.goto('/crm');
  await expect.poll(() => tries).toBe(4);
  await expect(heading(page, 'Error while authenticating')).toBeVisible();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByLabel('Email')).toBeVisible();
});

test('127.0.0.1 leads to the public address', async ({ page, tenant, faults }) => {
  await page.goto(`${tenant.url.replace('localhost', '127.0.0.1')}/crm/version`);
  await submitSignIn(page, tenant.recruiter.email);
  await expect(page).toHaveURL('/crm/version');
  expect(faults.splice(0).filter((fault) => !fault.startsWith('Left the origin: http://127.0.0.1'))).toEqual([]);
});
