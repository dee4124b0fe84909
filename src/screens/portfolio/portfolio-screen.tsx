import { NativeSelect, Text } from '@mantine/core';
import { IconFlask } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudySummary } from '#contract/studies.ts';
import { MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { boardPath, editStudyPath } from '#domain/studies/addresses.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { Page } from '#ui/page.tsx';
import { StudyCounts } from '../notifications/study-counts.tsx';
import { useNotificationSummary } from '../notifications/use-counts.ts';
import { useAccount } from '../session/use-account.ts';
import { StudyFilters } from '../studies/list/study-filters.tsx';
import { StudyTable } from '../studies/list/study-table.tsx';
import { useStudyList } from '../studies/list/use-study-list.ts';
import { SetupChecklist } from './setup-checklist.tsx';
import { usePortfolioSites } from './use-portfolio.ts';

export default function PortfolioScreen(): ReactNode {
  const { t } = useTranslation(['studies', 'common']);
  const { may } = useAccount();
  const list = useStudyList('portfolio');
  const sites = usePortfolioSites();
  const { data: summary } = useNotificationSummary();
  const { siteId } = list.query;
  const administers = may(MAY_VIEW_STUDIES);
  function linkTo({ studyId, isPublished, siteDetailsList }: StudySummary): string | undefined {
    const hasBoard = siteDetailsList.some(({ siteUuid }) =>
      may(MAY_VIEW_BOARD, { studyId, siteId: siteId ?? siteUuid }),
    );
    if (isPublished && hasBoard) return boardPath(studyId, siteId);
    return administers ? editStudyPath(studyId, isPublished ? 'staff' : undefined) : undefined;
  }
  return (
    <Page title={t('portfolio.title')}>
      <SetupChecklist />
      <StudyFilters list={list}>
        <NativeSelect
          aria-label={t('common:site')}
          maw={240}
          data={[{ value: '', label: t('portfolio.allSites') }, ...sites]}
          value={siteId ?? ''}
          onChange={({ currentTarget }) => list.change({ siteId: currentTarget.value })}
        />
      </StudyFilters>
      <StudyTable
        list={list}
        linkTo={linkTo}
        underName={({ studyId }) => <StudyCounts studyId={studyId} summary={summary} />}
        lastColumn={{ title: t('portfolio.inProgress'), cell: ({ inProgress }) => inProgress }}
        empty={
          <EmptyState
            icon={IconFlask}
            title={t('list.empty')}
            description={t(administers ? 'list.emptyHint' : 'portfolio.emptyHint')}
          />
        }
      />
      {siteId && (
        <Text size="xs" c="dimmed">
          {t('portfolio.siteCounts')}
        </Text>
      )}
    </Page>
  );
}
