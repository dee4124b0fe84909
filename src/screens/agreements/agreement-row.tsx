import { Button, Group, Paper, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Agreement } from '#domain/agreements/agreement.ts';
import { MAX_NOTE_LENGTH } from '#domain/boards/enrolment.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { StoredFileLine } from '../files/stored-file-line.tsx';
import { useParticipantRights } from '../participants/use-participant-rights.ts';
import { useAccount } from '../session/use-account.ts';
import { signedFormOf, useRemoveAgreement } from './use-agreements.ts';

export function AgreementRow({ participantId, agreement }: { participantId: string; agreement: Agreement }): ReactNode {
  const { t } = useTranslation('agreements');
  const { timeZone } = useAccount();
  const { mayEdit } = useParticipantRights();
  const { ask, dialog, reason, setReason } = useRemoveAgreement(participantId);
  const { statement } = agreement;
  const form = signedFormOf(participantId, agreement);
  const time = dateTimeIn(timeZone, new Date(agreement.dateAdded));
  return (
    <Paper withBorder p="xs" data-wide>
      <Group justify="space-between" gap="xs" mb={6}>
        <Text size="sm" fw={600}>
          {t(`types.${agreement.participantContactAgreementType}`)}
        </Text>
        {mayEdit && (
          <Button variant="default" size="compact-sm" onClick={() => ask([agreement.id])}>
            {t('remove.action')}
          </Button>
        )}
      </Group>
      {form && <StoredFileLine {...form} details={[time]} />}
      {statement && (
        <details>
          <Text component="summary" size="sm" style={{ cursor: 'pointer' }}>
            {t('online', { version: statement.statementVersion })} · {time}
          </Text>
          <Text
            size="sm"
            mt="xs"
            lang={statement.language.replace('_', '-')}
            style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
          >
            {statement.text}
          </Text>
        </details>
      )}
      <ConfirmDialog
        {...dialog}
        title={t('remove.title')}
        confirmLabel={t('remove.action')}
        mayConfirm={reason.trim() !== ''}
        fields={
          <Textarea
            mt="sm"
            label={t('remove.reason')}
            required
            maxLength={MAX_NOTE_LENGTH}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        }
      >
        {t('remove.message')}
      </ConfirmDialog>
    </Paper>
  );
}
