import type { Stories } from '../expectations.test.ts';

const OPENED = 'a screen is opened';
const LEAVING = 'the sign-out address is opened';
const RESTORED = 'restoreSession: finds a session → loadingAccount';
const SIGNED_IN = [RESTORED, 'loadAccount: succeeds → signedIn.active'];
const WARNED = [...SIGNED_IN, 'idlenessMeasured: idle for 15 minutes → signedIn.idleWarning'];
const ON_CALL = [...SIGNED_IN, 'idlenessMeasured: on a call → signedIn.onCall'];
const PAST_LIMIT = 'idlenessMeasured: idle for 16 minutes → signingOut';

export default {
  'a visitor is sent to sign in': [OPENED, 'restoreSession: finds no session → signingIn'],
  'a failed sign-in reloads the page after a second': [
    OPENED,
    'restoreSession: finds no session → signingIn',
    'redirectToSignIn: fails → failed',
    'reloadDelay → reloading',
  ],
  'reloading stops after three failures, until Retry': [
    'a screen is opened after three failures',
    'restoreSession: gets no answer → failed',
    'reloadDelay → failed',
    'retry → reloading',
  ],
  'an account that cannot be read is a failure': [OPENED, RESTORED, 'loadAccount: gets no answer → failed'],
  'a deactivated person can only sign out': [
    OPENED,
    RESTORED,
    'loadAccount: finds the account deactivated → withoutAccess',
    'signOut → signingOut',
  ],
  'a refused token signs out, at the start': [OPENED, RESTORED, 'loadAccount: has its token refused → signingOut'],
  'a refused token signs out, later too': [OPENED, ...SIGNED_IN, 'tokenRefused → signingOut'],
  'a token that needs interaction leads to the sign-in page': [OPENED, ...SIGNED_IN, 'interactionRequired → signingIn'],
  'work keeps the session': [
    OPENED,
    ...SIGNED_IN,
    'activity → signedIn.active',
    'idlenessMeasured: active a moment ago → signedIn.active',
  ],
  'the warning comes at 15 minutes and the sign-out at 16': [
    OPENED,
    ...WARNED,
    'idlenessMeasured: idle for 15 minutes → signedIn.idleWarning',
    PAST_LIMIT,
  ],
  'continuing resets the timer': [OPENED, ...WARNED, 'staySignedIn → signedIn.active'],
  'work in another tab ends the warning': [
    OPENED,
    ...WARNED,
    'idlenessMeasured: active a moment ago → signedIn.active',
  ],
  'a computer that slept past the limit is signed out': [OPENED, ...SIGNED_IN, PAST_LIMIT],
  'so is a tab that is opened after the limit': [OPENED, 'restoreSession: finds a session left idle → signingOut'],
  'a call suspends the limit, and is rechecked each minute': [
    OPENED,
    ...ON_CALL,
    'activity → signedIn.onCall',
    'idlenessMeasured: on a call → signedIn.onCall',
    'onCallRecheck → signedIn.onCall',
    'idlenessMeasured: active a moment ago → signedIn.onCall',
    'onCallRecheck → signedIn.active',
  ],
  'a call that has lapsed protects nothing': [OPENED, ...ON_CALL, PAST_LIMIT],
  'signing out leads to the logged-out page, and Login starts again': [
    OPENED,
    ...SIGNED_IN,
    'signOut → signingOut',
    'endSession: succeeds → signedOut',
    'logIn → restoring',
  ],
  'one tab signs out all, even if the provider is unreachable': [
    OPENED,
    ...SIGNED_IN,
    'signedOutElsewhere → signingOut',
    'endSession: fails → signedOut',
  ],
  'the logged-out page signs out someone who is still signed in': [
    LEAVING,
    'restoreSession: finds a session → signingOut',
  ],
  'the logged-out page stays for someone who is not': [LEAVING, 'restoreSession: finds no session → signedOut'],
} satisfies Stories;
