import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';

export interface ChartState {
  /** The path from the root, such as `signedIn.active`. */
  id: string;
  parent: string | null;
  isInitial: boolean;
  isFinal: boolean;
  hasChildren: boolean;
  /** The actors that run while the machine is here. */
  calls: string[];
}

/** `name` is the event's, the call's or the delay's. */
export type Trigger = { kind: 'event' | 'done' | 'error' | 'delay'; name: string } | { kind: 'always'; name: '' };

export interface ChartTransition {
  id: string;
  source: string;
  /** The source again, for a transition that only acts. */
  target: string;
  trigger: Trigger;
  guard: string | null;
  /** Unguarded, and taken only when the guarded ones before it are not. */
  isOtherwise: boolean;
}

/** A machine's structure as plain data, read from the machine itself. Parents come before their children. */
export interface Chart {
  id: string;
  states: ChartState[];
  transitions: ChartTransition[];
}

type Node = AnyStateNode;
type Transition = Omit<AnyTransitionDefinition, 'eventType'> & { eventType: string };

export const stateIdOf = (node: Node): string => node.path.join('.');

const descendants = (node: Node): Node[] =>
  Object.values<Node>(node.states).flatMap((child) => [child, ...descendants(child)]);

/** The transitions that answer one trigger in one state, in the order in which they are tried. */
const rivalsOf = ({ source, eventType }: Transition): readonly AnyTransitionDefinition[] =>
  (eventType === '' ? source.always : source.transitions.get(eventType)) ?? [];

function named(value: unknown, what: string, node: Node): string {
  const name = typeof value === 'object' && value !== null && 'type' in value ? value.type : value;
  if (typeof name !== 'string')
    throw new Error(`${node.id} has a ${what} without a name. Name it in setup(), so that it can be charted.`);
  return name;
}

export function triggerOf({ source, eventType }: Transition): Trigger {
  if (eventType === '') return { kind: 'always', name: '' };
  const delayed = source.after.find((candidate) => candidate.eventType === eventType);
  if (delayed) return { kind: 'delay', name: named(delayed.delay, 'delay', source) };
  const [, kind, actorId] = /^xstate\.(done|error)\.actor\.(.+)$/.exec(eventType) ?? [];
  const call = source.invoke.find(({ id }) => id === actorId);
  return call
    ? { kind: kind === 'done' ? 'done' : 'error', name: named(call.src, 'call', source) }
    : { kind: 'event', name: eventType };
}

/** The same for a machine and for any copy of it that `provide` made. */
export function transitionIdOf(transition: AnyTransitionDefinition): string {
  const { kind, name } = triggerOf(transition);
  return `${stateIdOf(transition.source)}/${kind}:${name}/${rivalsOf(transition).indexOf(transition)}`;
}

function toTransition(transition: AnyTransitionDefinition): ChartTransition {
  const { source, target, guard } = transition;
  return {
    id: transitionIdOf(transition),
    source: stateIdOf(source),
    target: stateIdOf(target?.[0] ?? source),
    trigger: triggerOf(transition),
    guard: guard ? named(guard, 'guard', source) : null,
    isOtherwise: !guard && rivalsOf(transition).length > 1,
  };
}

function toState(node: Node): ChartState {
  const { parent } = node;
  return {
    id: stateIdOf(node),
    parent: parent?.parent ? stateIdOf(parent) : null,
    isInitial: parent?.initial.target.includes(node) ?? false,
    isFinal: node.type === 'final',
    hasChildren: Object.keys(node.states).length > 0,
    calls: node.invoke.map(({ src }) => named(src, 'call', node)),
  };
}

export function chartOf({ id, root }: AnyStateMachine): Chart {
  const nodes = descendants(root);
  if (root.transitions.size > 0 || [root, ...nodes].some(({ type }) => type === 'parallel' || type === 'history')) {
    throw new Error(
      `${id} has a handler at its root, a parallel state or a history state, which charts and paths do not support.`,
    );
  }
  const transitions = nodes.flatMap((node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])]);
  return { id, states: nodes.map(toState), transitions: transitions.map(toTransition) };
}

/** The id of the innermost state of a snapshot's value. */
export function activeStateOf(value: StateValue): string {
  if (typeof value === 'string') return value;
  return Object.entries(value)
    .map(([key, inner]) => `${key}.${activeStateOf(inner ?? '')}`)
    .join();
}

/** By the type of the event that a running actor receives, which for calls and delays is one of XState's own. */
export function triggersByEventType({ root }: AnyStateMachine): Map<string, Trigger> {
  const transitions = descendants(root).flatMap((node) => [...node.transitions.values()].flat());
  return new Map(transitions.map((transition: Transition) => [transition.eventType, triggerOf(transition)]));
}
