import { SimpleGrid, Skeleton, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAY_EDIT_STUDIES } from '#domain/studies/access.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../../session/use-account.ts';
import { OptionList } from './option-list.tsx';
import { useConfiguration } from './use-configuration.ts';

const IN_PAIRS = ['column', 'conductColumn', 'status', 'conductStatus', 'source', 'reason'] as const;

/** The study editor's tab for both boards. */
export default function BoardsPanel({ study: { studyId, archived } }: { study: StudyRecord }): ReactNode {
  const { t } = useTranslation('boards');
  const mayEdit = useAccount().may(MAY_EDIT_STUDIES) && !archived;
  const { data, error, refetch } = useConfiguration(studyId);
  if (!data) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={480} />;
  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        {t('configuration.introduction')}
      </Text>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
        {IN_PAIRS.map((list) => (
          <OptionList key={list} studyId={studyId} list={list} listed={data[list]} mayEdit={mayEdit} />
        ))}
      </SimpleGrid>
    </Stack>
  );
}
