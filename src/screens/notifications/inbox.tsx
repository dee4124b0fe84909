import { Button, Checkbox, Group, Text } from '@mantine/core';
import { IconBell, IconChecks } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Category, Notification } from '#domain/notifications/notification.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { ListPager } from '#ui/pager.tsx';
import { Byline } from '../submissions/labels.tsx';
import { NotificationLine, subjectOf } from './notification-line.tsx';
import { useInbox } from './use-inbox.ts';

interface InboxProps {
  studyId: string | undefined;
  category: Category | undefined;
  hasUnread: boolean;
}

export function Inbox({ studyId, category, hasUnread }: InboxProps): ReactNode {
  const { t } = useTranslation('notifications');
  const { query, change, list, selected, select, isMarking, mark, markAllRead } = useInbox(studyId, category);
  const { data, error } = list;
  const columns: Column<Notification, never>[] = [
    {
      title: t('columns.what'),
      cell: (row) => <NotificationLine notification={row} onOpen={() => row.read || mark([row], true)} />,
    },
    { title: t('columns.where'), visibleFrom: 'sm', width: '28%', cell: (row) => `${row.studyName} · ${row.siteName}` },
    {
      title: t('columns.when'),
      visibleFrom: 'sm',
      width: '28%',
      cell: (row) => <Byline by={row.actorName} at={row.createdAt} />,
    },
  ];
  const small = { size: 'xs', variant: 'default', disabled: isMarking };
  if (error) return <LoadFailed error={error} onRetry={list.refetch} />;
  return (
    <>
      <Group justify="space-between" gap="xs" mih={30}>
        <Checkbox
          label={t('unreadOnly')}
          checked={Boolean(query.unread)}
          onChange={({ target }) => change({ unread: target.checked })}
        />
        {selected.length > 0 ? (
          <Group gap="xs">
            <Text component="output">{t('selected', { selected: selected.length })}</Text>
            <Button {...small} onClick={() => mark(selected, true)}>
              {t('markRead')}
            </Button>
            <Button {...small} onClick={() => mark(selected, false)}>
              {t('markUnread')}
            </Button>
          </Group>
        ) : (
          hasUnread && (
            <Button {...small} leftSection={<IconChecks size={14} aria-hidden />} onClick={markAllRead}>
              {t('markAllRead')}
            </Button>
          )
        )}
      </Group>
      {data?.totalElements === 0 ? (
        query.unread ? (
          <EmptyState icon={IconChecks} title={t('noneUnread')}>
            <Button variant="default" onClick={() => change({ unread: '' })}>
              {t('showAll')}
            </Button>
          </EmptyState>
        ) : (
          <EmptyState icon={IconBell} title={t('empty')} description={t('emptyHint')} />
        )
      ) : (
        <>
          <DataTable
            label={t('title')}
            columns={columns}
            rows={data?.content}
            idOf={({ id }) => id}
            skeletonRows={8}
            isRefreshing={list.isPlaceholderData}
            selection={{
              ids: selected.map(({ id }) => id),
              onChange: select,
              nameOf: (row) => `${t(`topics.${row.topic}`)}, ${subjectOf(row, t)}`,
            }}
          />
          {data && <ListPager query={query} total={data.totalElements} onChange={change} />}
        </>
      )}
    </>
  );
}
