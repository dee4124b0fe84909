import type { Page, Route } from '@playwright/test';
import { expect, signIn } from '../../support/browser.ts';
import { button } from '../../support/participant-form.ts';
import { UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

const SCREEN = '/version';
/** How long MSAL waits for the browser to leave, and a little more. */
const REDIRECT_TIMEOUT_MS = 30_100;

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const warningIn = (page: Page) => page.getByRole('dialog', { name: 'Are you still there?' });
const openAccount = (page: Page) => page.getByRole('button', { name: /^Account:/ }).click();
const withStaleToken = (route: Route) =>
  route.continue({ headers: { ...route.request().headers(), authorization: 'Bearer stale' } });
const isSilent = (url: URL) => url.searchParams.get('prompt') === 'none';

async function signOut(page: Page, from: string) {
  if (from === 'signedIn.active' || from === 'signedIn.onCall') await openAccount(page);
  await button(from === 'signedIn.idleWarning' ? warningIn(page) : page, 'Sign out').click();
}

export const session: DriverFactory = ({ page, tenant, ahead }) => {
  const { clock } = page;
  // The recruiter's session is shared between paths, and these paths end sessions.
  const person = tenant.coordinator;
  const warning = warningIn(page);
  const signedOut = heading(page, 'You have been logged out');
  const failure = heading(page, 'Error while authenticating');
  const deployment = new Gate(page, '**/api/public/deployment');
  const joining = new Gate(page, isSilent);
  const account = new Gate(page, (url) => url.pathname === '/api/me');
  let restoring = deployment;
  /** Where the page tried to go. It is kept back, because a page that is leaving cannot be looked at. */
  let departure = '';
  let otherTab: Page | undefined;
  let isOnCall = false;
  let signOutText = /logged out\s*Login/;
  let loads = 0;
  let loadsAtFailure = 0;

  const sessionLookedFor = () => ahead().find(({ name }) => name === 'restoreSession')?.sample ?? '';
  const pauseAfter = async (ms: number) => clock.pauseAt((await page.evaluate(() => Date.now())) + ms);
  /** The page reads the idle time once a second. */
  const measure = () => clock.runFor(1000);

  async function begin(address: string, failures = 0) {
    await clock.install();
    if (sessionLookedFor().startsWith('finds a session')) await signIn(page, person, SCREEN);
    page.on('request', (request) => (loads += Number(request.isNavigationRequest() && !request.frame().parentFrame())));
    await page.route(
      (url) => /^\/oidc\/(auth|session\/end)$/.test(url.pathname) && !isSilent(url),
      (route) => {
        if (departure) return route.continue();
        departure = route.request().url();
        return route.abort('aborted');
      },
    );
    await deployment.shut();
    await page.goto(`/crm${address}`);
    for (let failed = 0; failed < failures; failed += 1) await (await deployment.take()).fulfill({ status: 500 });
  }
  async function depart() {
    await page.goto(departure);
    departure = '';
  }
  async function openTab() {
    const tab = await page.context().newPage();
    await tab.goto(`/crm${SCREEN}`);
    await expect(heading(tab, 'Version')).toBeVisible();
    return tab;
  }
  async function setOnCall(wanted: boolean) {
    if (isOnCall === wanted) return;
    await openAccount(page);
    await page.getByRole('switch', { name: 'On a call', checked: isOnCall }).press('Space');
    await page.keyboard.press('Escape');
    isOnCall = wanted;
  }
  async function pressKey() {
    await measure();
    await page.keyboard.press('Shift');
  }
  async function askServer() {
    await page.getByRole('button', { name: 'Quick find' }).click();
    await page.getByRole('dialog').getByRole('textbox').fill('nobody');
  }
  /** The request is tried twice. The clock stops before the second failure, or the page would reload unseen. */
  async function neverAnswer(gate: Gate) {
    await gate.drop();
    await gate.expectWaiting();
    await pauseAfter(30_000);
    await gate.drop();
  }
  async function restore() {
    await account.shut();
    await restoring.open();
  }
  async function expectLoadingPage() {
    await expect(page.getByRole('status', { name: 'Loading' })).toBeVisible();
    await expect(page.getByRole('main')).toHaveCount(0);
  }
  async function expectScreen() {
    await expect(heading(page, 'Version').or(heading(page, 'Portfolio'))).toBeVisible();
    await expect(warning).toBeHidden();
  }
  const expectDepartureTo = (address: string) => expect.poll(() => departure, { intervals: [20] }).toContain(address);
  const secondsLeft = async () => Number(/in (\d+) second/.exec(await warning.innerText())![1]);

  const idleness: Record<string, (from: string) => Promise<unknown>> = {
    'active a moment ago': async (from) => {
      if (from === 'signedIn.idleWarning') await openTab();
      else await setOnCall(false);
      await measure();
    },
    'idle for 15 minutes': async (from) => {
      if (from !== 'signedIn.idleWarning') return pressKey().then(() => clock.fastForward('15:01'));
      const before = await secondsLeft();
      await clock.fastForward('00:20');
      await expect.poll(secondsLeft).toBeLessThanOrEqual(before - 19);
    },
    // A call suspends the limit for an hour at most: a computer that sleeps for longer wakes up past it.
    'idle for 16 minutes': async (from) => {
      signOutText = /inactive for too long/;
      await clock.fastForward(from === 'signedIn.idleWarning' ? '01:00' : isOnCall ? '01:01:00' : '16:01');
    },
    'on a call': () => setOnCall(true).then(measure),
  };

  return {
    starts: {
      'a screen is opened': () => begin(SCREEN),
      'the sign-out address is opened': () => begin('/logout'),
      'a screen is opened after three failures': () => begin(SCREEN, 3),
    },
    events: {
      idlenessMeasured: ({ sample, from }) => idleness[sample]!(from),
      // Twenty minutes pass in all, and only the key keeps the session.
      activity: async ({ from }) => {
        const wait = from === 'signedIn.onCall' ? '00:05' : '10:00';
        await clock.fastForward(wait);
        await pressKey();
        await clock.fastForward(wait);
      },
      staySignedIn: () => button(warning, 'Continue').click().then(measure),
      signOut: ({ from }) => signOut(page, from),
      signedOutElsewhere: ({ from }) => signOut(otherTab!, from),
      tokenRefused: async () => {
        signOutText = /Your session has ended/;
        await page.route('**/participants/search', withStaleToken);
        await askServer();
      },
      // The provider's session ends, and then the page's token expires.
      interactionRequired: async () => {
        await tenant.sql('delete from sign_in_state where strpos(payload, $1) > 0', person.accountId);
        await clock.fastForward('10:00');
        await askServer();
      },
      // After a sign-out, a session can be found only if the person has signed in again in another tab.
      logIn: async () => {
        if (sessionLookedFor().startsWith('finds a session')) {
          const tab = await page.context().newPage();
          await signIn(tab, person, SCREEN);
          await tab.close();
        }
        isOnCall = false;
        signOutText = /logged out\s*Login/;
        restoring = joining;
        await joining.shut();
        await button(page, 'Login').click();
      },
      retry: () => button(page, 'Retry').click(),
    },
    // Not a person's act: the reading is made, and nothing may come of it.
    refusals: { idlenessMeasured: ({ sample, from }) => idleness[sample]!(from) },
    calls: {
      restoreSession: {
        'finds a session': restore,
        'finds no session': restore,
        'finds a session left idle': async () => {
          signOutText = /inactive for too long/;
          await clock.fastForward('16:01');
          await restore();
        },
        'gets no answer': () => neverAnswer(restoring),
      },
      redirectToSignIn: { fails: () => pauseAfter(REDIRECT_TIMEOUT_MS) },
      loadAccount: {
        succeeds: async () => {
          await account.open();
          // Opened now, because opening a tab later would count as activity.
          if (ahead().some(({ name }) => name === 'signedOutElsewhere')) otherTab = await openTab();
        },
        'finds the account deactivated': async () => {
          await tenant.sql('update users set is_active = false where account_id = $1', person.accountId);
          await account.open();
        },
        'has its token refused': async () => {
          signOutText = /Your session has ended/;
          await withStaleToken(await account.take());
          await withStaleToken(await account.take());
        },
        'gets no answer': () => neverAnswer(account),
      },
      endSession: {
        succeeds: async () => departure && depart(),
        fails: async () => {
          departure = '';
          await clock.fastForward(REDIRECT_TIMEOUT_MS);
        },
      },
    },
    delays: { onCallRecheck: () => clock.fastForward('01:00'), reloadDelay: () => clock.runFor(1000) },
    states: {
      restoring: () => restoring.expectWaiting().then(expectLoadingPage),
      signingIn: () => expectDepartureTo('/oidc/auth').then(expectLoadingPage),
      loadingAccount: () => account.expectWaiting().then(expectLoadingPage),
      'signedIn.active': expectScreen,
      'signedIn.onCall': expectScreen,
      'signedIn.idleWarning': () => expect(warning).toContainText(/logged out in \d+ seconds/),
      withoutAccess: async () => {
        await expect(page.getByRole('main')).toContainText(/You don't have access\s*Your account has been deactivated/);
        await expect(page.getByRole('navigation')).toHaveCount(0);
      },
      // A tab that only follows another has nobody to tell, and is through at once.
      signingOut: (step) =>
        step?.name === 'signedOutElsewhere'
          ? expect(signedOut).toBeVisible()
          : expectDepartureTo('/oidc/session/end').then(expectLoadingPage),
      signedOut: async () => {
        await expect(signedOut).toBeVisible();
        await expect(page.getByRole('main')).toContainText(signOutText);
        await expect(page).toHaveURL(/\/crm\/logout\/success/);
      },
      failed: async (step) => {
        await expect(failure).toBeVisible();
        await expect(button(page, 'Retry')).toBeEnabled();
        if (step?.sample === 'gets no answer') await expect(page.getByText(UNREACHABLE)).toBeVisible();
        if (step?.isRefused) {
          // A reload that had begun would be seen before this answer.
          await page.evaluate(() => fetch('/api/health').then(({ ok }) => ok));
          expect(loads).toBe(loadsAtFailure);
        }
        loadsAtFailure = loads;
      },
      reloading: () => expect.poll(() => loads).toBe(loadsAtFailure + 1),
    },
    // Active and On a call look alike: what tells them apart is what idleness then does.
    afterwards: async (state) => {
      if (state === 'signingIn') await depart().then(() => expect(page.getByLabel('Password')).toBeVisible());
      if (state === 'signingOut') {
        if (departure) await depart();
        await expect(page.getByRole('main')).toContainText(signOutText);
      }
      if (state === 'signedIn.active' || state === 'signedIn.onCall') {
        await pressKey();
        await clock.fastForward('15:01');
        await measure();
        await expect(warning).toBeVisible({ visible: !isOnCall });
      }
    },
  };
};
