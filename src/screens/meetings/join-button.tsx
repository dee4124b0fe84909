import { Button } from '@mantine/core';
import { IconVideo } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRouter } from 'wouter';
import type { StudySite } from '#domain/access/permissions.ts';
import { meetingAddress } from '#domain/meetings/addresses.ts';
import { MAY_MEET } from '#domain/meetings/rights.ts';
import { useAccount } from '../session/use-account.ts';

/** The meeting gets a tab of its own, so that the call goes on while the record is worked on. */
export function JoinMeetingButton({ encounter }: { encounter: StudySite & { encounterId: string } }): ReactNode {
  const { t } = useTranslation('meetings');
  const { base } = useRouter();
  if (!useAccount().may(MAY_MEET, encounter)) return null;
  return (
    <Button
      component="a"
      href={base + meetingAddress(encounter)}
      target="_blank"
      // With an opener, the new tab starts with this one's session and organisation.
      rel="opener"
      size="compact-sm"
      leftSection={<IconVideo size={16} aria-hidden />}
    >
      {t('open')}
    </Button>
  );
}
