import { Button, Group, Paper, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Agreement } from '#domain/agreements/agreement.ts';
import { MAX_NOTE_LENGTH } from '#domain/boards/enrolment.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { useParticipantRights } from '../participants/use-participant-rights.ts';
import { useAccount } from '../session/use-account.ts';
import { lazyOverlay } from '../shell/lazy-overlay.ts';
import { useRemoveAgreement } from './use-agreements.ts';

const AgreementViewer = lazyOverlay(() => import('./agreement-viewer.tsx'));

export function AgreementRow({ participantId, agreement }: { participantId: string; agreement: Agreement }): ReactNode {
  const { t } = useTranslation('agreements');
  const { timeZone } = useAccount();
  const { mayEdit } = useParticipantRights();
  const [isViewing, viewing] = useDisclosure();
  const { ask, dialog, reason, setReason } = useRemoveAgreement(participantId);
  const { statement, filename, dateAdded } = agreement;
  return (
    <Paper withBorder p="xs" data-wide>
      <Group justify="space-between" gap="xs">
        <div style={{ flex: '1 1 240px', overflowWrap: 'anywhere' }}>
          <Text size="sm" fw={600}>
            {t(`types.${agreement.participantContactAgreementType}`)}
          </Text>
          <Text size="xs" c="dimmed">
            {statement ? t('online', { version: statement.statementVersion }) : filename} ·{' '}
            {dateTimeIn(timeZone, new Date(dateAdded))}
          </Text>
        </div>
        <Group gap="xs">
          <Button variant="default" size="compact-sm" onClick={viewing.open}>
            {t(statement ? 'viewStatement' : 'viewForm')}
          </Button>
          {mayEdit && (
            <Button variant="default" size="compact-sm" onClick={() => ask([agreement.id])}>
              {t('remove.action')}
            </Button>
          )}
        </Group>
      </Group>
      <Suspense>
        {isViewing && <AgreementViewer participantId={participantId} agreement={agreement} onClose={viewing.close} />}
      </Suspense>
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
