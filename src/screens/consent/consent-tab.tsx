import { Alert, Badge, Button, Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { isInForce } from '#domain/consent/consent.ts';
import { MAY_TAKE_CONSENT } from '#domain/consent/rights.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { CardMessages } from '../messages/card-messages.tsx';
import { useAccount } from '../session/use-account.ts';
import { PaperDialog, WithdrawalDialog } from './consent-dialogs.tsx';
import { ConsentRecord } from './consent-record.tsx';
import { InvitationPanel } from './invitation-panel.tsx';
import { useCardConsent } from './use-card-consent.ts';

const COLOURS = { none: 'gray', given: 'green', reconsentDue: 'orange', withdrawn: 'red' };

export default function ConsentTab({ card, isArchived }: { card: Card; isArchived: boolean }): ReactNode {
  const { t } = useTranslation(['consent', 'signatures', 'files', 'editing', 'schedule', 'meetings', 'messages']);
  const mayTake = useAccount().may(MAY_TAKE_CONSENT, card) && !isArchived;
  const { data, error, refetch } = useCardConsent(card);
  const [opened, open] = useState<'paper' | 'withdrawal'>();
  if (!data) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={200} />;
  const { status, consents, versions } = data;
  const close = (): void => open(undefined);
  return (
    <Stack gap="lg">
      {data.isDigital && <InvitationPanel card={card} consent={data} isArchived={isArchived} />}
      <Stack gap="xs" component="section" aria-label={t('records')}>
        <Group justify="space-between" gap="xs">
          <Title order={3} size="h5">
            {t('records')}
          </Title>
          <Badge color={COLOURS[status]}>{t(`status.${status}`)}</Badge>
        </Group>
        {status === 'reconsentDue' && (
          <Alert color="orange" role="note" py="xs">
            {t('reconsentHint', { version: versions[0]?.label })}
          </Alert>
        )}
        {consents.length === 0 && (
          <Text size="sm" c="dimmed">
            {t(versions.length === 0 ? 'noVersion' : data.isRequired ? 'noneRequired' : 'none')}
          </Text>
        )}
        {consents.map((consent) => (
          <ConsentRecord key={consent.consentId} card={card} consent={consent} isArchived={isArchived} />
        ))}
        {mayTake && versions.length > 0 && (
          <Group gap="xs">
            <Button size="compact-sm" variant="default" onClick={() => open('paper')}>
              {t('paper.open')}
            </Button>
            {isInForce(status) && (
              <Button size="compact-sm" variant="default" onClick={() => open('withdrawal')}>
                {t('withdraw.open')}
              </Button>
            )}
          </Group>
        )}
      </Stack>
      {data.isDigital && <CardMessages card={card} />}
      <Suspense>
        {opened === 'paper' && <PaperDialog card={card} consent={data} onClose={close} />}
        {opened === 'withdrawal' && <WithdrawalDialog card={card} consent={data} onClose={close} />}
      </Suspense>
    </Stack>
  );
}
