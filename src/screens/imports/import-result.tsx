import { Button, Group, Text, ThemeIcon, Title } from '@mantine/core';
import { IconArrowBackUp, IconCheck, IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { ImportReport } from '#contract/imports.ts';
import classes from './imports.module.css';
import { UndoOutcome } from './undo-outcome.tsx';
import { useDownloads } from './use-downloads.ts';
import type { ImportWorkflow } from './use-import.ts';
import type { UndoWorkflow } from './use-undo-import.ts';

const COUNTS = ['rows', 'imported', 'skipped', 'refused'] as const;

const takeFocus = (heading: HTMLElement | null): void => heading?.focus();

type ImportResultProps = ImportWorkflow & { report: ImportReport; undo: UndoWorkflow };

export function ImportResult({ state, send, report, undo }: ImportResultProps): ReactNode {
  const { t } = useTranslation('imports');
  const { saveRefused } = useDownloads();
  const { batchId, counts } = report;
  const undone = undo.outcome?.batchId === batchId ? undo.outcome : undefined;
  const hasNextBatch = state.can({ type: 'nextBatch' });
  return (
    <div className={classes.narrow}>
      {undone ? (
        <UndoOutcome {...undone} />
      ) : (
        <section className={classes.panel}>
          <Group gap="sm" p="md" wrap="nowrap">
            <ThemeIcon radius="xl" variant="light" color="teal">
              <IconCheck size={16} aria-hidden />
            </ThemeIcon>
            <Title order={2} size="md" tabIndex={-1} ref={takeFocus} className={classes.resultTitle}>
              {t('result.title', { count: counts.imported })}
            </Title>
          </Group>
          <dl className={classes.counts}>
            {COUNTS.map((name) => (
              <div key={name}>
                <Text component="dt" size="xs" c="dimmed">
                  {t(`result.${name}`)}
                </Text>
                <dd>{counts[name]}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      <Group gap="xs">
        {hasNextBatch && <Button onClick={() => send({ type: 'nextBatch' })}>{t('batches.next')}</Button>}
        {batchId && !undone && (
          <Button
            component={Link}
            href={`/participants?importBatchId=${batchId}`}
            variant={hasNextBatch ? 'default' : undefined}
          >
            {t('result.view')}
          </Button>
        )}
        {counts.refused > 0 && (
          <Button
            variant="default"
            leftSection={<IconDownload size={16} aria-hidden />}
            onClick={() => saveRefused(report)}
          >
            {t('downloadRefused')}
          </Button>
        )}
        <Button variant="default" onClick={() => send({ type: 'startOver' })}>
          {t('result.another')}
        </Button>
        {batchId && !undone && (
          <Button
            variant="default"
            leftSection={<IconArrowBackUp size={16} aria-hidden />}
            onClick={() => undo.ask(batchId)}
          >
            {t('undo.confirm')}
          </Button>
        )}
      </Group>
    </div>
  );
}
