import { Alert, Button, Group, Modal, Radio, Stack, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { CORRECTION_REASONS, MAX_NOTE_LENGTH, type CorrectionReason } from '#domain/boards/enrolment.ts';
import type { Failure } from '#domain/platform/failure.ts';
import type { Ending } from '#domain/visits/participation.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { nameOn } from './labels.ts';
import type { CardCorrection } from './use-moves-under-way.ts';

interface MoveFormProps {
  card: Card;
  subject: 'enrol' | 'markNotEnrolled' | CardCorrection | Ending;
  /** The title of the column that it leads to. */
  stage?: string;
  failure: Failure | null;
  isBusy: boolean;
  isComplete: boolean;
  onSubmit: () => void;
  onCancel: () => void;
  children?: ReactNode;
}

/** The dialog that a move opens, on either board. */
export function MoveForm(props: MoveFormProps): ReactNode {
  const { card, subject, stage, failure, isBusy, isComplete, onSubmit, onCancel, children } = props;
  const { t } = useTranslation('boards');
  const { t: common } = useTranslation();
  return (
    <Modal
      opened
      onClose={onCancel}
      title={t(`move.${subject}.title`, { name: nameOn(card) })}
      closeOnClickOutside={false}
      zIndex={250}
    >
      <form
        onSubmit={(submission) => {
          submission.preventDefault();
          onSubmit();
        }}
      >
        <Stack>
          <Text size="sm">{t(`move.${subject}.effect`, { stage })}</Text>
          {children}
          {failure && <Alert color="red">{describeFailure(failure)}</Alert>}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onCancel} disabled={isBusy}>
              {common('cancel')}
            </Button>
            <Button type="submit" disabled={!isComplete} loading={isBusy} data-autofocus={!children || undefined}>
              {t(`move.${subject}.action`)}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}

interface ReasonFieldsProps {
  /** A correction's by default. */
  choices?: { value: string; label: string }[];
  value: { reason: string; note: string };
  onChange: (value: { reason: string; note: string }) => void;
}

export function ReasonFields({ choices, value, onChange }: ReasonFieldsProps): ReactNode {
  const { t } = useTranslation('boards');
  const reasons =
    choices ??
    (Object.keys(CORRECTION_REASONS) as CorrectionReason[]).map((key) => ({ value: key, label: t(`reason.${key}`) }));
  return (
    <>
      <Radio.Group
        label={t('move.reason')}
        value={value.reason}
        onChange={(reason) => onChange({ ...value, reason })}
        withAsterisk
      >
        <Stack gap="xs" mt="xs">
          {reasons.map((choice, index) => (
            <Radio key={choice.value} {...choice} data-autofocus={index === 0 || undefined} />
          ))}
        </Stack>
      </Radio.Group>
      <Textarea
        label={t('move.note')}
        maxLength={MAX_NOTE_LENGTH}
        value={value.note}
        onChange={({ target }) => onChange({ ...value, note: target.value })}
      />
    </>
  );
}
