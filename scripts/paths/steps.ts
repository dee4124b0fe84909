import type { AnyEventObject, AnyMachineSnapshot, AnyStateNode } from 'xstate';
import { stateIdOf, triggerOf } from '#machines/registry/chart.ts';
import type { Entry } from '#machines/registry/entry.ts';

/** Something that a person does, a call's answer, or time passing. */
export interface Step {
  kind: 'event' | 'call' | 'delay';
  /** The event's, the actor's or the delay's. */
  name: string;
  /** The registry's phrase for the sample. Empty where there is only one way. */
  sample: string;
}

export const labelOf = ({ name, sample }: Step): string => (sample ? `${name}: ${sample}` : name);

export interface PossibleStep extends Step {
  /** What the machine receives. */
  event: AnyEventObject;
}

function* stepsOfNode(
  { events, eventsOnlyIf, calls }: Entry,
  node: AnyStateNode,
  context: unknown,
): Generator<PossibleStep> {
  for (const [type, [transition]] of node.transitions) {
    const { kind, name } = transition ? triggerOf(transition) : { kind: 'always', name: '' };
    if (kind === 'delay') yield { kind, name, sample: '', event: { type } };
    if (kind !== 'event' || eventsOnlyIf[name]?.(context as never, stateIdOf(node)) === false) continue;
    for (const [sample, values] of Object.entries(events[name] ?? { '': {} }))
      yield { kind, name, sample, event: { ...values, type } };
  }
  for (const { id: actorId, src } of node.invoke) {
    const name = src as string;
    for (const [sample, { onlyIf, ...outcome }] of Object.entries(calls[name] ?? {})) {
      if (onlyIf && !onlyIf(context as never)) continue;
      const type = `xstate.${'error' in outcome ? 'error' : 'done'}.actor.${actorId}`;
      yield { kind: 'call', name, sample, event: { ...outcome, type, actorId } };
    }
  }
}

/** All that the active states listen for, whether or not a guard would let it through. */
export function stepsFrom(entry: Entry, snapshot: AnyMachineSnapshot): PossibleStep[] {
  if (snapshot.status !== 'active') return [];
  const steps = (snapshot._nodes as AnyStateNode[]).flatMap((node) => [...stepsOfNode(entry, node, snapshot.context)]);
  return [...new Map(steps.map((step) => [labelOf(step), step])).values()];
}
