import { Skeleton } from '@mantine/core';
import { useDidUpdate, useMediaQuery } from '@mantine/hooks';
import { IconUserQuestion } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useSearch } from 'wouter';
import { failureOf } from '#domain/platform/failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useDiscardGuard } from '../../shared/discard-guard.tsx';
import { StackedModal } from '../../shared/stacked-modal.tsx';
import { useFocusReturn } from '../../shared/use-focus-return.ts';
import { useParticipant } from '../record/use-participant.ts';
import { shownName } from '../shown-name.ts';
import { LockedProfile } from '../unlock/locked-profile.tsx';
import UnlockDialog from '../unlock/unlock-dialog.tsx';
import classes from './profile-modal.module.css';
import { Profile } from './profile.tsx';

export default function ProfileModal({
  participantId,
  onClose,
}: {
  participantId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['participants', 'profile', 'agreements', 'contacts', 'access', 'files']);
  const { data, error, isFetchedAfterMount, refetch } = useParticipant(participantId);
  // A form must start from the record as it is now, not as it was last seen.
  const participant = isFetchedAfterMount ? data : undefined;
  const [wasOpen, setWasOpen] = useState(false);
  if (!wasOpen && participant && !participant.redacted) setWasOpen(true);
  const [guard, guarded] = useDiscardGuard();
  const isPhone = useMediaQuery('(max-width: 48em)', false, { getInitialValueInEffect: false });
  useDidUpdate(onClose, [useLocation()[0], useSearch()]);
  useFocusReturn();
  if (participant?.redacted && !wasOpen)
    return <UnlockDialog participantId={participantId} onClose={(isUnlocked) => isUnlocked || onClose()} />;

  const loading = <Skeleton h={400} aria-busy />;
  const content = (): ReactNode => {
    if (error && failureOf(error).status === 404)
      return <EmptyState icon={IconUserQuestion} title={t('notFound')} description={t('notFoundHint')} />;
    if (!participant) return error ? <LoadFailed error={error} onRetry={refetch} /> : loading;
    return participant.redacted ? (
      <LockedProfile participantId={participantId} />
    ) : (
      <Profile participant={participant} guard={guard} />
    );
  };
  return (
    <StackedModal
      title={participant ? shownName(participant) : t('participant')}
      size={900}
      fullScreen={isPhone}
      classNames={classes}
      onClose={() => guarded(onClose)}
    >
      <Suspense fallback={loading}>{content()}</Suspense>
    </StackedModal>
  );
}
