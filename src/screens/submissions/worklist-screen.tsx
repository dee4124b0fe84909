import { Skeleton } from '@mantine/core';
import { IconFlask, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { atStudySite } from '#domain/access/permissions.ts';
import { onAnySubmission } from '#domain/submissions/rights.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { StudySitePicker } from '../boards/study-site-picker.tsx';
import { useStudySite } from '../boards/use-study-site.ts';
import { ExportDataButton } from '../exports/export-data-button.tsx';
import { Worklist } from './worklist.tsx';

const MAY_VIEW = onAnySubmission('view', atStudySite);

export default function WorklistScreen(): ReactNode {
  const { t } = useTranslation(['submissions', 'boards', 'exports']);
  const choice = useStudySite(MAY_VIEW);
  const { query, studies, place } = choice;
  const sites = studies.find(({ studyId }) => studyId === place?.studyId)?.siteDetailsList ?? [];

  function content(): ReactNode {
    if (place) return <Worklist key={place.studyId} place={place} hasOtherSites={sites.length > 1} />;
    if (query.isPending) return <Skeleton h={320} />;
    if (query.isError) return <LoadFailed error={query.error} onRetry={query.refetch} />;
    if (studies.length > 0)
      return <EmptyState icon={IconLock} title={describeFailure({ code: 'StudySiteForbiddenAccess' })} />;
    return (
      <EmptyState icon={IconFlask} title={t('boards:empty.noStudies')} description={t('boards:empty.noStudiesHint')} />
    );
  }

  return (
    <Page
      title={t('title')}
      context={studies.length > 0 && <StudySitePicker {...choice} />}
      actions={place && <ExportDataButton studyId={place.studyId} />}
    >
      {content()}
    </Page>
  );
}
