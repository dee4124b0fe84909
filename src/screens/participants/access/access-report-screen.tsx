import { NativeSelect, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconEye } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Access } from '#contract/access-report.ts';
import { ACCESS_KINDS } from '#domain/participants/access-report.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { Pager } from '#ui/pager.tsx';
import { ReportActions } from '#ui/report-actions.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { useAccount } from '../../session/use-account.ts';
import { useAccessReport } from './use-access-report.ts';

export default function AccessReportScreen(): ReactNode {
  const { t } = useTranslation('access');
  const { timeZone } = useAccount();
  const isPhone = useMediaQuery('(max-width: 36em)');
  const { participantId, report, view, show, saveCsv, printAll } = useAccessReport();
  const detailsOf = ({ recordType, studyName, siteName, unlockCode, reason }: Access): string =>
    [
      unlockCode
        ? t(`codes.${unlockCode}`)
        : recordType && t(`report.parts.${recordType}`, { defaultValue: t('report.parts.other') }),
      studyName,
      siteName,
      reason,
    ]
      .filter(Boolean)
      .join(' · ');
  const columns: Column<Access, 'time'>[] = [
    {
      title: t('report.when'),
      sortsBy: 'time',
      width: isPhone ? 114 : 160,
      cell: ({ time }) => dateTimeIn(timeZone, new Date(time)),
    },
    {
      title: t('report.who'),
      width: '28%',
      cell: ({ userName, userEmail }) => <span title={userEmail ?? undefined}>{userName ?? t('report.system')}</span>,
    },
    {
      title: t('report.what'),
      cell: (access) => (
        <span style={{ overflowWrap: 'anywhere' }}>
          <b>{t(`report.kinds.${access.kind}`)}</b> {detailsOf(access)}
        </span>
      ),
    },
  ];

  function content(): ReactNode {
    if (report.error) return <LoadFailed error={report.error} onRetry={report.refetch} />;
    if (report.data?.totalElements === 0) return <EmptyState icon={IconEye} title={t('report.empty')} />;
    return (
      <>
        <DataTable
          label={t('report.title')}
          columns={columns}
          rows={report.data?.content}
          idOf={({ id }) => String(id)}
          skeletonRows={8}
          isRefreshing={report.isPlaceholderData}
          sort={view.sort}
          onSort={(sort) => show({ sort })}
        />
        <Pager
          page={view.page}
          size={view.size}
          total={report.data?.totalElements ?? 0}
          onPage={(page) => show({ page })}
        />
      </>
    );
  }

  return (
    <Page
      title={t('report.title')}
      context={
        <Text size="xs" c="dimmed">
          {t('report.record', { id: participantId, timeZone })}
        </Text>
      }
      lead={<UpLink href={`/participants/${participantId}`}>{t('report.backToRecord')}</UpLink>}
      actions={<ReportActions onExport={saveCsv} onPrint={printAll} />}
    >
      <NativeSelect
        w={220}
        aria-label={t('report.kind')}
        data={[
          { value: '', label: t('report.anyKind') },
          ...ACCESS_KINDS.map((value) => ({ value, label: t(`report.kinds.${value}`) })),
        ]}
        value={view.kind ?? ''}
        onChange={({ target }) => show({ kind: target.value })}
      />
      {content()}
    </Page>
  );
}
