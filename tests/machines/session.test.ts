import { expect, test } from 'vitest';
import { createActor, fromPromise, SimulatedClock } from 'xstate';
import { FailedCall } from '#domain/platform/failure.ts';
import { sessionMachine } from '#machines/workflows/session/session.ts';

const MINUTE = 60_000;
const limits = { warnAfterMs: 15 * MINUTE, signOutAfterMs: 16 * MINUTE };

const settle = () => new Promise((resolve) => setImmediate(resolve));
const refuse = (status: number, code: string) => () => Promise.reject(new FailedCall({ status, code }));

async function start({ input = {}, found = {}, ...actors }: any = {}) {
  const done: string[] = [];
  const clock = new SimulatedClock();
  const noting = (names: string[]) => Object.fromEntries(names.map((name) => [name, () => void done.push(name)]));
  const machine = sessionMachine.provide({
    actors: {
      restoreSession: fromPromise(
        actors.restoreSession ?? (async () => ({ signedIn: true, idleMs: 0, onCall: false, limits, ...found })),
      ),
      redirectToSignIn: fromPromise(actors.redirectToSignIn ?? (() => new Promise(() => {}))),
      loadAccount: fromPromise(actors.loadAccount ?? (async () => {})),
      endSession: fromPromise(actors.endSession ?? (async ({ input }: any) => void done.push(`end:${input}`))),
    } as any,
    actions: noting(['recordActivity', 'announceLeaving', 'openSignedOutPage', 'openLoginPage', 'reloadPage']),
  });
  const actor = createActor(machine, { clock, input: { leaving: false, reloads: 0, ...input } }).start();
  await settle();
  return {
    clock,
    done,
    send: (type: string) => actor.send({ type } as any),
    measure: (idleMs: number, onCall = false) => actor.send({ type: 'idlenessMeasured', idleMs, onCall }),
    state: () => actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
  };
}

test.each([
  ['a stranger', { found: { signedIn: false } }, 'signingIn'],
  ['a signed-in person', {}, { signedIn: 'active' }],
  ['a stranger at /logout', { input: { leaving: true }, found: { signedIn: false } }, 'signedOut'],
  ['someone on a long call', { found: { idleMs: 30 * MINUTE, onCall: true } }, { signedIn: 'active' }],
  ['someone in no organisation', { loadAccount: refuse(403, 'NotInOrganisation') }, 'withoutAccess'],
])('%s starts in the right state', async (_, given, state) => {
  expect((await start(given)).state()).toEqual(state);
});

test.each([
  ['asked', { input: { leaving: true } }],
  ['idle', { found: { idleMs: 16 * MINUTE } }],
  ['expired', { loadAccount: refuse(401, 'NotAuthenticated') }],
])('a page that opens on a session that must end signs out as %s', async (reason, given) => {
  const { done, state } = await start(given);
  expect(state()).toBe('signedOut');
  expect(done.slice(-2)).toEqual([`end:${reason}`, 'openSignedOutPage']);
});

test('the warning comes after 15 minutes, counts down, and signs out a minute later', async () => {
  const { measure, state, context, done } = await start();
  measure(15 * MINUTE - 1);
  expect(state()).toEqual({ signedIn: 'active' });
  measure(15 * MINUTE);
  expect([state(), context().secondsLeft]).toEqual([{ signedIn: 'idleWarning' }, 60]);
  measure(16 * MINUTE - 1);
  expect([state(), context().secondsLeft]).toEqual([{ signedIn: 'idleWarning' }, 1]);
  measure(16 * MINUTE);
  await settle();
  expect(done.slice(1)).toEqual(['announceLeaving', 'end:idle', 'openSignedOutPage']);
});

test('a nudge of the mouse does not answer the warning, but Continue does', async () => {
  const { measure, send, state, done } = await start();
  send('activity');
  expect(done.splice(0)).toEqual(['recordActivity', 'recordActivity']);
  measure(15 * MINUTE);
  send('activity');
  expect([state(), done]).toEqual([{ signedIn: 'idleWarning' }, []]);
  send('staySignedIn');
  expect([state(), done]).toEqual([{ signedIn: 'active' }, ['recordActivity']]);
});

test('work in another tab ends the warning', async () => {
  const { measure, state } = await start();
  measure(15 * MINUTE);
  measure(200);
  expect(state()).toEqual({ signedIn: 'active' });
});

test.each([false, true])('waking past the limit signs out with no warning (was on a call: %s)', async (onCall) => {
  const { measure, state, context } = await start();
  measure(0, onCall);
  measure(8 * 60 * MINUTE);
  expect([state(), context().reason]).toEqual(['signingOut', 'idle']);
});

test('a call suspends the timeout, and the flag is rechecked each minute', async () => {
  const { measure, state, clock } = await start();
  measure(20 * MINUTE, true);
  clock.increment(MINUTE);
  measure(40 * MINUTE, true);
  measure(1000, false);
  clock.increment(MINUTE - 1);
  expect(state()).toEqual({ signedIn: 'onCall' });
  clock.increment(1);
  expect(state()).toEqual({ signedIn: 'active' });
});

test.each([
  ['signOut', 'asked'],
  ['signedOutElsewhere', 'elsewhere'],
  ['tokenRefused', 'expired'],
])('%s tells the forms, then ends the session as %s', async (event, reason) => {
  const { send, done } = await start();
  send(event);
  await settle();
  expect(done.slice(1)).toEqual(['announceLeaving', `end:${reason}`, 'openSignedOutPage']);
});

test('a token that needs interaction leads to the sign-in page', async () => {
  const { send, state } = await start();
  send('interactionRequired');
  expect(state()).toBe('signingIn');
});

test('a sign-out that fails still leaves the person signed out', async () => {
  const { send, state } = await start({
    loadAccount: refuse(403, 'AccountDeactivated'),
    endSession: refuse(0, 'NetworkError'),
  });
  send('signOut');
  await settle();
  expect(state()).toBe('signedOut');
});

test('Login on the logged-out page goes to the login route and signs in', async () => {
  const { send, state, done } = await start({ input: { leaving: true }, found: { signedIn: false } });
  send('logIn');
  await settle();
  expect([state(), done]).toEqual(['signingIn', ['openSignedOutPage', 'openLoginPage']]);
});

test.each(['restoreSession', 'redirectToSignIn', 'loadAccount'])(
  'if %s fails the page reloads after 1 second',
  async (actor) => {
    const { clock, state, done } = await start({
      found: { signedIn: actor === 'loadAccount' },
      [actor]: refuse(500, 'SystemError'),
    });
    clock.increment(999);
    expect(state()).toBe('failed');
    clock.increment(1);
    expect(done.at(-1)).toBe('reloadPage');
  },
);

test('after three reloads the failure stays on screen until Retry', async () => {
  const { clock, state, send, done } = await start({
    input: { reloads: 3 },
    restoreSession: refuse(0, 'NetworkError'),
  });
  clock.increment(MINUTE);
  expect([state(), done]).toEqual(['failed', []]);
  send('retry');
  expect(done).toEqual(['reloadPage']);
});
