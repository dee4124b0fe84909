import { Skeleton, Stack } from '@mantine/core';
import { IconUserQuestion } from '@tabler/icons-react';
import { Fragment, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import type { Participant } from '#domain/participants/participant.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { AccessReportLink } from '../access/access-report-link.tsx';
import { BackLink } from '../back-link.tsx';
import { shownName } from '../shown-name.ts';
import { LockedProfile } from '../unlock/locked-profile.tsx';
import { useParticipant } from './use-participant.ts';

/** The loading, missing, failed and locked states that every screen of one participant shares. */
export function WithParticipant({ children }: { children: (participant: Participant) => ReactNode }): ReactNode {
  const { t } = useTranslation(['participants', 'access']);
  const { participantMainId = '' } = useParams<{ participantMainId?: string }>();
  const { data, error, isFetchedAfterMount, refetch } = useParticipant(participantMainId);
  // The dialog opens by itself for someone who came to a locked profile, not for one whose unlock ended or who restricted it.
  const [wasOpen, setWasOpen] = useState(false);
  if (!wasOpen && isFetchedAfterMount && data && !data.redacted) setWasOpen(true);
  const frame = (content: ReactNode): ReactNode => (
    <Page title={t('participant')} lead={<BackLink />}>
      {content}
    </Page>
  );
  const loading = frame(
    <Stack maw={800} aria-busy>
      {[120, 80, 200].map((height) => (
        <Skeleton key={height} height={height} />
      ))}
    </Stack>,
  );
  if (error && failureOf(error).status === 404)
    return frame(<EmptyState icon={IconUserQuestion} title={t('notFound')} description={t('notFoundHint')} />);
  if (error && !data) return frame(<LoadFailed error={error} onRetry={refetch} />);
  // A form must start from the record as it is now, not as it was last seen.
  if (!data || !isFetchedAfterMount) return loading;
  if (data.redacted) {
    return (
      <Page
        title={shownName(data)}
        lead={<BackLink />}
        actions={<AccessReportLink participantId={data.participantId} />}
      >
        <LockedProfile key={data.participantId} participantId={data.participantId} asksAtOnce={!wasOpen} />
      </Page>
    );
  }
  return (
    <Suspense fallback={loading}>
      <Fragment key={data.participantId}>{children(data)}</Fragment>
    </Suspense>
  );
}
