import { Skeleton, Stack } from '@mantine/core';
import { IconUserQuestion } from '@tabler/icons-react';
import { Fragment, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Participant } from '#domain/participants/participant.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { BackLink } from '../back-link.tsx';
import { useParticipant } from './use-participant.ts';

/** The loading, missing and failed states that every screen of one participant shares. */
export function WithParticipant({ children }: { children: (participant: Participant) => ReactNode }): ReactNode {
  const { t } = useTranslation('participants');
  const { data, error, isFetchedAfterMount, refetch } = useParticipant();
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
  return (
    <Suspense fallback={loading}>
      <Fragment key={data.participantId}>{children(data)}</Fragment>
    </Suspense>
  );
}
