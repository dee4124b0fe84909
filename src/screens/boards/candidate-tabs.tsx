import { Skeleton, Tabs } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CardDetails } from '#domain/boards/card.ts';

const ActivityTimeline = lazy(() => import('../activity/activity-timeline.tsx'));
const Comments = lazy(() => import('../comments/comments.tsx'));

interface CandidateTabsProps {
  card: CardDetails;
  withActivity: boolean;
  /** The Details tab. It stays mounted, so that what is typed there survives a look at the others. */
  children: ReactNode;
}

export function CandidateTabs({
  card: { cardId, participantId, studyId, siteId, redacted },
  withActivity,
  children,
}: CandidateTabsProps): ReactNode {
  const { t } = useTranslation('boards');
  if (redacted) return children;
  return (
    <Tabs defaultValue="details" keepMounted={false} keepMountedMode="display-none">
      <Tabs.List mb="md">
        <Tabs.Tab value="details">{t('details.facts')}</Tabs.Tab>
        <Tabs.Tab value="comments">{t('details.comments')}</Tabs.Tab>
        {withActivity && <Tabs.Tab value="activity">{t('details.activity')}</Tabs.Tab>}
      </Tabs.List>
      <Tabs.Panel value="details" keepMounted>
        {children}
      </Tabs.Panel>
      <Tabs.Panel value="comments">
        <Suspense fallback={<Skeleton h={220} />}>
          <Comments key={cardId} subject={{ cardId, studyId, siteId }} />
        </Suspense>
      </Tabs.Panel>
      <Tabs.Panel value="activity">
        <Suspense fallback={<Skeleton h={120} />}>
          <ActivityTimeline participantId={participantId} studyId={studyId} />
        </Suspense>
      </Tabs.Panel>
    </Tabs>
  );
}
