import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconLock, IconLockOpen } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '#ui/empty-state.tsx';

const UnlockDialog = lazy(() => import('./unlock-dialog.tsx'));

interface LockedProfileProps {
  participantId: string;
  asksAtOnce?: boolean;
}

/** Stands where a restricted profile's details would be. */
export function LockedProfile({ participantId, asksAtOnce = false }: LockedProfileProps): ReactNode {
  const { t } = useTranslation('access');
  const [isAsking, asking] = useDisclosure(asksAtOnce);
  return (
    <EmptyState icon={IconLock} title={t('locked.title')} description={t('locked.explanation')}>
      <Button leftSection={<IconLockOpen size={16} aria-hidden />} onClick={asking.open}>
        {t('locked.unlock')}
      </Button>
      <Suspense>{isAsking && <UnlockDialog participantId={participantId} onClose={asking.close} />}</Suspense>
    </EmptyState>
  );
}
