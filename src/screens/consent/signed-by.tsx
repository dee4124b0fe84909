import { Group, Text } from '@mantine/core';
import { IconSignature } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Consent } from '#domain/consent/consent.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { useAccount } from '../session/use-account.ts';

export function SignedBy({ consent }: { consent: Consent }): ReactNode {
  const { t } = useTranslation('consent');
  const { timeZone } = useAccount();
  const { signerName: name, signedAt, representativeName, representativeRelationship: relationship } = consent;
  return (
    <>
      {signedAt && (
        <Group gap={6} wrap="nowrap" align="flex-start">
          <IconSignature size={18} style={{ flex: 'none' }} aria-hidden />
          <Text>{t('signedBy', { name, time: `${dateTimeIn(timeZone, new Date(signedAt))} (${timeZone})` })}</Text>
        </Group>
      )}
      {representativeName && <Text size="sm">{t('representedBy', { name: representativeName, relationship })}</Text>}
    </>
  );
}
