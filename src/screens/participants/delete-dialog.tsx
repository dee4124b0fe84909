import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import type { ConfirmAction } from '../shared/use-confirm-action.ts';

const MAX_NAMES = 10;

interface DeleteDialogProps {
  deletion: ConfirmAction;
  /** By participant id. A selection can hold people who are no longer on screen. */
  names?: ReadonlyMap<string, string>;
}

export function DeleteDialog({ deletion: { subject, dialog }, names }: DeleteDialogProps): ReactNode {
  const { t } = useTranslation('participants');
  const count = subject.length;
  const named = subject.slice(0, MAX_NAMES).map((id) => names?.get(id));
  if (count > MAX_NAMES) named.push(t('delete.more', { count: count - MAX_NAMES }));
  return (
    <ConfirmDialog {...dialog} title={t('delete.title', { count })} confirmLabel={t('delete.action')}>
      {names && (
        <Text span display="block" fw={600} mb="xs" style={{ overflowWrap: 'anywhere' }}>
          {named.filter(Boolean).join(', ')}
        </Text>
      )}
      {t('delete.message', { count })}
    </ConfirmDialog>
  );
}
