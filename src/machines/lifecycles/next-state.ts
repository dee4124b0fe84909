import { transition, type AnyStateMachine, type ContextFrom, type EventFrom, type StateValueFrom } from 'xstate';

/** Where `event` takes a record that is in `state`, or undefined if its lifecycle refuses. */
export function nextState<Lifecycle extends AnyStateMachine>(
  lifecycle: Lifecycle,
  state: StateValueFrom<Lifecycle>,
  facts: ContextFrom<Lifecycle>,
  event: EventFrom<Lifecycle>,
): StateValueFrom<Lifecycle> | undefined {
  const machine: AnyStateMachine = lifecycle;
  const now = machine.resolveState({ value: state as string, context: facts });
  // An illegal event is ignored silently, so it is asked about first.
  if (!now.can(event)) return undefined;
  const [next] = transition(machine, now, event) as [{ value: StateValueFrom<Lifecycle> }, unknown];
  return next.value;
}
