import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import type { ConfirmAction } from '../shared/use-confirm-action.ts';

interface AddDialogProps {
  adding: ConfirmAction;
  study: string | undefined;
  site: string | undefined;
  isEnrolledElsewhere: boolean | undefined;
}

export function AddDialog({ adding, study = '', site = '', isEnrolledElsewhere }: AddDialogProps): ReactNode {
  const { t } = useTranslation('suggestions');
  return (
    <ConfirmDialog {...adding.dialog} title={t('add.title')} confirmLabel={t('add.action')} isHarmless>
      {t('add.message', { study, site })} {isEnrolledElsewhere && t('add.enrolled')}
    </ConfirmDialog>
  );
}
