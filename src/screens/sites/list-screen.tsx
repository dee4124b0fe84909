import { Anchor, Badge, Button, Text } from '@mantine/core';
import { IconDownload, IconMapPin, IconPlus, IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { SITE_SORTS } from '#contract/sites.ts';
import { formatPhone } from '#domain/participants/format-phone.ts';
import { mayEditSites } from '#domain/sites/rights.ts';
import { MAX_SITE_NAME_LENGTH, type Site } from '#domain/sites/site.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { ListPager } from '#ui/pager.tsx';
import { SearchBox } from '#ui/search-box.tsx';
import { useAccount } from '../session/use-account.ts';
import { useSiteList } from './use-site-list.ts';
import { zoneLabel } from './zone-label.ts';

function useColumns(): Column<Site, (typeof SITE_SORTS)[number]>[] {
  const { t } = useTranslation('sites');
  return [
    {
      title: t('columns.name'),
      sortsBy: 'name',
      cell: ({ siteId, name }) => (
        <Anchor component={Link} href={`/admin/sites/edit/${siteId}`} size="sm" fw={600} title={name}>
          {name}
        </Anchor>
      ),
    },
    { title: t('fields.code'), sortsBy: 'code', width: 100, visibleFrom: 'xs', cell: ({ code }) => code },
    {
      title: t('columns.place'),
      sortsBy: 'city',
      cell: ({ isVirtual, city, province }) =>
        isVirtual ? <Badge>{t('virtual')}</Badge> : [city, province].filter(Boolean).join(', ') || '-',
    },
    {
      title: t('fields.timeZone'),
      sortsBy: 'timeZone',
      visibleFrom: 'md',
      cell: ({ timeZone }) => zoneLabel(timeZone),
    },
    {
      title: t('columns.contact'),
      visibleFrom: 'lg',
      width: '28%',
      cell: ({ contactPerson, contactNumber }) => (
        <Text truncate>
          {[contactPerson, contactNumber && formatPhone(contactNumber)].filter(Boolean).join(' · ') || '-'}
        </Text>
      ),
    },
    { title: t('tabs.studies'), sortsBy: 'studyCount', width: 96, cell: ({ studyCount }) => studyCount },
  ];
}

export default function SiteListScreen(): ReactNode {
  const { t } = useTranslation('sites');
  const mayAdd = useAccount().may(mayEditSites);
  const columns = useColumns();
  const { query, change, sites, exporting } = useSiteList();
  const { data, error } = sites;
  const actions = (
    <>
      <Button
        variant="default"
        leftSection={<IconDownload size={16} aria-hidden />}
        disabled={!data?.totalElements}
        {...exporting}
      >
        {t('export')}
      </Button>
      {mayAdd && (
        <Button component={Link} href="/admin/sites/new" leftSection={<IconPlus size={16} aria-hidden />}>
          {t('add')}
        </Button>
      )}
    </>
  );
  const nothing = query.search ? (
    <EmptyState icon={IconSearch} title={t('noMatch')}>
      <Button variant="default" onClick={() => change({ search: '' })}>
        {t('showAll')}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState icon={IconMapPin} title={t('empty')} description={t('emptyHint')}>
      {mayAdd && (
        <Button component={Link} href="/admin/sites/new" variant="default">
          {t('addFirst')}
        </Button>
      )}
    </EmptyState>
  );
  return (
    <Page title={t('title')} actions={actions}>
      <SearchBox
        aria-label={t('search')}
        placeholder={t('searchHint')}
        maxLength={MAX_SITE_NAME_LENGTH}
        maw={380}
        value={query.search ?? ''}
        onChange={(text) => change({ search: text })}
      />
      {error ? (
        <LoadFailed error={error} onRetry={sites.refetch} />
      ) : data?.totalElements === 0 ? (
        nothing
      ) : (
        <>
          <DataTable
            label={t('title')}
            columns={columns}
            rows={data?.content}
            idOf={({ siteId }) => siteId}
            skeletonRows={4}
            isRefreshing={sites.isPlaceholderData}
            sort={query.sort}
            onSort={(sort) => change({ sort })}
          />
          {data && <ListPager query={query} total={data.totalElements} onChange={change} />}
        </>
      )}
    </Page>
  );
}
