import { assign, fromCallback, fromPromise, setup, type EventObject } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

const ON_CALL_RECHECK_MS = 60_000;
const RELOAD_DELAY_MS = 1000;
const MAX_RELOADS = 3;

/** Measured by the wall clock across all tabs, because timers stand still while a computer sleeps. */
export interface Idleness {
  idleMs: number;
  onCall: boolean;
}

export interface IdleLimits {
  warnAfterMs: number;
  signOutAfterMs: number;
}

export interface Restored extends Idleness {
  signedIn: boolean;
  limits: IdleLimits;
}

export type SignOutReason = 'asked' | 'idle' | 'expired' | 'elsewhere';

export interface SessionInput {
  /** The page was opened at /logout or /logout/success. */
  leaving: boolean;
  /** How many times in a row a failure has reloaded the page. */
  reloads: number;
}

interface SessionContext extends SessionInput {
  limits: IdleLimits;
  onCall: boolean;
  secondsLeft: number;
  reason: SignOutReason;
  failure?: Failure;
}

export type SessionEvent =
  | ({ type: 'idlenessMeasured' } & Idleness)
  | { type: 'activity' }
  | { type: 'staySignedIn' }
  | { type: 'signOut' }
  | { type: 'signedOutElsewhere' }
  | { type: 'tokenRefused' }
  | { type: 'interactionRequired' }
  | { type: 'logIn' }
  | { type: 'retry' };

const isPast = (limitMs: number, { idleMs, onCall }: Idleness): boolean => !onCall && idleMs >= limitMs;
const measured = ({ event }: { event: Idleness }): Idleness => event;
const restored = ({ event }: { event: { output: Restored } }): Restored => event.output;
const thrown = ({ event }: { event: { error: unknown } }): Failure => failureOf(event.error);
const because = (reason: SignOutReason) => ({ type: 'noteReason', params: { reason } }) as const;

const noteFailure = { type: 'noteFailure', params: thrown } as const;
const signOutWhenIdle = {
  guard: { type: 'isPastLimit', params: measured },
  target: '#session.signingOut',
  actions: because('idle'),
} as const;
const noteIdleness = { type: 'noteIdleness', params: measured } as const;

