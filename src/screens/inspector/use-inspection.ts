import { useSyncExternalStore } from 'react';
import { watchActors, type Sighting } from '#machines/inspection/sightings.ts';
import { actorToFollow, NOTHING_SEEN, withSighting, type Inspection } from '#machines/inspection/timeline.ts';

/** Between the tabs of one browser that have opened the inspector. Nothing reaches a server. */
type Message = { sighting: Sighting } | { hello: true } | { closed: string };

const tab = crypto.randomUUID();
const listeners = new Set<() => void>();
let inspection = NOTHING_SEEN;
let isStarted = false;

function show(next: Inspection): void {
  inspection = next;
  for (const listener of listeners) listener();
}

/** It runs until the page closes, so that a second window keeps hearing from a tab whose drawer was shut. */
function start(): void {
  const channel = new BroadcastChannel('trialhead.inspector');
  const tell = (message: Message): void => channel.postMessage(message);
  const reportAll = watchActors((own) => {
    const sighting = { ...own, actor: `${tab}/${own.actor}` };
    tell({ sighting });
    // An actor may start while a component renders.
    queueMicrotask(() => show(withSighting(inspection, sighting)));
  });
  channel.addEventListener('message', ({ data }: MessageEvent<Message>) => {
    if ('hello' in data) reportAll();
    else if ('sighting' in data) show(withSighting(inspection, data.sighting));
    else show({ ...inspection, actors: inspection.actors.filter(({ actor }) => !actor.startsWith(data.closed)) });
  });
  addEventListener('pagehide', () => tell({ closed: tab }));
  tell({ hello: true });
  reportAll();
  isStarted = true;
}

function subscribe(listener: () => void): () => void {
  if (!isStarted) start();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export interface LiveInspection extends Inspection {
  followed: string | undefined;
  isInThisTab: (actor: string) => boolean;
  clearTimeline: () => void;
}

export function useInspection(): LiveInspection {
  const seen = useSyncExternalStore(subscribe, () => inspection);
  return {
    ...seen,
    followed: actorToFollow(seen),
    isInThisTab: (actor) => actor.startsWith(tab),
    clearTimeline: () => show({ actors: inspection.actors.filter(({ isRunning }) => isRunning), timeline: [] }),
  };
}
