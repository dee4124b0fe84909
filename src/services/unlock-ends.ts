import { queryClient } from './query-client.ts';

/** Instants only. They are stored so that a reloaded page and the browser's other tabs know them too. */
const STORAGE_KEY = 'trialhead.unlockEnds';
const LOOK_EVERY_MS = 1000;
const ENDS_KEPT = 200;
const RENDER_MS = 100;

const storedEnds = (): number[] => (localStorage.getItem(STORAGE_KEY) ?? '').split(',').map(Number).filter(Boolean);

export function noteUnlockEnd(instant: number): void {
  localStorage.setItem(STORAGE_KEY, [instant, ...storedEnds()].slice(0, ENDS_KEPT).join(','));
}

const saysIfLocked = ([area, part]: readonly unknown[]): boolean =>
  area === 'participant' || (area === 'boards' && (part === 'card' || part === 'board'));

/** The locks go up first. Reading a locked record's parts again would put refusals on record that nobody asked for. */
async function lockAgain(): Promise<void> {
  await queryClient.invalidateQueries({ predicate: ({ queryKey }) => saysIfLocked(queryKey) });
  await new Promise((resolve) => setTimeout(resolve, RENDER_MS));
  queryClient.removeQueries({ type: 'inactive' });
  await queryClient.invalidateQueries({
    predicate: ({ queryKey }) => queryKey[0] !== 'drafts' && !saysIfLocked(queryKey),
  });
}

/** When an unlock ends, what it opened leaves the cache and the screen. The clock is watched, as a timer stops in sleep. */
export function watchUnlockEnds(): void {
  let lookedAt = Date.now();
  setInterval(() => {
    const [since, now] = [lookedAt, Date.now()];
    lookedAt = now;
    if (storedEnds().some((end) => end > since && end <= now)) void lockAgain();
  }, LOOK_EVERY_MS);
}
