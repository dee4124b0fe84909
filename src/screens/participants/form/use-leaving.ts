import { useLeaveGuard, type Leaving } from '../../shared/use-leave-guard.ts';
import type { ParticipantForm } from './use-participant-form.ts';

export const useLeaving = (editor: ParticipantForm, close: () => void): Leaving =>
  useLeaveGuard(editor.isEdited, close, () => editor.rebase(editor.baseline));
