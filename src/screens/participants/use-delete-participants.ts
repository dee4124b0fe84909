import { useTranslation } from 'react-i18next';
import { deleteParticipants } from '#services/participants.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';

export function useDeleteParticipants(onDeleted: () => void): ConfirmAction {
  const { t } = useTranslation('participants');
  return useConfirmAction(async (participantIds) => {
    const removed = await deleteParticipants(participantIds);
    toastSuccess(t('toasts.participantRemoved', { count: removed.length }));
    onDeleted();
  });
}
