import type { Sighting } from './sightings.ts';

const MAX_ENTRIES = 300;
const MAX_ENDED_ACTORS = 5;

export interface TimelineEntry extends Sighting {
  key: number;
  /** Null for an actor's first sighting. */
  from: string | null;
}

export interface Inspection {
  /** The latest sighting of each actor, in order of first appearance. A few that have ended stay, to be looked at. */
  actors: readonly Sighting[];
  /** Newest first. */
  timeline: readonly TimelineEntry[];
}

export const NOTHING_SEEN: Inspection = { actors: [], timeline: [] };

function withActor(actors: readonly Sighting[], sighting: Sighting): Sighting[] {
  const isKnown = actors.some(({ actor }) => actor === sighting.actor);
  const all = isKnown
    ? actors.map((known) => (known.actor === sighting.actor ? sighting : known))
    : [...actors, sighting];
  const forgotten = all.filter(({ isRunning }) => !isRunning).slice(0, -MAX_ENDED_ACTORS);
  return all.filter((actor) => !forgotten.includes(actor));
}

/** An event that changes nothing is listed once for each stay in a state: the session reads its idle time every second. */
export function withSighting(inspection: Inspection, sighting: Sighting): Inspection {
  const { actors, timeline } = inspection;
  const before = actors.find(({ actor }) => actor === sighting.actor);
  if (before?.state === sighting.state && before.isRunning === sighting.isRunning) {
    const own = timeline.filter(({ actor }) => actor === sighting.actor);
    const arrival = own.findIndex(({ from, state }) => from !== state);
    const duringStay = arrival === -1 ? own : own.slice(0, arrival);
    if (!sighting.trigger || duringStay.some(({ trigger }) => trigger?.name === sighting.trigger?.name))
      return inspection;
  }
  const entry = { ...sighting, from: before?.state ?? null, key: (timeline[0]?.key ?? 0) + 1 };
  return { actors: withActor(actors, sighting), timeline: [entry, ...timeline].slice(0, MAX_ENTRIES) };
}

const SAME_MOMENT_MS = 100;

/** The actor that moved last. A screen starts its main workflow and then its helpers, so of those it is the first. */
export function actorToFollow({ timeline }: Inspection): string | undefined {
  const moves = timeline.filter(({ from, state }) => from !== state);
  const [latest] = moves;
  if (latest?.from !== null) return latest?.actor;
  return moves.findLast(({ from, at }) => from === null && latest.at - at < SAME_MOMENT_MS)?.actor;
}
