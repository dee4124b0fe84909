import { useTranslation } from 'react-i18next';
import { failureOf } from '#domain/platform/failure.ts';
import { deleteParticipants } from '#services/participants.ts';
import { toastError, toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';

const MAX_NAMES = 5;

/** With `names`, by participant id, a refusal says who stood in the way. */
export function useDeleteParticipants(onDeleted: () => void, names?: ReadonlyMap<string, string>): ConfirmAction {
  const { t } = useTranslation('participants');
  return useConfirmAction(async (participantIds) => {
    const removed = await deleteParticipants(participantIds).catch((error: unknown) => {
      const assigned = (failureOf(error).participantIds ?? []) as string[];
      const named = [
        ...assigned.slice(0, MAX_NAMES).map((id) => names?.get(id)),
        ...(assigned.length > MAX_NAMES ? [t('delete.more', { count: assigned.length - MAX_NAMES })] : []),
      ];
      if (names && assigned.length > 0) toastError(t('delete.assigned', { names: named.join(', ') }));
      throw error;
    });
    toastSuccess(t('toasts.participantRemoved', { count: removed.length }));
    onDeleted();
  });
}
