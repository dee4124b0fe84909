import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconDownload, IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { NamedAuditRecord } from '#contract/activity.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { ListPager } from '#ui/pager.tsx';
import { useAccount } from '../session/use-account.ts';
import { actorOf, typeLabel } from './describe-record.ts';
import { ExportDialog } from './export-dialog.tsx';
import { HistoryFilters } from './history-filters.tsx';
import { RecordCell } from './record-cell.tsx';
import { TrailState } from './trail-state.tsx';
import { useAuditHistory } from './use-audit-history.ts';

export default function AuditHistoryScreen(): ReactNode {
  const { t, i18n } = useTranslation('audit');
  const { t: participants } = useTranslation('participants');
  const { t: common } = useTranslation(['common', 'activity']);
  const { timeZone } = useAccount();
  const history = useAuditHistory();
  const { query, change, records } = history;
  const [isExporting, exporting] = useDisclosure();
  const wording = { audit: t, participants, language: i18n.language, timeZone };
  const columns: Column<NamedAuditRecord, 'eventTime' | 'displayName' | 'recordType'>[] = [
    {
      title: t('columns.time'),
      sortsBy: 'eventTime',
      width: 'clamp(112px, 16vw, 165px)',
      cell: ({ eventTime }) => (
        <time dateTime={eventTime} title={eventTime} style={{ whiteSpace: 'normal' }}>
          {dateTimeIn(timeZone, new Date(eventTime))}
        </time>
      ),
    },
    { title: t('columns.event'), cell: (record) => <RecordCell record={record} wording={wording} /> },
    {
      title: t('filters.userId'),
      sortsBy: 'displayName',
      width: 170,
      visibleFrom: 'md',
      cell: (record) => actorOf(record, t),
    },
    {
      title: t('filters.recordType'),
      sortsBy: 'recordType',
      width: 190,
      visibleFrom: 'md',
      cell: ({ recordType }) => recordType && typeLabel(t, recordType),
    },
  ];

  function content(): ReactNode {
    if (records.error) return <LoadFailed error={records.error} onRetry={records.refetch} />;
    if (records.data?.totalElements === 0)
      return <EmptyState icon={IconHistory} title={t('empty')} description={t('emptyHint')} />;
    return (
      <>
        <DataTable
          label={t('title')}
          columns={columns}
          rows={records.data?.content}
          idOf={({ id }) => String(id)}
          skeletonRows={query.size}
          isRefreshing={records.isPlaceholderData}
          sort={query.sort}
          onSort={(sort) => change({ sort })}
        />
        <ListPager query={query} total={records.data?.totalElements ?? 0} onChange={change} />
      </>
    );
  }
  return (
    <Page
      title={t('title')}
      context={
        <Text size="sm" c="dimmed">
          {t('timesIn', { timeZone })}
        </Text>
      }
      actions={
        <Button leftSection={<IconDownload size={16} aria-hidden />} onClick={exporting.open}>
          {common('exportCsv')}
        </Button>
      }
    >
      <TrailState />
      <HistoryFilters history={history} />
      {content()}
      {isExporting && <ExportDialog shown={query} onClose={exporting.close} />}
    </Page>
  );
}
