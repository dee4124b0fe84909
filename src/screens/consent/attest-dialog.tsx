import { Paper, ScrollArea, Skeleton } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConsentSubmission } from '#contract/consent.ts';
import type { Card } from '#domain/boards/card.ts';
import type { Consent } from '#domain/consent/consent.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { SignDialog } from '../signatures/sign-dialog.tsx';
import { FormModel } from '../survey/form-model.ts';
import { FormView } from '../survey/form-view.tsx';
import { SignedBy } from './signed-by.tsx';
import { useAttestation } from './use-card-consent.ts';

function SignedForm({ signed: { json, answers, consentedOn, formName } }: { signed: ConsentSubmission }): ReactNode {
  const [form] = useState(() => new FormModel(json, answers, { today: consentedOn, priorAnswers: {} }));
  return (
    <Paper withBorder>
      <ScrollArea.Autosize
        mah="45vh"
        type="auto"
        p="xs"
        viewportProps={{ tabIndex: 0, role: 'region', 'aria-label': formName }}
      >
        <FormView form={form} readOnly />
      </ScrollArea.Autosize>
    </Paper>
  );
}

export default function AttestDialog({
  card,
  consent,
  onClose,
}: {
  card: Card;
  consent: Consent;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('consent');
  const { flow, signed } = useAttestation(card, consent, onClose);
  return (
    <SignDialog flow={flow} title={t('attest.title', { version: consent.versionLabel, name: card.name })}>
      {signed.data && <SignedForm signed={signed.data} />}
      {!signed.data &&
        (signed.error ? <LoadFailed error={signed.error} onRetry={signed.refetch} /> : <Skeleton h={240} />)}
      <SignedBy consent={consent} />
    </SignDialog>
  );
}
