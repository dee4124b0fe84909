import { Badge, Box, Button, Group, Paper, Skeleton, Stack, Text } from '@mantine/core';
import { IconNotebook, IconPlus } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Diary } from '#domain/diaries/diary.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import type { SectionProps } from '../digital/sections.ts';
import { DiaryDialog } from './diary-dialog.tsx';
import { useDiaries } from './use-diaries.ts';

function DiaryLine({ diary, onStop }: { diary: Diary; onStop?: () => void }): ReactNode {
  const { t } = useTranslation('diaries');
  const { formName, frequency, startsAtStep, periods, stoppedAt, isPaused } = diary;
  const length = periods === null ? t('endless') : t(`length.${frequency}`, { count: periods });
  return (
    <Paper component="li" withBorder px="sm" py="xs" display="block">
      <Group gap="xs" wrap="nowrap">
        <Box flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
          <Text size="sm" fw={500}>
            {formName}
          </Text>
          <Text size="xs" c="dimmed">
            {[t(`frequencies.${frequency}`), t(`starts.${startsAtStep}`), length].join(' · ')}
          </Text>
          {isPaused && !stoppedAt && <Text size="xs">{t('paused')}</Text>}
        </Box>
        {stoppedAt && (
          <Badge variant="light" color="gray" flex="none">
            {t('stopped')}
          </Badge>
        )}
        {!stoppedAt && onStop && (
          <Button
            size="xs"
            variant="default"
            flex="none"
            aria-label={t('stop.named', { name: formName })}
            onClick={onStop}
          >
            {t('stop.action')}
          </Button>
        )}
      </Group>
    </Paper>
  );
}

export default function DiariesPanel({ study: { studyId }, readOnly }: SectionProps): ReactNode {
  const { t } = useTranslation('diaries');
  const { query, stop } = useDiaries(studyId);
  const [isAdding, setIsAdding] = useState(false);
  if (!query.data)
    return query.error ? <LoadFailed error={query.error} onRetry={query.refetch} /> : <Skeleton h={160} />;
  const { diaries, forms } = query.data;
  return (
    <Stack gap="sm">
      <Group justify="space-between" gap="xs">
        <Text c="dimmed" size="sm" flex="1 1 260px">
          {t('hint')} {!readOnly && forms.length === 0 && t('needsForm')}
        </Text>
        {!readOnly && (
          <Button
            leftSection={<IconPlus size={16} aria-hidden />}
            disabled={forms.length === 0}
            onClick={() => setIsAdding(true)}
          >
            {t('add')}
          </Button>
        )}
      </Group>
      {diaries.length === 0 && <EmptyState icon={IconNotebook} title={t('empty')} />}
      <Stack component="ul" gap={6} m={0} p={0} aria-label={t('title')}>
        {diaries.map((diary) => (
          <DiaryLine
            key={diary.diaryId}
            diary={diary}
            onStop={readOnly ? undefined : () => stop.ask([diary.diaryId, diary.formName])}
          />
        ))}
      </Stack>
      <Suspense>
        {isAdding && <DiaryDialog studyId={studyId} forms={forms} onClose={() => setIsAdding(false)} />}
      </Suspense>
      <ConfirmDialog
        {...stop.dialog}
        title={t('stop.title', { name: stop.subject[1] })}
        confirmLabel={t('stop.action')}
      >
        {t('stop.message')}
      </ConfirmDialog>
    </Stack>
  );
}
