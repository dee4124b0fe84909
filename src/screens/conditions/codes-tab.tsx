import { Group, Skeleton, Stack, Text } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { ChooseFileButton } from '../files/choose-file-button.tsx';
import { UploadStatus } from '../files/upload-status.tsx';
import { useAccount } from '../session/use-account.ts';
import { useCodeList } from './use-code-list.ts';

export default function CodesTab(): ReactNode {
  const { t } = useTranslation(['registry', 'files']);
  const { timeZone } = useAccount();
  const { list, upload, mayLoad, megabytes } = useCodeList();
  if (list.error) return <LoadFailed error={list.error} onRetry={list.refetch} />;
  if (!list.data) return <Skeleton h={120} maw={640} />;
  const { loaded, starterCount } = list.data;
  return (
    <Stack maw={640} gap="sm">
      <Text fw={600}>
        {loaded
          ? t('codes.loaded', {
              count: loaded.total,
              fileName: loaded.fileName,
              date: dateTimeIn(timeZone, new Date(loaded.loadedAt)),
            })
          : t('codes.starter', { count: starterCount })}
      </Text>
      <Text size="sm" c="dimmed">
        {t('codes.explanation', { megabytes })}
      </Text>
      <UploadStatus upload={upload} />
      {mayLoad && (
        <Group>
          <ChooseFileButton
            accept=".zip,.txt"
            onChoose={upload.choose}
            disabled={!upload.state.can({ type: 'choose' })}
            leftSection={<IconUpload size={16} aria-hidden />}
          >
            {t('codes.upload')}
          </ChooseFileButton>
        </Group>
      )}
    </Stack>
  );
}
