import { useLocation } from 'wouter';
import type { Confirmation } from '#ui/confirm-dialog.tsx';
import { useConfirmAction } from '../../shared/use-confirm-action.ts';
import { useLeaveWarning } from '../../shared/use-leave-warning.ts';
import type { ParticipantForm } from './use-participant-form.ts';

export interface Leaving {
  /** Leaves at once if nothing was typed, and otherwise asks first. */
  leave: () => void;
  dialog: Confirmation;
}

export function useLeaving(editor: ParticipantForm, close: () => void): Leaving {
  const [, navigate] = useLocation();
  const { ask, dialog } = useConfirmAction(([address]) => {
    editor.rebase(editor.baseline);
    if (address) navigate(`~${address}`);
    else close();
  });
  useLeaveWarning(editor.isEdited, (address) => ask([address]));
  return { leave: () => (editor.isEdited ? ask([]) : close()), dialog };
}
