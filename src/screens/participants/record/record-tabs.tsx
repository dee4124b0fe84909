import { Skeleton, Tabs } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Participant } from '#domain/participants/participant.ts';

const StudiesTab = lazy(() => import('../studies/studies-tab.tsx'));
const Therapies = lazy(() => import('../../therapies/participant-therapies.tsx'));
const Files = lazy(async () => ({
  default: (await import('../../attachments/participant-files.tsx')).ParticipantFiles,
}));
const Comments = lazy(async () => ({
  default: (await import('../../comments/participant-comments.tsx')).ParticipantComments,
}));
const ActivityTimeline = lazy(() => import('../../activity/activity-timeline.tsx'));

const PARTS = {
  studies: (participant) => <StudiesTab participant={participant} />,
  therapies: ({ participantId }) => <Therapies participantId={participantId} />,
  files: ({ participantId }) => <Files participantId={participantId} />,
  comments: ({ participantId }) => <Comments participantId={participantId} />,
  activity: ({ participantId }) => <ActivityTimeline participantId={participantId} />,
} satisfies Record<string, (participant: Participant) => ReactNode>;

interface RecordTabsProps {
  participant: Participant;
  /** Anything that names no tab means Details. */
  tab: string | null | undefined;
  onTab: (tab: string) => void;
  /** False where the activity has a place of its own. */
  withActivity?: boolean;
  /** The Details tab. It stays mounted, so a form keeps its typing. */
  children: ReactNode;
}

/** The same parts on the record, on its edit screen and in the profile modal. Each is read, and audited, only when opened. */
export function RecordTabs({ participant, tab, onTab, withActivity = true, children }: RecordTabsProps): ReactNode {
  const { t } = useTranslation(['profile', 'agreements', 'files']);
  const parts = (Object.keys(PARTS) as (keyof typeof PARTS)[]).filter((name) => withActivity || name !== 'activity');
  const part = parts.find((name) => name === tab);
  return (
    <Tabs value={part ?? 'details'} onChange={(next) => onTab(next ?? 'details')}>
      <Tabs.List mb="md">
        {(['details', ...parts] as const).map((name) => (
          <Tabs.Tab key={name} value={name}>
            {t(`tabs.${name}`)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={part ?? 'details'}>
        <div hidden={part !== undefined}>{children}</div>
        <Suspense key={part} fallback={<Skeleton h={160} aria-busy />}>
          {part && PARTS[part](participant)}
        </Suspense>
      </Tabs.Panel>
    </Tabs>
  );
}
