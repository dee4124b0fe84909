import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import type { ConfirmAction } from '../shared/use-confirm-action.ts';

export function DeleteDialog({ deletion: { subject, dialog } }: { deletion: ConfirmAction }): ReactNode {
  const { t } = useTranslation('participants');
  const count = subject.length;
  return (
    <ConfirmDialog {...dialog} title={t('delete.title', { count })} confirmLabel={t('delete.action')}>
      {t('delete.message', { count })}
    </ConfirmDialog>
  );
}
