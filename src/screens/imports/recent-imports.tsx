import { Anchor, Badge, Button, Skeleton, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../session/use-account.ts';
import classes from './imports.module.css';
import { useRecentImports } from './use-recent-imports.ts';

export function RecentImports({ onUndo }: { onUndo: (batchId: string) => void }): ReactNode {
  const { t } = useTranslation('imports');
  const { data: batches, error, isPending, refetch } = useRecentImports();
  const { timeZone } = useAccount();
  return (
    <section className={classes.panel} aria-labelledby="recent-imports">
      <header className={classes.panelHeader}>
        <Title order={2} id="recent-imports" size="sm">
          {t('recent.title')}
        </Title>
      </header>
      {isPending && <Skeleton height={28} m="sm" width="60%" />}
      {error && <LoadFailed error={error} onRetry={refetch} />}
      {batches?.length === 0 && (
        <Text size="sm" c="dimmed" p="md">
          {t('recent.none')}
        </Text>
      )}
      <ul className={classes.batches}>
        {batches?.map(({ batchId, part, importedAt, importedBy, undoneAt, mayUndo, ...batch }) => {
          const fileName = part ? t('recent.part', { fileName: batch.fileName, part }) : batch.fileName;
          return (
            <li key={batchId}>
              <div>
                <Anchor component={Link} href={`/participants?importBatchId=${batchId}`} size="sm" fw={500}>
                  {fileName || t('recent.unnamed')}
                </Anchor>
                <Text size="xs" c="dimmed">
                  {[dateTimeIn(timeZone, new Date(importedAt)), importedBy, t('recent.counts', batch)].join(' · ')}
                </Text>
              </div>
              {undoneAt && (
                <Badge variant="default" tt="none" fw={500}>
                  {t('recent.undone')}
                </Badge>
              )}
              {mayUndo && (
                <Button
                  size="xs"
                  variant="default"
                  aria-label={t('recent.undoFile', { fileName })}
                  onClick={() => onUndo(batchId)}
                >
                  {t('recent.undo')}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
