import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'wouter';
import type { Role } from '#contract/roles.ts';
import { SUBJECT_GROUPS } from '#domain/access/role.ts';
import { readSort, sortField } from '#domain/platform/paging.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { useRoleLabel } from './use-role-label.ts';
import { useMayEditRoles, useRoles } from './use-roles.ts';

const sortSchema = sortField(['roleName', 'userCount']).catch('roleName');

export default function RolesScreen(): ReactNode {
  const { t, i18n } = useTranslation('roles');
  const label = useRoleLabel();
  const mayEdit = useMayEditRoles();
  const { data, error, refetch } = useRoles();
  const [parameters, setParameters] = useSearchParams();
  const sort = sortSchema.parse(parameters.get('sort'));
  const { field, direction } = readSort(sort);
  const ascending = data?.roles.toSorted((one, other) =>
    field === 'userCount'
      ? one.userCount - other.userCount
      : label(one.roleName).localeCompare(label(other.roleName), i18n.language),
  );
  const columns: Column<Role, typeof field>[] = [
    {
      title: t('fields.roleName'),
      sortsBy: 'roleName',
      cell: ({ roleId, roleName, isDefault }) => (
        <Group gap="xs" wrap="nowrap">
          <Anchor component={Link} href={`/admin/roles/${roleId}/details`} size="sm" fw={600} truncate>
            {label(roleName)}
          </Anchor>
          {isDefault && (
            <Badge variant="default" tt="none" flex="none">
              {t('default')}
            </Badge>
          )}
        </Group>
      ),
    },
    {
      title: t('opens'),
      width: '42%',
      visibleFrom: 'md',
      cell: ({ abilities }) => {
        const names = Object.values(SUBJECT_GROUPS)
          .flat()
          .filter((page) => abilities[page]?.length)
          .map((page) => t(`subjects.${page}`))
          .join(', ');
        return (
          <Text size="sm" c="dimmed" truncate title={names}>
            {names}
          </Text>
        );
      },
    },
    {
      title: t('participantsSeen'),
      width: 200,
      visibleFrom: 'sm',
      cell: (role) => t(role.seesAllParticipants ? 'seesAll' : 'seesOwn'),
    },
    { title: t('users'), sortsBy: 'userCount', width: 120, cell: ({ userCount }) => userCount },
  ];
  return (
    <Page
      title={t('title')}
      actions={
        mayEdit && (
          <Button component={Link} href="/admin/roles/new" leftSection={<IconPlus size={16} aria-hidden />}>
            {t('add')}
          </Button>
        )
      }
    >
      {error ? (
        <LoadFailed error={error} onRetry={refetch} />
      ) : (
        <DataTable
          label={t('title')}
          columns={columns}
          rows={direction === 'asc' ? ascending : ascending?.toReversed()}
          idOf={({ roleId }) => roleId}
          skeletonRows={9}
          isRefreshing={false}
          sort={sort}
          onSort={(next) => setParameters({ sort: next }, { replace: true })}
        />
      )}
    </Page>
  );
}
