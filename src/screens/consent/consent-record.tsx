import { Badge, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import type { Consent } from '#domain/consent/consent.ts';
import { MAY_CORRECT_CONSENT, MAY_TAKE_CONSENT } from '#domain/consent/rights.ts';
import { ChooseFileButton } from '../files/choose-file-button.tsx';
import { StoredFileLine } from '../files/stored-file-line.tsx';
import { UploadStatus } from '../files/upload-status.tsx';
import { useAccount } from '../session/use-account.ts';
import { SignatureLine } from '../signatures/signature-line.tsx';
import { AmendmentDialog } from './consent-dialogs.tsx';
import { SignedBy } from './signed-by.tsx';
import { consentCan, useConsentFiles } from './use-card-consent.ts';

const AttestDialog = lazy(() => import('./attest-dialog.tsx'));
const COLOURS = { signed: 'orange', given: 'green', withdrawn: 'red', voided: 'gray' };

export function ConsentRecord({
  card,
  consent,
  isArchived,
}: {
  card: Card;
  consent: Consent;
  isArchived: boolean;
}): ReactNode {
  const { t } = useTranslation('consent');
  const { may } = useAccount();
  const { pdf, upload, fetchLink } = useConsentFiles(card, consent.consentId);
  const [opened, open] = useState<'attest' | 'void' | 'correct'>();
  const { state, method, copy, obtainedByName, attestedAt } = consent;
  const mayTake = !isArchived && may(MAY_TAKE_CONSENT, card);
  const mayCorrect = !isArchived && may(MAY_CORRECT_CONSENT, card);
  const title = t('recordTitle', {
    version: consent.versionLabel,
    method: t(`method.${method}`),
    date: consent.consentedOn,
  });
  const close = (): void => open(undefined);
  return (
    <Paper withBorder p="sm" component="article" aria-label={title} style={{ overflowWrap: 'anywhere' }}>
      <Stack gap={6}>
        <Group justify="space-between" gap="xs">
          <Text size="sm" fw={600}>
            {title}
          </Text>
          <Badge color={COLOURS[state]}>{t(`state.${state}`)}</Badge>
        </Group>
        <SignedBy consent={consent} />
        {attestedAt ? (
          <SignatureLine meaning="attestConsent" signerName={obtainedByName ?? ''} signedAt={attestedAt} />
        ) : (
          obtainedByName && <Text size="sm">{t('obtainedByName', { name: obtainedByName })}</Text>
        )}
        {consent.withdrawnOn && (
          <Text size="sm">{t('withdrawnOn', { date: consent.withdrawnOn, reason: consent.withdrawalReason })}</Text>
        )}
        {consent.voidReason && <Text size="sm">{t('voidedFor', { reason: consent.voidReason })}</Text>}
        {copy && <StoredFileLine file={copy} fetchLink={fetchLink} />}
        {method === 'paper' && !copy && state !== 'voided' && (
          <Text size="sm" c="dimmed">
            {t('noCopy')}
          </Text>
        )}
        <UploadStatus upload={upload} />
        <Group gap="xs">
          {mayTake && consentCan(consent, 'confirm') && (
            <Button size="compact-sm" onClick={() => open('attest')}>
              {t('attest.open')}
            </Button>
          )}
          {method === 'electronic' && (
            <Button variant="default" size="compact-sm" leftSection={<IconDownload size={14} aria-hidden />} {...pdf}>
              {t('pdf')}
            </Button>
          )}
          {mayTake && method === 'paper' && !copy && state !== 'voided' && (
            <ChooseFileButton size="compact-sm" accept="application/pdf,.pdf" onChoose={upload.choose}>
              {t('addCopy')}
            </ChooseFileButton>
          )}
          {consentCan(consent, 'void') && (state === 'signed' ? mayTake : mayCorrect) && (
            <Button variant="subtle" color="gray" size="compact-sm" onClick={() => open('void')}>
              {t('void.open')}
            </Button>
          )}
          {consentCan(consent, 'correct') && mayCorrect && (
            <Button variant="subtle" color="gray" size="compact-sm" onClick={() => open('correct')}>
              {t('correct.open')}
            </Button>
          )}
        </Group>
      </Stack>
      <Suspense>
        {opened === 'attest' && <AttestDialog card={card} consent={consent} onClose={close} />}
        {opened && opened !== 'attest' && (
          <AmendmentDialog card={card} consentId={consent.consentId} event={opened} onClose={close} />
        )}
      </Suspense>
    </Paper>
  );
}
