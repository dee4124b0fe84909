import { Group, Paper, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LogEntry } from '#contract/screening-log.ts';
import { reasonLabel, sourceLabel } from '../boards/labels.ts';
import classes from './screening-log.module.css';

const COLUMNS = ['subjectId', 'identifiedOn', 'screenedOn', 'outcome', 'closedOn', 'reason', 'source'] as const;
const OUTCOMES = ['IN_SCREENING', 'ENROLLED', 'SCREEN_FAILURE', 'NOT_ENROLLED'] as const;

/** Whole and unpaged, because it is printed for the site's file. */
export function LogTable({ entries }: { entries: LogEntry[] }): ReactNode {
  const { t } = useTranslation('contacts');
  const { t: boards } = useTranslation('boards');
  const totals = [
    [t('screeningLog.total'), entries.length] as const,
    ...OUTCOMES.map(
      (one) => [t(`screeningLog.outcomes.${one}`), entries.filter(({ outcome }) => outcome === one).length] as const,
    ),
  ];
  const reasonOf = ({ outcome, failureCode, notEnrolledReason }: LogEntry): string | null => {
    if (failureCode) return boards(`failureCodes.${failureCode}`);
    if (notEnrolledReason) return reasonLabel(notEnrolledReason, boards);
    return outcome === 'SCREEN_FAILURE' ? t('screeningLog.uncoded') : null;
  };
  const rows = entries.map((entry) => {
    const cells = {
      ...entry,
      outcome: t(`screeningLog.outcomes.${entry.outcome}`),
      reason: reasonOf(entry),
      source: entry.source && sourceLabel(entry.source, boards),
    };
    return COLUMNS.map((column) => cells[column] ?? '-');
  });
  return (
    <>
      <Group component="dl" gap="xs" m={0}>
        {totals.map(([label, count]) => (
          <Paper key={label} withBorder px="md" py={6} miw={112}>
            <Text component="dt" size="xs" c="dimmed">
              {label}
            </Text>
            <Text component="dd" size="xl" fw={650}>
              {count}
            </Text>
          </Paper>
        ))}
      </Group>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls on a narrow screen. */}
      <section className={classes.scroller} tabIndex={0} aria-label={t('screeningLog.title')}>
        <Table
          withTableBorder
          verticalSpacing={4}
          data={{ head: COLUMNS.map((column) => t(`screeningLog.columns.${column}`)), body: rows }}
        />
      </section>
      <p className={classes.signature}>{t('screeningLog.signature')}</p>
    </>
  );
}
