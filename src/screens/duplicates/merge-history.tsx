import { Alert, Anchor, Badge, Button, Group, List, Paper, Skeleton, Stack, Text } from '@mantine/core';
import { IconArrowMerge } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { UndoneMerge } from '#contract/duplicates.ts';
import type { FieldName } from '#domain/participants/participant.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { usePageAddress } from '../shared/use-page-address.ts';
import { useMerges } from './use-duplicates.ts';

function Outcome({ participantId, skippedFields, skippedRecords }: UndoneMerge): ReactNode {
  const { t } = useTranslation(['duplicates', 'participants']);
  const skipped = [
    ...skippedFields.map((field) =>
      field === 'doNotContact' ? t('doNotContact') : t(`participants:fields.${field as FieldName}`),
    ),
    ...skippedRecords.map(({ recordType, count }) => t(`undo.records.${recordType as 'comments'}`, { total: count })),
  ];
  return (
    <Alert color={skipped.length > 0 ? 'yellow' : 'teal'} title={t('undo.done')}>
      {skipped.length > 0 && (
        <>
          {t('undo.skipped')}
          <List size="sm">
            {skipped.map((label) => (
              <List.Item key={label}>{label}</List.Item>
            ))}
          </List>
        </>
      )}
      <Anchor component={Link} href={`/participants/${participantId}`} size="sm" underline="always">
        {t('undo.open')}
      </Anchor>
    </Alert>
  );
}

export function MergeHistory(): ReactNode {
  const { t, i18n } = useTranslation('duplicates');
  const [page, showPage] = usePageAddress();
  const { list, undo, outcome } = useMerges(page);
  const { data } = list;
  if (list.error) return <LoadFailed error={list.error} onRetry={list.refetch} />;
  if (!data) return <Skeleton h={160} maw={860} />;
  if (data.totalElements === 0)
    return <EmptyState icon={IconArrowMerge} title={t('noMerges')} description={t('noMergesHint')} />;
  const when = new Intl.DateTimeFormat(`${i18n.language}-CA`, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Stack maw={860} gap="xs">
      {outcome && <Outcome {...outcome} />}
      {data.content.map(({ mergeId, participantId, keptName, mergedName, userName, time, isUndone }) => (
        <Paper key={mergeId} withBorder p="sm">
          <Group justify="space-between" gap="xs">
            <div>
              <Anchor component={Link} href={`/participants/${participantId}`} size="sm" fw={600}>
                {t('mergedInto', { merged: mergedName ?? t('withheld'), kept: keptName ?? t('withheld') })}
              </Anchor>
              <Text size="xs" c="dimmed">
                {[userName, when.format(new Date(time))].filter(Boolean).join(' · ')}
              </Text>
            </div>
            {isUndone ? (
              <Badge variant="default">{t('undo.undone')}</Badge>
            ) : (
              <Button variant="default" size="xs" onClick={() => undo.ask([mergeId])}>
                {t('undo.action')}
              </Button>
            )}
          </Group>
        </Paper>
      ))}
      <Pager page={page} size={data.size} total={data.totalElements} onPage={showPage} />
      <ConfirmDialog {...undo.dialog} title={t('undo.title')} confirmLabel={t('undo.action')} isHarmless>
        {t('undo.message')}
      </ConfirmDialog>
    </Stack>
  );
}
