import { Alert, Button, Group, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import type { BulkActs } from './use-bulk-acts.ts';

export function BulkActions({ selectedIds, select, offered, usersFor, ask, asked, dialog }: BulkActs): ReactNode {
  const { t } = useTranslation('users');
  const count = asked.names.length;
  return (
    <>
      {selectedIds.length > 0 && (
        <Group gap="xs">
          <Text size="sm" fw={600} component="output">
            {t('bulk.selected', { count: selectedIds.length })}
          </Text>
          {offered.map((act) => (
            <Button key={act} variant="default" disabled={usersFor(act).length === 0} onClick={() => ask(act)}>
              {t(`acts.${act}.button`)}
            </Button>
          ))}
          <Button variant="subtle" color="gray" onClick={() => select([])}>
            {t('bulk.deselect')}
          </Button>
        </Group>
      )}
      <ConfirmDialog
        {...dialog}
        title={t(`bulk.${asked.act}.title`, { count })}
        confirmLabel={t(`acts.${asked.act}.button`)}
        isHarmless={asked.act === 'resend'}
      >
        {t(`bulk.${asked.act}.text`, { names: asked.names.join(', ') })}
        {count < selectedIds.length && ` ${t(`bulk.${asked.act}.skipped`)}`}
      </ConfirmDialog>
    </>
  );
}

export function BulkRefusals({ refusals }: BulkActs): ReactNode {
  const { t } = useTranslation('users');
  if (refusals.length === 0) return null;
  return (
    <Alert
      color="red"
      icon={<IconAlertTriangle size={18} aria-hidden />}
      title={t('bulk.refused', { count: refusals.length })}
    >
      {refusals.map(({ userId, name, reason }) => (
        <Text key={userId} size="sm">
          {t('bulk.refusal', { name, reason })}
        </Text>
      ))}
    </Alert>
  );
}
