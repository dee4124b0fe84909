import { Checkbox, Group, Skeleton, Table, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Deviation } from '#contract/deviations.ts';
import type { Study } from '#contract/studies.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { ReportActions } from '#ui/report-actions.tsx';
import { useToday } from '../shared/use-today.ts';
import { ScheduleFrame } from '../visit-schedule/schedule-frame.tsx';
import classes from './deviations.module.css';
import { useDeviationLog } from './use-deviation-log.ts';

const COLUMNS = ['subject', 'visit', 'window', 'date', 'daysOut', 'reason', 'recorded'] as const;

/** Whole and unpaged, because it is printed for the site's file. */
function LogTable({ entries, showsSite }: { entries: Deviation[]; showsSite: boolean }): ReactNode {
  const { t } = useTranslation(['deviations', 'schedule']);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls on a narrow screen.
    <section className={classes.log} tabIndex={0} aria-label={t('title')}>
      <Table withTableBorder verticalSpacing={4}>
        <Table.Thead>
          <Table.Tr>
            {COLUMNS.map((column) => (
              <Table.Th key={column}>{t(`columns.${column}`)}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {entries.map(({ daysOutsideWindow: days, ...entry }) => (
            <tr key={entry.deviationId} data-withdrawn={entry.withdrawnAt ? true : undefined}>
              <td>
                {entry.subjectId}
                {showsSite && <small>{entry.siteName}</small>}
              </td>
              <td data-words>{entry.visitName}</td>
              <td>{t('window', { earliest: entry.earliestDate, latest: entry.latestDate })}</td>
              <td>
                {entry.visitDate}
                <small>{t(`kinds.${entry.kind}`)}</small>
              </td>
              <td>{t(days < 0 ? 'schedule:early' : 'schedule:late', { count: Math.abs(days) })}</td>
              <td data-words>
                {entry.reason ?? <i>{t('withheld')}</i>}
                {entry.withdrawnAt && <strong>{t('withdrawn', { time: entry.withdrawnAt })}</strong>}
              </td>
              <td>
                {entry.recordedAt}
                <small>{entry.recordedBy}</small>
              </td>
            </tr>
          ))}
        </Table.Tbody>
      </Table>
    </section>
  );
}

function Log({ place, study }: { place: StudySite; study: Study }): ReactNode {
  const { t } = useTranslation('deviations');
  const today = useToday();
  const { log, isForAllSites, showAllSites, saveCsv } = useDeviationLog(place);
  const sites = study.siteDetailsList.filter(({ siteUuid }) => isForAllSites || siteUuid === place.siteId);
  const withdrawn = log.data?.filter(({ withdrawnAt }) => withdrawnAt).length ?? 0;

  function content(): ReactNode {
    if (log.error) return <LoadFailed error={log.error} onRetry={log.refetch} />;
    if (!log.data) return <Skeleton h={320} />;
    if (log.data.length === 0)
      return <EmptyState icon={IconCircleCheck} title={t('empty')} description={t('emptyHint')} />;
    return (
      <>
        <LogTable entries={log.data} showsSite={isForAllSites} />
        <Text size="xs" c="dimmed">
          {t('totals', { standing: log.data.length - withdrawn, withdrawn })}
        </Text>
      </>
    );
  }
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Text size="sm">
          {t('asOf', {
            study: [study.trialId, study.trialName].filter(Boolean).join(' '),
            sites: sites.map(({ siteName }) => siteName).join(', '),
            date: today,
          })}
        </Text>
        <Group gap="sm" data-not-printed>
          {study.siteDetailsList.length > 1 && (
            <Checkbox
              label={t('allSites')}
              checked={isForAllSites}
              onChange={({ target }) => showAllSites(target.checked)}
            />
          )}
          <ReportActions onExport={saveCsv} />
        </Group>
      </Group>
      {content()}
    </>
  );
}

export default function DeviationLogScreen(): ReactNode {
  return <ScheduleFrame view="deviations">{(place, study) => <Log place={place} study={study} />}</ScheduleFrame>;
}
