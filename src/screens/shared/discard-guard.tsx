import { useImperativeHandle, useRef, type ReactNode, type RefObject } from 'react';
import { DiscardDialog } from './discard-dialog.tsx';
import { useConfirmAction } from './use-confirm-action.ts';

type Guard = (leave: () => void) => void;
export type GuardRef = RefObject<Guard | null>;

/** For a frame that outlives the form inside it: `guarded(leave)` lets that form ask first. */
export function useDiscardGuard(): [GuardRef, Guard] {
  const guard = useRef<Guard>(null);
  return [guard, (leave) => (guard.current ? guard.current(leave) : leave())];
}

interface DiscardGuardProps {
  ref?: GuardRef;
  isEdited: boolean;
  isLocked: boolean;
  onDiscard: () => void;
}

export function DiscardGuard({ ref, isEdited, isLocked, onDiscard }: DiscardGuardProps): ReactNode {
  const next = useRef<() => void>(null);
  const { ask, dialog } = useConfirmAction(() => {
    onDiscard();
    next.current?.();
  });
  useImperativeHandle(ref, () => (leave: () => void) => {
    if (isLocked) return;
    next.current = leave;
    if (isEdited) ask([]);
    else leave();
  });
  return <DiscardDialog {...dialog} />;
}
