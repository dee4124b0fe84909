const LAST_ACTIVE = 'trialhead.lastActiveAt';
const ON_CALL_UNTIL = 'trialhead.onCallUntil';
const IN_MEETING_UNTIL = 'trialhead.inMeetingUntil';
const LAST_SIGN_OUT = 'trialhead.lastSignOut';
const SIGNED_OUT = '0';
const MEASURE_EVERY_MS = 1000;
const ACTIVITY_EVENTS = ['pointerdown', 'pointermove', 'keydown', 'input', 'wheel'];

/** A forgotten flag must not keep a session open for ever. */
const MAX_CALL_MS = 60 * 60_000;

/** Renewed while a meeting lasts, so a tab that crashed holds nothing for long. A hidden tab's timers can be a minute late. */
const MEETING_LEASE_MS = 3 * 60_000;

export const isOnCall = (): boolean =>
  [ON_CALL_UNTIL, IN_MEETING_UNTIL].some((key) => Number(localStorage.getItem(key)) > Date.now());

/** Holds the flag until the returned function is called. Alone in a room, that is for an hour at most. */
export function holdOnCall(isAlone: boolean): () => void {
  const limit = isAlone ? Date.now() + MAX_CALL_MS : Infinity;
  const renew = (): void =>
    localStorage.setItem(IN_MEETING_UNTIL, String(Math.min(limit, Date.now() + MEETING_LEASE_MS)));
  const timer = setInterval(renew, MEETING_LEASE_MS / 6);
  renew();
  return () => {
    clearInterval(timer);
    // Talking was activity, so the idle time starts from the call's end.
    if (isOnCall()) recordActivity();
    localStorage.removeItem(IN_MEETING_UNTIL);
  };
}

export function setOnCall(onCall: boolean): void {
  if (onCall) localStorage.setItem(ON_CALL_UNTIL, String(Date.now() + MAX_CALL_MS));
  else localStorage.removeItem(ON_CALL_UNTIL);
}

export const hasBeenHere = (): boolean => localStorage.getItem(LAST_ACTIVE) !== null;

/** It changes at every sign-out, so that a tab that was frozen notices one even after someone else has signed in. */
export const lastSignOut = (): string | null => localStorage.getItem(LAST_SIGN_OUT);

export function recordSignIn(): void {
  localStorage.setItem(LAST_ACTIVE, String(Date.now()));
}

export function recordActivity(): void {
  if (localStorage.getItem(LAST_ACTIVE) !== SIGNED_OUT) recordSignIn();
}

/** Other tabs follow. And should the provider not hear of the sign-out, its session now counts as long idle. */
export function recordSignOut(): void {
  localStorage.setItem(LAST_SIGN_OUT, crypto.randomUUID());
  localStorage.setItem(LAST_ACTIVE, SIGNED_OUT);
  setOnCall(false);
  localStorage.removeItem(IN_MEETING_UNTIL);
}

export function measureIdleness(): { idleMs: number; onCall: boolean } {
  return { idleMs: Date.now() - Number(localStorage.getItem(LAST_ACTIVE) ?? Date.now()), onCall: isOnCall() };
}

/** `onMeasure` always comes before `onActivity`, so that the touch that wakes a computer cannot save a session. */
export function watchPresence(onMeasure: () => void, onActivity: () => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: true };
  let reportedAt = 0;
  const report = (): void => {
    if (Math.abs(Date.now() - reportedAt) < MEASURE_EVERY_MS) return;
    reportedAt = Date.now();
    onMeasure();
    onActivity();
  };
  for (const name of ACTIVITY_EVENTS) addEventListener(name, report, options);
  for (const name of ['storage', 'visibilitychange', 'pageshow']) addEventListener(name, onMeasure, options);
  const timer = setInterval(onMeasure, MEASURE_EVERY_MS);
  return () => {
    listening.abort();
    clearInterval(timer);
  };
}
