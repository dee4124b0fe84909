import type { AnyMachineSnapshot, EventObject } from 'xstate';
import { adjacencyMapToArray, getAdjacencyMap, getShortestPaths } from 'xstate/graph';
import { activeStateOf, chartOf } from '#machines/registry/chart.ts';
import type { Entry } from '#machines/registry/entry.ts';
import { replay, type Arrival } from './replay.ts';
import { labelOf, stepsFrom, type Step } from './steps.ts';

const MAX_TRAVERSAL_STEPS = 200_000;

export interface PathStep extends Step, Arrival {
  from: string;
  /** A guard let nothing through: the machine must stay where it is, and a screen must not offer the step. */
  isRefused: boolean;
}

export interface Path {
  /** Such as `cardMove-3`. */
  name: string;
  machine: string;
  /** The registry's phrase for how it begins. */
  start: string;
  initialState: string;
  steps: PathStep[];
}

export interface Coverage {
  machine: string;
  paths: Path[];
  transitions: number;
  covered: number;
  uncoveredTransitions: string[];
  unreachedStates: string[];
}

type Traced = EventObject & { step: Step };

/** The shortest way to each state and context, and one step more along each edge: shortest paths alone miss transitions. */
function candidatesFrom(
  entry: Entry,
  start: string,
  isWanted: (start: string, from: string, step: Step) => boolean,
): PathStep[][] {
  const stateOf = (snapshot: AnyMachineSnapshot): string => activeStateOf(snapshot.value as string);
  const serializeState = (snapshot: AnyMachineSnapshot): string =>
    JSON.stringify([
      stateOf(snapshot),
      Object.entries(snapshot.context as object).filter(([key]) => !entry.ignoredContext.includes(key)),
    ]);
  const options = {
    input: entry.starts[start],
    limit: MAX_TRAVERSAL_STEPS,
    serializeState,
    serializeEvent: (event: EventObject): string => labelOf((event as Traced).step),
    events: (snapshot: AnyMachineSnapshot): Traced[] =>
      stepsFrom(entry, snapshot)
        .filter((step) => isWanted(start, stateOf(snapshot), step))
        .map(({ event, ...step }) => ({ ...event, step })),
  };
  const planned = (from: AnyMachineSnapshot, event: EventObject, to: AnyMachineSnapshot): PathStep => ({
    ...(event as Traced).step,
    from: stateOf(from),
    state: stateOf(to),
    transitions: [],
    isRefused: false,
  });
  const ways = new Map<string, PathStep[]>();
  for (const { state, steps } of getShortestPaths(entry.machine, options) as {
    state: AnyMachineSnapshot;
    steps: { state: AnyMachineSnapshot; event: EventObject }[];
  }[]) {
    // The first entry is the initial state; each later one holds an event and the state that it led to.
    ways.set(
      serializeState(state),
      steps.slice(1).map((step, index) => planned(steps[index]?.state ?? state, step.event, step.state)),
    );
  }
  const edges = adjacencyMapToArray<AnyMachineSnapshot, EventObject>(getAdjacencyMap(entry.machine, options));
  return edges.map(({ state, event, nextState }) => [
    ...(ways.get(serializeState(state)) ?? []),
    planned(state, event, nextState),
  ]);
}

/** What a path is worth: the transitions that it takes, and the refusals by a guard that it shows. */
const goalsOf = ({ steps }: Pick<Path, 'steps'>): string[] =>
  steps.flatMap((step) => (step.isRefused ? [`${step.from} refuses ${step.name}`] : step.transitions));

/** Again and again, the path that adds the most; among equals, the shortest. */
function fewestCovering<Candidate extends Pick<Path, 'steps'>>(candidates: readonly Candidate[]): Candidate[] {
  let remaining = candidates
    .toSorted((one, other) => one.steps.length - other.steps.length)
    .map((path) => ({ path, goals: [...new Set(goalsOf(path))] }));
  const chosen: Candidate[] = [];
  while (remaining.length > 0) {
    const best = remaining.reduce((one, other) => (other.goals.length > one.goals.length ? other : one));
    chosen.push(best.path);
    remaining = remaining
      .map(({ path, goals }) => ({ path, goals: goals.filter((goal) => !best.goals.includes(goal)) }))
      .filter(({ goals }) => goals.length > 0);
  }
  return chosen;
}

/**
 * Plans paths on the machine's pure transition function, then replays each on a running actor. Coverage counts only what
 * the replays took. `isWanted` leaves out steps, such as those that a browser cannot produce.
 */
export async function generatePaths(
  entry: Entry,
  isWanted: (start: string, from: string, step: Step) => boolean = () => true,
): Promise<Coverage> {
  const visited = new Set<string>();
  const candidates: Omit<Path, 'name'>[] = [];
  for (const start of Object.keys(entry.starts)) {
    for (const plan of candidatesFrom(entry, start, isWanted)) {
      const { initialState, arrivals, visited: entered } = await replay(entry, start, plan.map(labelOf));
      const steps = plan.map((step, index) => {
        const { state, transitions = [] } = arrivals[index] ?? {};
        if (state !== step.state)
          throw new Error(`${entry.id}: "${labelOf(step)}" should lead to ${step.state}, and led to ${state}.`);
        return { ...step, transitions, isRefused: transitions.length === 0 };
      });
      for (const state of entered) visited.add(state);
      candidates.push({ machine: entry.id, start, initialState, steps });
    }
  }
  const paths = fewestCovering(candidates).map((path, index) => ({ ...path, name: `${entry.id}-${index + 1}` }));
  const taken = new Set(paths.flatMap(goalsOf));
  const { states, transitions } = chartOf(entry.machine);
  const uncoveredTransitions = transitions.map(({ id }) => id).filter((id) => !taken.has(id));
  return {
    machine: entry.id,
    paths,
    transitions: transitions.length,
    covered: transitions.length - uncoveredTransitions.length,
    uncoveredTransitions,
    unreachedStates: states.map(({ id }) => id).filter((id) => !visited.has(id)),
  };
}
