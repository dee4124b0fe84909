import type { AnyActorRef, InspectedSnapshotEvent, InspectionEvent } from 'xstate';

/** All of the inspector that every page carries: it knows who is running, and passes nothing on until it is asked. */
export const tap: { running: Set<AnyActorRef>; listener?: (event: InspectedSnapshotEvent) => void } = {
  running: new Set(),
};

/** The `inspect` option of every actor. */
export function inspect(event: InspectionEvent): void {
  if (event.type !== '@xstate.snapshot' || event.actorRef.sessionId !== event.rootId) return;
  if (event.snapshot.status === 'active') tap.running.add(event.actorRef as AnyActorRef);
  else tap.running.delete(event.actorRef as AnyActorRef);
  tap.listener?.(event);
}
