import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog, type Confirmation } from '#ui/confirm-dialog.tsx';

export function DiscardDialog(confirmation: Confirmation): ReactNode {
  const { t } = useTranslation('participants');
  return (
    <ConfirmDialog
      {...confirmation}
      title={t('discard.title')}
      confirmLabel={t('discard.confirm')}
      cancelLabel={t('discard.keep')}
    >
      {t('discard.message')}
    </ConfirmDialog>
  );
}
