import { Anchor, Button, Group, Text } from '@mantine/core';
import { IconPlus, IconSpeakerphone } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Redirect, useLocation, useParams } from 'wouter';
import type { Announcement } from '#contract/announcements.ts';
import { announcementEditorAddress, announcementsAddress, NEW_ANNOUNCEMENT } from '#domain/dashboards/addresses.ts';
import { MAX_TITLE_LENGTH } from '#domain/dashboards/announcement.ts';
import { MAY_ANNOUNCE } from '#domain/dashboards/rights.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { ListPager } from '#ui/pager.tsx';
import { SearchBox } from '#ui/search-box.tsx';
import { useAccount } from '../session/use-account.ts';
import { StudyOrOrganisation } from '../shared/study-or-organisation.tsx';
import { Byline } from './byline.tsx';
import { EmailCounts, StateBadge } from './labels.tsx';
import { useAnnouncementList, useAnnouncementStudies, useStudyVariant } from './use-announcement-list.ts';

function List({ studyId }: { studyId: string | undefined }): ReactNode {
  const { t } = useTranslation(['announcements', 'dashboards']);
  const { timeZone } = useAccount();
  const { query, change, list } = useAnnouncementList(studyId);
  const columns: Column<Announcement, 'title' | 'publishedDate' | 'lastUpdated'>[] = [
    {
      title: t('fields.title'),
      sortsBy: 'title',
      cell: ({ id, title, createdBy }) => (
        <>
          <Anchor component={Link} href={announcementEditorAddress(studyId, id)} size="sm" fw={600}>
            {title}
          </Anchor>
          <Text size="xs" c="dimmed">
            {t('writtenBy', { name: createdBy })}
          </Text>
        </>
      ),
    },
    { title: t('status'), width: 120, cell: (row) => <StateBadge {...row} /> },
    {
      title: t('published'),
      sortsBy: 'publishedDate',
      visibleFrom: 'md',
      width: 230,
      cell: (row) => <Byline announcement={row} />,
    },
    { title: t('email.title'), visibleFrom: 'sm', width: 210, cell: (row) => <EmailCounts {...row} /> },
    {
      title: t('lastUpdated'),
      sortsBy: 'lastUpdated',
      visibleFrom: 'md',
      width: 150,
      cell: ({ lastUpdated }) => t('dashboards:day', { at: new Date(lastUpdated), timeZone }),
    },
  ];
  const total = list.data?.totalElements;
  return (
    <>
      <Group>
        <SearchBox
          w={300}
          maxLength={MAX_TITLE_LENGTH}
          aria-label={t('search')}
          value={query.search ?? ''}
          onChange={(text) => change({ search: text })}
        />
      </Group>
      {list.error && <LoadFailed error={list.error} onRetry={list.refetch} />}
      {total === 0 && (
        <EmptyState
          icon={IconSpeakerphone}
          title={t(query.search ? 'noMatch' : 'empty')}
          description={query.search ? undefined : t('emptyHint')}
        />
      )}
      {!list.error && total !== 0 && (
        <>
          <DataTable
            label={t('title')}
            columns={columns}
            rows={list.data?.content}
            idOf={({ id }) => id}
            skeletonRows={5}
            isRefreshing={list.isPlaceholderData}
            sort={query.sort}
            onSort={(sort) => change({ sort })}
          />
          <ListPager query={query} total={total ?? 0} onChange={change} />
        </>
      )}
    </>
  );
}

export default function AnnouncementListScreen(): ReactNode {
  const { t } = useTranslation('announcements');
  const { may } = useAccount();
  const { studyId } = useParams();
  const [, navigate] = useLocation();
  const studies = useAnnouncementStudies();
  const variant = useStudyVariant();
  if (variant !== undefined) return variant && <Redirect to={variant} replace />;
  return (
    <Page
      title={t('title')}
      context={
        <StudyOrOrganisation
          studyId={studyId}
          studies={studies}
          onChange={(next) => navigate(announcementsAddress(next))}
        />
      }
      actions={
        may(MAY_ANNOUNCE) && (
          <Button
            component={Link}
            href={announcementEditorAddress(studyId, NEW_ANNOUNCEMENT)}
            leftSection={<IconPlus size={16} aria-hidden />}
          >
            {t('new')}
          </Button>
        )
      }
    >
      <List key={studyId} studyId={studyId} />
    </Page>
  );
}
