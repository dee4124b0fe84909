import { Skeleton, Tabs } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CardDetails } from '#domain/boards/card.ts';
import { MAY_SEE_VISITS } from '#domain/visits/rights.ts';
import { useAccount } from '../session/use-account.ts';

const ActivityTimeline = lazy(() => import('../activity/activity-timeline.tsx'));
const Comments = lazy(() => import('../comments/comments.tsx'));
const PrescreeningTab = lazy(() => import('../submissions/prescreening-tab.tsx'));
const SchedulerTab = lazy(() => import('../schedule/scheduler-tab.tsx'));
const ConsentTab = lazy(() => import('../consent/consent-tab.tsx'));
const FormsTab = lazy(() => import('../submissions/forms-tab.tsx'));
const IntakeAnswers = lazy(() => import('../submissions/intake-answers.tsx'));

/** A link asks for a tab through its history state. */
const firstTab = (): string => (history.state as { tab?: string } | null)?.tab ?? 'details';

interface CandidateTabsProps {
  card: CardDetails;
  withActivity: boolean;
  isArchived: boolean;
  /** The Details tab. It stays mounted, so that what is typed there survives a look at the others. */
  children: ReactNode;
}

export function CandidateTabs({ card, isArchived, withActivity, children }: CandidateTabsProps): ReactNode {
  const { t } = useTranslation('boards');
  const { cardId, participantId, studyId, siteId, redacted } = card;
  const seesVisits = useAccount().may(MAY_SEE_VISITS, card);
  if (redacted) return children;
  return (
    <Tabs
      defaultValue={firstTab()}
      styles={{ tab: { paddingInline: 8 } }}
      keepMounted={false}
      keepMountedMode="display-none"
    >
      <Tabs.List mb="md">
        <Tabs.Tab value="details">{t('details.facts')}</Tabs.Tab>
        <Tabs.Tab value="prescreening">{t('details.prescreening')}</Tabs.Tab>
        <Tabs.Tab value="consent">{t('details.consent')}</Tabs.Tab>
        {seesVisits && <Tabs.Tab value="scheduler">{t('details.scheduler')}</Tabs.Tab>}
        <Tabs.Tab value="forms">{t('details.forms')}</Tabs.Tab>
        <Tabs.Tab value="comments">{t('details.comments')}</Tabs.Tab>
        {withActivity && <Tabs.Tab value="activity">{t('details.activity')}</Tabs.Tab>}
      </Tabs.List>
      <Tabs.Panel value="details" keepMounted>
        {children}
        <Suspense>
          <IntakeAnswers card={card} />
        </Suspense>
      </Tabs.Panel>
      <Tabs.Panel value="prescreening">
        <Suspense fallback={<Skeleton h={320} />}>
          <PrescreeningTab key={cardId} card={card} isArchived={isArchived} />
        </Suspense>
      </Tabs.Panel>
      <Tabs.Panel value="consent">
        <Suspense fallback={<Skeleton h={200} />}>
          <ConsentTab key={cardId} card={card} isArchived={isArchived} />
        </Suspense>
      </Tabs.Panel>
      <Tabs.Panel value="scheduler">
        <Suspense fallback={<Skeleton h={240} />}>
          <SchedulerTab key={cardId} card={card} isArchived={isArchived} />
        </Suspense>
      </Tabs.Panel>
      <Tabs.Panel value="forms">
        <Suspense fallback={<Skeleton h={160} />}>
          <FormsTab key={cardId} card={card} isArchived={isArchived} />
        </Suspense>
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
