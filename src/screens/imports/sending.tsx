import { Button, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportWorkflow } from './use-import.ts';

export function Sending({
  state,
  send,
  progress,
  savingText,
}: ImportWorkflow<unknown> & { savingText?: string }): ReactNode {
  const { t } = useTranslation('imports');
  const isUploading = state.matches('importing') && progress < 1;
  const stage = state.matches('cancelling') ? 'cancelling' : isUploading ? 'uploading' : 'saving';
  return (
    <Stack align="center" gap="sm" py={56}>
      <Text component="output" fw={600}>
        {(stage === 'saving' && savingText) || t(`sending.${stage}`)}
      </Text>
      <Progress
        w="min(360px, 100%)"
        value={isUploading ? progress * 100 : 100}
        animated={!isUploading}
        aria-label={t('sending.progress')}
      />
      <Text size="sm" c="dimmed" ta="center">
        {t('sending.allOrNothing')}
      </Text>
      <Button variant="default" disabled={!state.can({ type: 'cancel' })} onClick={() => send({ type: 'cancel' })}>
        {t('waysOn.cancel')}
      </Button>
    </Stack>
  );
}
