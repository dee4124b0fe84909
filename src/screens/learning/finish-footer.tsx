import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import { DiscardDialog } from '../shared/discard-dialog.tsx';
import type { Finishing } from './use-learning.ts';

export function FinishFooter({
  edit,
  label,
  isReady,
}: {
  edit: Finishing;
  label: string;
  isReady: boolean;
}): ReactNode {
  const { t } = useTranslation('learning');
  const { failure } = edit.state.context;
  return (
    <Stack gap="xs">
      {failure && (
        <Text size="sm" role="alert" c="var(--mantine-color-error)">
          {describeFailure(failure.errors?.[0] ?? failure)}
        </Text>
      )}
      <Group gap="sm">
        <Button loading={edit.state.hasTag('busy')} disabled={!isReady} onClick={edit.save}>
          {label}
        </Button>
        {!isReady && (
          <Text size="sm" c="dimmed">
            {t('course.openFirst')}
          </Text>
        )}
      </Group>
      <DiscardDialog {...edit.leaving.dialog} />
    </Stack>
  );
}
