import { Badge, Group, Text } from '@mantine/core';
import { IconSignature } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import type { Signable } from '#domain/signatures/signable.ts';
import { useAccount } from '../session/use-account.ts';

interface SignatureLineProps {
  meaning: Signable['meaning'];
  signerName: string;
  signedAt: string;
  isSuperseded?: boolean;
}

/** A signature shows its name, time and meaning wherever its record appears. */
export function SignatureLine({ meaning, signerName, signedAt, isSuperseded = false }: SignatureLineProps): ReactNode {
  const { t } = useTranslation('signatures');
  const { timeZone } = useAccount();
  const time = `${dateTimeIn(timeZone, new Date(signedAt))} (${timeZone})`;
  return (
    <Group gap={6} wrap="nowrap" align="flex-start">
      <IconSignature size={18} style={{ flex: 'none' }} aria-hidden />
      <Text c={isSuperseded ? 'dimmed' : undefined} component="div">
        {t('line', { meaning: t(`meanings.${meaning}`), name: signerName, time })}{' '}
        {isSuperseded && <Badge color="gray">{t('superseded')}</Badge>}
      </Text>
    </Group>
  );
}
