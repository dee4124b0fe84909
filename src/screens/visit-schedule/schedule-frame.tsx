import { Skeleton } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { Study } from '#contract/studies.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { MAY_SEE_VISIT_SCHEDULE } from '#domain/visits/overview.ts';
import { MAY_SEE_CONDUCT } from '#domain/visits/rights.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LinkTabs } from '#ui/link-tabs.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { StudySitePicker } from '../boards/study-site-picker.tsx';
import { useStudySite } from '../boards/use-study-site.ts';
import { useAccount } from '../session/use-account.ts';

const VIEWS = {
  schedule: { path: '/visit-schedule', rule: MAY_SEE_VISIT_SCHEDULE },
  deviations: { path: '/visit-schedule/deviations', rule: MAY_SEE_CONDUCT },
  diaries: { path: '/visit-schedule/diaries', rule: MAY_SEE_CONDUCT },
};
type View = keyof typeof VIEWS;

/** The page that the schedule, the deviation log and the diaries share. Another study or site starts with no filters. */
export function ScheduleFrame({
  view,
  children,
}: {
  view: View;
  children: (place: StudySite, study: Study) => ReactNode;
}): ReactNode {
  const { t } = useTranslation('visit-schedule');
  const { may } = useAccount();
  const [, navigate] = useLocation();
  const choice = useStudySite(VIEWS[view].rule);
  const { query, studies, place } = choice;
  const study = studies.find(({ studyId }) => studyId === place?.studyId);
  const choose = (studyId: string, siteId?: string): void =>
    navigate(`${VIEWS[view].path}?${new URLSearchParams({ studyId, ...(siteId && { siteId }) })}`);
  const tabs = (Object.keys(VIEWS) as View[])
    .filter((one) => may(VIEWS[one].rule, place) && (one !== 'diaries' || one === view || study?.dctStudyEnabled))
    .map((one) => ({
      href: `${VIEWS[one].path}?${new URLSearchParams({ ...place })}`,
      label: t(`views.${one}`),
      isCurrent: one === view,
    }));

  function content(): ReactNode {
    if (query.error) return <LoadFailed error={query.error} onRetry={query.refetch} />;
    if (query.isPending) return <Skeleton h={320} />;
    if (!place || !study)
      return <EmptyState icon={IconLock} title={describeFailure({ code: 'StudySiteForbiddenAccess' })} />;
    return <Fragment key={place.studyId + place.siteId}>{children(place, study)}</Fragment>;
  }
  return (
    <Page
      title={t(`views.${view}`)}
      context={
        studies.length > 0 && (
          <div data-not-printed>
            <StudySitePicker {...choice} choose={choose} />
          </div>
        )
      }
    >
      {tabs.length > 1 && (
        <div data-not-printed>
          <LinkTabs label={t('views.label')} tabs={tabs} />
        </div>
      )}
      {content()}
    </Page>
  );
}
