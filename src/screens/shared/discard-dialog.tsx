import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog, type Confirmation } from '#ui/confirm-dialog.tsx';
import { useFocusReturn } from './use-focus-return.ts';

function OpenDialog(confirmation: Confirmation): ReactNode {
  const { t } = useTranslation('editing');
  useFocusReturn();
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

/** Mounted only while open, or it would hear the Escape that opened it, and close at once. */
export function DiscardDialog(confirmation: Confirmation): ReactNode {
  return confirmation.opened && <OpenDialog {...confirmation} />;
}
