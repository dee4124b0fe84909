import { createActor, fromPromise, SimulatedClock, type AnyMachineSnapshot, type AnyStateMachine } from 'xstate';
import { activeStateOf, stateIdOf, transitionIdOf } from '#machines/registry/chart.ts';
import type { Entry, Outcome } from '#machines/registry/entry.ts';
import { labelOf, stepsFrom } from './steps.ts';

export interface Arrival {
  /** Where the machine came to rest. */
  state: string;
  /** The ids of the transitions that it took on the way. None, if a guard refused the step. */
  transitions: string[];
}

export interface Replay {
  initialState: string;
  arrivals: Arrival[];
  /** Every state that was entered, parents and passing states too. */
  visited: Set<string>;
}

const settled = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Takes the steps, named by their labels, on a running actor of the production machine: real promises, real timers. */
export async function replay(entry: Entry, start: string, labels: readonly string[]): Promise<Replay> {
  if (!(start in entry.starts)) throw new Error(`${entry.id} has no start called "${start}".`);
  const answers = new Map<string, (outcome: Outcome) => void>();
  const deferred = (name: string): ReturnType<typeof fromPromise> =>
    fromPromise(
      () =>
        new Promise((resolve, reject) =>
          answers.set(name, (outcome) => ('error' in outcome ? reject(outcome.error) : resolve(outcome.output))),
        ),
    );
  const machine: AnyStateMachine = entry.machine.provide({
    actors: Object.fromEntries(Object.keys(entry.calls).map((name) => [name, deferred(name)])),
  });
  const clock = new SimulatedClock();
  const visited = new Set<string>();
  const visit = (snapshot: AnyMachineSnapshot): void => {
    for (const node of snapshot._nodes) if (node.parent) visited.add(stateIdOf(node));
  };
  let taken: string[] = [];
  const actor = createActor(machine, {
    clock,
    input: entry.starts[start],
    inspect: (event) => {
      if (event.type !== '@xstate.microstep') return;
      taken.push(...event._transitions.map(transitionIdOf));
      visit(event.snapshot as AnyMachineSnapshot);
    },
  });
  actor.subscribe({ error: () => {} });
  const now = (): AnyMachineSnapshot => actor.getSnapshot() as AnyMachineSnapshot;
  actor.start();
  visit(now());
  const initialState = activeStateOf(now().value as string);
  const arrivals: Arrival[] = [];
  for (const label of labels) {
    const step = stepsFrom(entry, now()).find((candidate) => labelOf(candidate) === label);
    if (!step) throw new Error(`${entry.id}: "${label}" cannot happen in ${activeStateOf(now().value as string)}.`);
    taken = [];
    if (step.kind === 'event') actor.send(step.event);
    else if (step.kind === 'delay')
      clock.increment((machine.implementations.delays as Record<string, number>)[step.name] ?? 0);
    else answers.get(step.name)?.(step.event as unknown as Outcome);
    await settled();
    if (now().status === 'error') throw new Error(`${entry.id} crashed on "${label}".`, { cause: now().error });
    arrivals.push({ state: activeStateOf(now().value as string), transitions: taken });
  }
  actor.stop();
  return { initialState, arrivals, visited };
}
