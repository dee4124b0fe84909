import { NativeSelect, Radio, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CORRECTION_REASONS, MAX_NOTE_LENGTH, type CorrectionReason } from '#domain/boards/enrolment.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import { MAX_REASON_LENGTH } from '#domain/visits/limits.ts';
import { DateField } from '#ui/date-field.tsx';
import { bookingText, personName, visitName, windowText } from './labels.ts';
import {
  OUTCOMES,
  useCancelledBooking,
  useCorrection,
  useOutcome,
  type Correction,
  type Outcome,
} from './use-visit-dialogs.ts';
import { VisitDialog } from './visit-dialog.tsx';

interface DialogProps {
  encounter: Encounter;
  onClose: () => void;
}

export function OutcomeDialog({ encounter, outcome, onClose }: DialogProps & { outcome: Outcome }): ReactNode {
  const { t } = useTranslation('schedule');
  const flow = useOutcome(encounter, outcome, onClose);
  const { values, change, errorOf } = flow;
  return (
    <VisitDialog
      title={`${visitName(encounter, t)} · ${personName(encounter, t)}`}
      action={t('changeStatus')}
      flow={flow}
      fields={['actualDate']}
    >
      <Text size="sm">
        {t('fromTo', { from: t(`status.${encounter.state}`), to: t(`status.${OUTCOMES[outcome]}`) })}{' '}
        {(outcome === 'complete' || outcome === 'cancel') && t('isFinal')}
      </Text>
      {outcome === 'complete' ? (
        <DateField
          label={t('actualDate')}
          description={encounter.isBaseline ? t('setsBaseline') : windowText(encounter, t)}
          required
          data-autofocus
          value={values.actualDate}
          error={errorOf('actualDate')}
          onChange={(actualDate) => change({ actualDate })}
        />
      ) : (
        <TextInput
          label={t('optionalReason')}
          data-autofocus
          maxLength={MAX_REASON_LENGTH}
          value={values.reason}
          onChange={({ target }) => change({ reason: target.value })}
        />
      )}
    </VisitDialog>
  );
}

export function CorrectionDialog({ encounter, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation(['schedule', 'boards']);
  const flow = useCorrection(encounter, onClose);
  const { values, change, errorOf } = flow;
  return (
    <VisitDialog
      title={t('correct.title', { name: encounter.name })}
      action={t('correct.action')}
      flow={flow}
      fields={['actualDate']}
    >
      {encounter.actualDate ? (
        <Radio.Group
          label={t('correct.what')}
          value={values.corrects}
          onChange={(corrects) => change({ corrects: corrects as Correction['corrects'] })}
        >
          <Stack gap="xs" mt="xs">
            <Radio value="date" label={t('correct.date')} />
            <Radio value="status" label={t('correct.status')} />
          </Stack>
        </Radio.Group>
      ) : (
        <Text size="sm">{t('correct.cancelled')}</Text>
      )}
      {values.corrects === 'date' && (
        <DateField
          label={t('actualDate')}
          required
          value={values.actualDate}
          error={errorOf('actualDate')}
          onChange={(actualDate) => change({ actualDate })}
        />
      )}
      <NativeSelect
        label={t('reason')}
        required
        data={(Object.keys(CORRECTION_REASONS) as CorrectionReason[]).map((value) => ({
          value,
          label: t(`boards:reason.${value}`),
        }))}
        value={values.reason}
        onChange={({ target }) => change({ reason: target.value as CorrectionReason })}
      />
      <TextInput
        label={t('note')}
        maxLength={MAX_NOTE_LENGTH}
        value={values.note}
        onChange={({ target }) => change({ note: target.value })}
      />
    </VisitDialog>
  );
}

export function CancelBookingDialog({ encounter, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation('schedule');
  const flow = useCancelledBooking(encounter, onClose);
  return (
    <VisitDialog
      title={`${visitName(encounter, t)} · ${personName(encounter, t)}`}
      action={t('unbook.action')}
      flow={flow}
    >
      <Text size="sm">
        {t(encounter.visitId ? 'unbook.planned' : 'unbook.unplanned', { time: bookingText(encounter) ?? '' })}
      </Text>
    </VisitDialog>
  );
}
