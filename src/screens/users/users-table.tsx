import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { fullName } from '#domain/participants/participant.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import type { User } from '#domain/users/user.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { useRoleLabel } from '../roles/use-role-label.ts';
import { useAccount } from '../session/use-account.ts';
import { StatusBadge } from './status-badge.tsx';
import type { BulkActs } from './use-bulk-acts.ts';
import type { UserList } from './use-user-list.ts';

const oneLine = (text: string | null): ReactNode => (
  <Text size="sm" truncate title={text ?? undefined}>
    {text}
  </Text>
);

export function UsersTable({ query, result, change, bulk }: UserList & { bulk: BulkActs }): ReactNode {
  const { t } = useTranslation('users');
  const { timeZone } = useAccount();
  const roleLabel = useRoleLabel();
  const columns: Column<User, 'lastName' | 'firstName' | 'email' | 'roleName' | 'status' | 'lastActive'>[] = [
    {
      title: t('name'),
      sortsBy: 'lastName',
      cell: (user) => (
        <Anchor
          component={Link}
          href={`/admin/users/edit/${user.userId}`}
          size="sm"
          fw={600}
          title={fullName(user)}
          lineClamp={2}
        >
          {fullName(user)}
        </Anchor>
      ),
    },
    { title: t('fields.email'), sortsBy: 'email', visibleFrom: 'sm', cell: ({ email }) => oneLine(email) },
    {
      title: t('fields.roleId'),
      sortsBy: 'roleName',
      visibleFrom: 'sm',
      cell: ({ roleName }) => oneLine(roleLabel(roleName)),
    },
    { title: t('fields.homeSiteId'), width: 130, visibleFrom: 'lg', cell: ({ homeSiteName }) => oneLine(homeSiteName) },
    { title: t('fields.studySites'), width: 110, visibleFrom: 'lg', cell: ({ studySites }) => studySites.length },
    { title: t('status'), sortsBy: 'status', width: 160, cell: (user) => <StatusBadge user={user} /> },
    {
      title: t('lastActive'),
      sortsBy: 'lastActive',
      width: 160,
      visibleFrom: 'md',
      cell: ({ lastActive }) =>
        lastActive ? (
          dateTimeIn(timeZone, new Date(lastActive))
        ) : (
          <Text size="sm" c="dimmed">
            {t('notSeen')}
          </Text>
        ),
    },
  ];
  return (
    <DataTable
      label={t('title')}
      columns={columns}
      rows={result.data?.content}
      idOf={({ userId }) => userId}
      skeletonRows={8}
      isRefreshing={result.isPlaceholderData}
      sort={query.sort}
      onSort={(sort) => change({ sort })}
      selection={
        bulk.offered.length > 0 ? { ids: bulk.selectedIds, onChange: bulk.select, nameOf: fullName } : undefined
      }
    />
  );
}
