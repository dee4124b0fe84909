import { Button, Group, NativeSelect } from '@mantine/core';
import { IconDownload, IconPlus, IconSearch, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { MAX_USER_SEARCH_LENGTH, USER_STATUSES } from '#domain/users/user.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { ListPager } from '#ui/pager.tsx';
import { SearchBox } from '#ui/search-box.tsx';
import { useRoleLabel } from '../roles/use-role-label.ts';
import { BulkActions, BulkRefusals } from './bulk-actions.tsx';
import { useBulkActs } from './use-bulk-acts.ts';
import { useUserChoices, useUserRights } from './use-user-choices.ts';
import { useUserList, type UserList } from './use-user-list.ts';
import { UsersTable } from './users-table.tsx';

function Toolbar({ query, search, change, children }: UserList & { children: ReactNode }): ReactNode {
  const { t } = useTranslation('users');
  const { roles = [], sites = [] } = useUserChoices().choices ?? {};
  const roleLabel = useRoleLabel();
  const filters = [
    {
      name: 'status',
      label: t('status'),
      options: USER_STATUSES.map((value) => ({ value, label: t(`statuses.${value}`) })),
    },
    {
      name: 'roleId',
      label: t('fields.roleId'),
      options: roles.map((role) => ({ value: role.roleId, label: roleLabel(role.roleName) })),
    },
    {
      name: 'homeSiteId',
      label: t('fields.homeSiteId'),
      options: sites.map((site) => ({ value: site.siteId, label: site.siteName })),
    },
  ] as const;
  return (
    <Group gap="xs">
      <SearchBox
        aria-label={t('search')}
        placeholder={t('searchHint')}
        maxLength={MAX_USER_SEARCH_LENGTH}
        flex="1 1 280px"
        maw={380}
        value={search}
        onChange={(text) => change({ search: text })}
      />
      {filters.map(({ name, label, options }) => (
        <NativeSelect
          key={name}
          aria-label={label}
          flex="1 1 130px"
          maw={180}
          data={[{ value: '', label: t(`any.${name}`) }, ...options]}
          value={query[name] ?? ''}
          onChange={({ currentTarget }) => change({ [name]: currentTarget.value })}
        />
      ))}
      {children}
    </Group>
  );
}

export default function UsersScreen(): ReactNode {
  const { t } = useTranslation('users');
  const { mayEdit } = useUserRights();
  const list = useUserList();
  const { query, change } = list;
  const { data, error, refetch } = list.result;
  const bulk = useBulkActs(data?.content);
  const actions = (
    <>
      <Button
        variant="default"
        leftSection={<IconDownload size={16} aria-hidden />}
        disabled={!data?.totalElements}
        {...list.exportButton}
      >
        {t('export')}
      </Button>
      {mayEdit && (
        <>
          <Button
            component={Link}
            href="/admin/users/import"
            variant="default"
            leftSection={<IconUpload size={16} aria-hidden />}
          >
            {t('import.open')}
          </Button>
          <Button component={Link} href="/admin/users/new-user" leftSection={<IconPlus size={16} aria-hidden />}>
            {t('invite')}
          </Button>
        </>
      )}
    </>
  );
  return (
    <Page title={t('title')} actions={actions}>
      <Toolbar {...list}>
        <BulkActions {...bulk} />
      </Toolbar>
      <BulkRefusals {...bulk} />
      {error ? (
        <LoadFailed error={error} onRetry={refetch} />
      ) : data?.totalElements === 0 ? (
        <EmptyState icon={IconSearch} title={t('noMatch')}>
          <Button variant="default" onClick={() => change({ search: '', status: '', roleId: '', homeSiteId: '' })}>
            {t('showAll')}
          </Button>
        </EmptyState>
      ) : (
        <>
          <UsersTable {...list} bulk={bulk} />
          {data && <ListPager query={query} total={data.totalElements} onChange={change} />}
        </>
      )}
    </Page>
  );
}
