import { NativeSelect, SimpleGrid, Stack, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CardConsent } from '#contract/consent.ts';
import type { Card } from '#domain/boards/card.ts';
import { MAX_SIGNER_LENGTH } from '#domain/consent/consent.ts';
import { MAX_REASON_LENGTH } from '#domain/visits/limits.ts';
import { DateField } from '#ui/date-field.tsx';
import { EditForm } from '../shared/edit-form.tsx';
import { RecordDialog } from '../shared/record-dialog.tsx';
import { useAmendment, usePaperConsent, useWithdrawal } from './use-card-consent.ts';

interface DialogProps {
  card: Card;
  consent: CardConsent;
  onClose: () => void;
}

export function PaperDialog({ card, consent, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation('consent');
  const edit = usePaperConsent(card, consent, onClose);
  const field = edit.form.getInputProps;
  return (
    <RecordDialog edit={edit} title={t('paper.title', { name: card.name })}>
      <EditForm edit={edit} labelOf={(name) => t(`fields.${name}`)} saveLabel={t('paper.action')}>
        <Stack gap="sm">
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
            <NativeSelect
              label={t('fields.consentVersionId')}
              required
              data-autofocus
              data={consent.versions.map(({ consentVersionId, label, versionDate }) => ({
                value: consentVersionId,
                label: `${label} (${versionDate})`,
              }))}
              {...field('consentVersionId')}
            />
            <DateField
              label={t('fields.consentedOn')}
              required
              {...field('consentedOn')}
              value={edit.form.values.consentedOn}
            />
          </SimpleGrid>
          <NativeSelect
            label={t('fields.obtainedBy')}
            required
            data={consent.staff.map(({ userId, name }) => ({ value: userId, label: name }))}
            {...field('obtainedBy')}
          />
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
            <TextInput
              label={t('fields.representativeName')}
              maxLength={MAX_SIGNER_LENGTH}
              autoComplete="off"
              {...field('representativeName')}
            />
            <TextInput
              label={t('fields.representativeRelationship')}
              maxLength={MAX_SIGNER_LENGTH}
              autoComplete="off"
              {...field('representativeRelationship')}
            />
          </SimpleGrid>
          <Text size="sm" c="dimmed">
            {t('paper.hint')}
          </Text>
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}

export function WithdrawalDialog({ card, consent, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation('consent');
  const edit = useWithdrawal(card, consent.today, onClose);
  return (
    <RecordDialog edit={edit} title={t('withdraw.title', { name: card.name })}>
      <EditForm edit={edit} labelOf={(name) => t(`fields.${name}`)} saveLabel={t('withdraw.action')}>
        <Stack gap="sm">
          <Text size="sm">{t(card.participationState === 'onStudy' ? 'withdraw.endsStudy' : 'withdraw.hint')}</Text>
          <DateField
            label={t('fields.withdrawnOn')}
            required
            {...edit.form.getInputProps('withdrawnOn')}
            value={edit.form.values.withdrawnOn}
          />
          <Textarea
            label={t('fields.reason')}
            required
            data-autofocus
            maxLength={MAX_REASON_LENGTH}
            {...edit.form.getInputProps('reason')}
          />
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}

export function AmendmentDialog({
  card,
  consentId,
  event,
  onClose,
}: Omit<DialogProps, 'consent'> & { consentId: string; event: 'void' | 'correct' }): ReactNode {
  const { t } = useTranslation('consent');
  const edit = useAmendment(card, consentId, event, onClose);
  return (
    <RecordDialog edit={edit} title={t(`${event}.title`)}>
      <EditForm edit={edit} labelOf={() => t('fields.reason')} saveLabel={t(`${event}.open`)}>
        <Stack gap="sm">
          <Text size="sm">{t(`${event}.hint`)}</Text>
          <Textarea
            label={t('fields.reason')}
            required
            data-autofocus
            maxLength={MAX_REASON_LENGTH}
            {...edit.form.getInputProps('reason')}
          />
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}
