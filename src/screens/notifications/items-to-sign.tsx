import { Anchor, Box, Text } from '@mantine/core';
import { IconSignature } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { submissionAddress } from '#domain/submissions/addresses.ts';
import type { ItemToSign } from '#services/notifications.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { ListPager } from '#ui/pager.tsx';
import { Byline, formTitle, personOf } from '../submissions/labels.tsx';
import { useItemsToSign } from './use-inbox.ts';

export function ItemsToSign({ studyId }: { studyId: string | undefined }): ReactNode {
  const { t } = useTranslation('notifications');
  const { query, change, list } = useItemsToSign(studyId);
  const { data, error } = list;
  if (error) return <LoadFailed error={error} onRetry={list.refetch} />;
  if (data?.totalElements === 0)
    return <EmptyState icon={IconSignature} title={t('nothingToSign')} description={t('nothingToSignHint')} />;
  const columns: Column<ItemToSign, never>[] = [
    {
      title: t('columns.form'),
      cell: (row) => (
        <Box py={4}>
          <Anchor component={Link} href={submissionAddress(row)} size="sm" fw={600} title={formTitle(row)}>
            {formTitle(row)}
          </Anchor>
          <Text size="xs" c="dimmed" truncate>
            {[personOf(row), row.visitName].filter(Boolean).join(' · ')}
          </Text>
        </Box>
      ),
    },
    { title: t('columns.where'), visibleFrom: 'sm', width: '28%', cell: (row) => `${row.studyName} · ${row.siteName}` },
    {
      title: t('columns.submitted'),
      visibleFrom: 'sm',
      width: '28%',
      cell: ({ submittedAt, submittedBy }) => submittedAt && <Byline by={submittedBy} at={submittedAt} />,
    },
  ];
  return (
    <>
      <DataTable
        label={t('tabs.to-sign')}
        columns={columns}
        rows={data?.content}
        idOf={({ submissionId }) => submissionId}
        skeletonRows={8}
        isRefreshing={list.isPlaceholderData}
      />
      {data && <ListPager query={query} total={data.totalElements} onChange={change} />}
    </>
  );
}