export const sessionMachine = setup({
  types: { context: {} as SessionContext, events: {} as SessionEvent, input: {} as SessionInput },
  actors: {
    restoreSession: fromPromise<Restored>(unbound),
    redirectToSignIn: fromPromise<void>(unbound),
    loadAccount: fromPromise<void>(unbound),
    endSession: fromPromise<void, SignOutReason>(unbound),
    watchSession: fromCallback<EventObject>(() => {}),
  },
  guards: {
    isLeaving: ({ context }) => context.leaving,
    isLeavingSignedIn: ({ context }, found: Restored) => context.leaving && found.signedIn,
    wasLeftIdle: (_, found: Restored) => found.signedIn && isPast(found.limits.signOutAfterMs, found),
    isSignedIn: (_, found: Restored) => found.signedIn,
    hasNoAccess: (_, { status }: Failure) => status === 403,
    isTokenRefused: (_, { status }: Failure) => status === 401,
    isPastLimit: ({ context }, idleness: Idleness) => isPast(context.limits.signOutAfterMs, idleness),
    isIdle: ({ context }, idleness: Idleness) => isPast(context.limits.warnAfterMs, idleness),
    isOnCall: (_, { onCall }: Idleness) => onCall,
    isStillOnCall: ({ context }) => context.onCall,
    mayReload: ({ context }) => context.reloads < MAX_RELOADS,
  },
  delays: { onCallRecheck: ON_CALL_RECHECK_MS, reloadDelay: RELOAD_DELAY_MS },
  actions: {
    noteLimits: assign((_, { limits }: Restored) => ({ limits })),
    noteReason: assign((_, { reason }: { reason: SignOutReason }) => ({ reason })),
    noteFailure: assign((_, failure: Failure) => ({ failure })),
    noteIdleness: assign(({ context }, { idleMs, onCall }: Idleness) => ({
      onCall,
      secondsLeft: Math.ceil((context.limits.signOutAfterMs - idleMs) / 1000),
    })),
    stopLeaving: assign({ leaving: false }),
    recordActivity: () => {},
    announceLeaving: () => {},
    openSignedOutPage: () => {},
    openLoginPage: () => {},
    reloadPage: () => {},
  },
}).createMachine({
  id: 'session',
  context: ({ input }) => ({
    ...input,
    limits: { warnAfterMs: 0, signOutAfterMs: 0 },
    onCall: false,
    secondsLeft: 0,
    reason: 'asked',
  }),
  initial: 'restoring',
  states: {
    restoring: {
      invoke: {
        src: 'restoreSession',
        onDone: [
          { guard: { type: 'isLeavingSignedIn', params: restored }, target: 'signingOut' },
          { guard: 'isLeaving', target: 'signedOut' },
          { guard: { type: 'wasLeftIdle', params: restored }, target: 'signingOut', actions: because('idle') },
          {
            guard: { type: 'isSignedIn', params: restored },
            target: 'loadingAccount',
            actions: { type: 'noteLimits', params: restored },
          },
          { target: 'signingIn' },
        ],
        onError: { target: 'failed', actions: noteFailure },
      },
    },
    signingIn: {
      description: "The browser leaves for the provider's page, and the machine starts afresh when it returns.",
      invoke: { src: 'redirectToSignIn', onError: { target: 'failed', actions: noteFailure } },
    },
    loadingAccount: {
      entry: 'recordActivity',
      invoke: {
        src: 'loadAccount',
        onDone: 'signedIn',
        onError: [
          { guard: { type: 'hasNoAccess', params: thrown }, target: 'withoutAccess', actions: noteFailure },
          { guard: { type: 'isTokenRefused', params: thrown }, target: 'signingOut', actions: because('expired') },
          { target: 'failed', actions: noteFailure },
        ],
      },
    },
    signedIn: {
      invoke: { src: 'watchSession' },
      exit: 'announceLeaving',
      on: {
        signOut: { target: 'signingOut', actions: because('asked') },
        signedOutElsewhere: { target: 'signingOut', actions: because('elsewhere') },
        tokenRefused: { target: 'signingOut', actions: because('expired') },
        interactionRequired: 'signingIn',
      },
      initial: 'active',
      states: {
        active: {
          on: {
            activity: { actions: 'recordActivity' },
            idlenessMeasured: [
              signOutWhenIdle,
              {
                guard: { type: 'isOnCall', params: measured },
                target: 'onCall',
                actions: [noteIdleness, 'recordActivity'],
              },
              { guard: { type: 'isIdle', params: measured }, target: 'idleWarning', actions: noteIdleness },
            ],
          },
        },
        idleWarning: {
          description: 'Only a deliberate answer, or work in another tab, ends the warning.',
          on: {
            staySignedIn: { target: 'active', actions: 'recordActivity' },
            idlenessMeasured: [
              signOutWhenIdle,
              { guard: { type: 'isIdle', params: measured }, actions: noteIdleness },
              { target: 'active' },
            ],
          },
        },
        onCall: {
          on: {
            activity: { actions: 'recordActivity' },
            idlenessMeasured: [
              signOutWhenIdle,
              { guard: { type: 'isOnCall', params: measured }, actions: [noteIdleness, 'recordActivity'] },
              { actions: noteIdleness },
            ],
          },
          after: {
            onCallRecheck: [{ guard: 'isStillOnCall', target: 'onCall', reenter: true }, { target: 'active' }],
          },
        },
      },
    },
    withoutAccess: { on: { signOut: { target: 'signingOut', actions: because('asked') } } },
    signingOut: {
      invoke: { src: 'endSession', input: ({ context }) => context.reason, onDone: 'signedOut', onError: 'signedOut' },
    },
    signedOut: {
      entry: 'openSignedOutPage',
      on: { logIn: { target: 'restoring', actions: ['stopLeaving', 'openLoginPage'] } },
    },
    failed: {
      after: { reloadDelay: { guard: 'mayReload', target: 'reloading' } },
      on: { retry: 'reloading' },
    },
    reloading: { type: 'final', entry: 'reloadPage' },
  },
});
