import { createInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { AnyActorRef, StateValue } from 'xstate';
import { activeStateOf, chartOf, triggersByEventType, type Trigger } from '../registry/chart.ts';
import { findEntry } from '../registry/registry.ts';
import { tap } from './tap.ts';

/** All that the inspector ever learns. Each name in it is taken from the machine's definition, never from the actor. */
export interface Sighting {
  actor: string;
  machine: string;
  state: string;
  isRunning: boolean;
  /** Null when the actor starts or stops, or ignores an event that it has no name for. */
  trigger: Trigger | null;
  at: number;
}

/** An allow-list: removing known secrets instead would miss the next one, such as a name in a call's output. */
function allowed(event: StatelyInspectionEvent, machineId: string | undefined): Sighting | null {
  const machine = findEntry(machineId ?? '')?.machine;
  if (!machine || event.type === '@xstate.event') return null;
  const { value, status } = event.snapshot as { value?: StateValue; status: string };
  const state = chartOf(machine).states.find(({ id }) => id === activeStateOf(value ?? ''));
  if (!state) return null;
  const trigger = event.type === '@xstate.snapshot' ? triggersByEventType(machine).get(event.event.type) : undefined;
  return {
    actor: event.sessionId,
    machine: machine.id,
    state: state.id,
    isRunning: status === 'active',
    trigger: trigger ?? null,
    at: Number(event.createdAt),
  };
}

/** Reports every step of every actor from now on. The function that it returns reports where each one stands. */
export function watchActors(report: (sighting: Sighting) => void): () => void {
  const machineIds = new Map<string, string>();
  const inspector = createInspector(
    {
      send: (serialized) => {
        const { sighting } = serialized as unknown as { sighting: Sighting | null };
        if (sighting) report(sighting);
      },
    },
    // Wrapped, because the library sends the raw event, context and all, if `serialize` answers with null.
    {
      serialize: (event) =>
        ({ sighting: allowed(event, machineIds.get(event.sessionId)) }) as unknown as StatelyInspectionEvent,
    },
  );
  const identify = (actor: AnyActorRef): AnyActorRef => {
    machineIds.set(actor.sessionId, (actor.getSnapshot() as { machine: { id: string } }).machine.id);
    return actor;
  };
  tap.listener = ({ actorRef, snapshot, event }) =>
    inspector.snapshot(identify(actorRef as AnyActorRef), snapshot as never, { event });
  return () => {
    for (const actor of tap.running) inspector.actor(identify(actor), actor.getSnapshot() as never);
  };
}
