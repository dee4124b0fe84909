import { Alert } from '@mantine/core';
import { IconLockOpen } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Unlock } from '#domain/participants/participant.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { useAccount } from '../../session/use-account.ts';

/** The signature as it must appear beside what it opened: name, time and meaning. */
export function UnlockNotice({ unlock }: { unlock: Unlock }): ReactNode {
  const { t } = useTranslation('access');
  const { timeZone } = useAccount();
  const [time, until] = [unlock.timestamp, unlock.expiresAt].map((instant) => dateTimeIn(timeZone, new Date(instant)));
  return (
    <Alert
      role="note"
      color="grape"
      icon={<IconLockOpen size={18} />}
      py="xs"
      mb="md"
      style={{ overflowWrap: 'anywhere' }}
    >
      {t('unlocked', { name: unlock.submittedBy, time, until, code: t(`codes.${unlock.code}`), reason: unlock.reason })}
    </Alert>
  );
}
