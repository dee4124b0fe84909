import { Anchor, Drawer, Stack, Text } from '@mantine/core';
import { IconInbox } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { LifecycleRecord, RecordsQuery } from '#contract/workflows.ts';
import type { Entry } from '#machines/registry/entry.ts';
import { wordsForState } from '#machines/registry/wording.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { useChart } from './use-chart.ts';
import { useRecords } from './use-figures.ts';
import { useWorkflowAddress } from './use-workflow-address.ts';

interface RecordsProps {
  entry: Entry;
  state: string;
}

function Records({ entry, state }: RecordsProps): ReactNode {
  const { t } = useTranslation(['charts', 'common']);
  const { place } = useWorkflowAddress();
  const [view, setView] = useState<RecordsQuery>({ page: 0, size: 15, sort: 'daysInState,desc' });
  const { data, error, refetch, isPlaceholderData } = useRecords(entry.id, state, { ...place, ...view });
  if (error) return <LoadFailed error={error} onRetry={refetch} />;
  if (data?.totalElements === 0) return <EmptyState icon={IconInbox} title={t('records.empty')} />;
  const rows = data?.content ?? [];
  const nameColumn: Column<LifecycleRecord, 'daysInState'> = {
    title: t('records.name'),
    cell: ({ name, link }) =>
      link ? (
        <Anchor component={Link} href={link} size="sm">
          {name}
        </Anchor>
      ) : (
        <Text c="dimmed">{t('records.hidden')}</Text>
      ),
  };
  const hasNames = rows.some(({ link }) => link);
  const columns: (typeof nameColumn)[] = [
    ...(hasNames ? [nameColumn] : []),
    { title: t('records.reference'), cell: ({ reference }) => reference ?? '–' },
    { title: t('common:study'), cell: ({ studyName }) => studyName, visibleFrom: 'sm' },
    { title: t('common:site'), cell: ({ siteName }) => siteName, visibleFrom: hasNames ? 'sm' : undefined },
    { title: t('records.days'), cell: ({ daysInState }) => daysInState, sortsBy: 'daysInState', width: 136 },
  ];
  return (
    <Stack gap="sm">
      <DataTable
        label={t('table.records')}
        columns={columns}
        rows={data?.content}
        idOf={(row) => String(rows.indexOf(row))}
        skeletonRows={8}
        isRefreshing={isPlaceholderData}
        sort={view.sort}
        onSort={(sort) => setView({ ...view, sort, page: 0 })}
      />
      {data && (
        <Pager
          page={view.page}
          size={view.size}
          total={data.totalElements}
          onPage={(page) => setView({ ...view, page })}
          onSize={(size) => setView({ ...view, size, page: 0 })}
        />
      )}
      {rows.some(({ link }) => !link) && (
        <Text size="xs" c="dimmed">
          {t('records.whyHidden')}
        </Text>
      )}
    </Stack>
  );
}

export function RecordsDrawer({ entry, state, onClose }: RecordsProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('charts');
  const { name } = wordsForState(useChart(entry).wording, state);
  // Mantine returns the focus only from a drawer that stays mounted.
  const [opener] = useState(document.activeElement);
  useEffect(() => () => (opener as HTMLElement | null)?.focus(), [opener]);
  return (
    <Drawer opened onClose={onClose} position="right" size={760} title={t('records.title', { state: name })}>
      <Records entry={entry} state={state} />
    </Drawer>
  );
}
