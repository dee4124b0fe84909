import { useEffect, useEffectEvent } from 'react';
import type { AnyActorRef, Snapshot } from 'xstate';

/** Calls `finish` when the workflow reaches its final state, and not when its screen merely goes away. */
export function useWhenDone(actor: AnyActorRef, finish: () => void): void {
  const onSnapshot = useEffectEvent(({ status }: Snapshot<unknown>) => {
    if (status === 'done') finish();
  });
  useEffect(() => {
    const subscription = actor.subscribe((snapshot: Snapshot<unknown>) => onSnapshot(snapshot));
    return () => subscription.unsubscribe();
  }, [actor]);
}
