import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface UploadProgressProps {
  fileName: string;
  percent: number;
  onCancel: () => void;
}

export function UploadProgress({ fileName, percent, onCancel }: UploadProgressProps): ReactNode {
  const { t } = useTranslation(['files', 'common']);
  const label = t('uploading', { name: fileName });
  return (
    <Group gap="xs" wrap="nowrap">
      <Stack gap={4} flex={1} miw={0}>
        <Text size="xs" truncate>
          {label}
        </Text>
        <Progress value={percent} animated aria-label={label} />
      </Stack>
      <Button variant="default" size="xs" flex="none" onClick={onCancel}>
        {t('common:cancel')}
      </Button>
    </Group>
  );
}
