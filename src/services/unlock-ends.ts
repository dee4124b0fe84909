import { queryClient, refreshRecords } from './query-client.ts';

/** Instants only. They are stored so that a reloaded page and the browser's other tabs know them too. */
const STORAGE_KEY = 'trialhead.unlockEnds';
const LOOK_EVERY_MS = 1000;
const ENDS_KEPT = 200;

const storedEnds = (): number[] => (localStorage.getItem(STORAGE_KEY) ?? '').split(',').map(Number).filter(Boolean);

export function noteUnlockEnd(instant: number): void {
  localStorage.setItem(STORAGE_KEY, [instant, ...storedEnds()].slice(0, ENDS_KEPT).join(','));
}

/** When an unlock ends, what it opened leaves the cache and the screen. The clock is watched, as a timer stops in sleep. */
export function watchUnlockEnds(): void {
  let lookedAt = Date.now();
  setInterval(() => {
    const [since, now] = [lookedAt, Date.now()];
    lookedAt = now;
    if (!storedEnds().some((end) => end > since && end <= now)) return;
    queryClient.removeQueries({ type: 'inactive' });
    void refreshRecords();
  }, LOOK_EVERY_MS);
}
