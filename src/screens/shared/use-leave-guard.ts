import { useLocation } from 'wouter';
import type { Confirmation } from '#ui/confirm-dialog.tsx';
import { useConfirmAction } from './use-confirm-action.ts';
import { useLeaveWarning } from './use-leave-warning.ts';

export interface Leaving {
  /** Leaves at once if nothing was typed, and otherwise asks first. */
  leave: () => void;
  dialog: Confirmation;
}

export function useLeaveGuard(hasUnsavedWork: boolean, close: () => void, discard?: () => void): Leaving {
  const [, navigate] = useLocation();
  const { ask, dialog } = useConfirmAction(([address]) => {
    discard?.();
    if (address) navigate(`~${address}`);
    else close();
  });
  useLeaveWarning(hasUnsavedWork, (address) => ask([address]));
  return { leave: () => (hasUnsavedWork ? ask([]) : close()), dialog };
}
