import { Alert, Button, Group, Modal, Radio, Stack, Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CORRECTION_REASONS, isCorrection, MAX_NOTE_LENGTH, type CorrectionReason } from '#domain/boards/enrolment.ts';
import type { BoardOption } from '#domain/boards/options.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { choicesOf, nameOn, reasonLabel } from './labels.ts';
import type { MoveUnderWay } from './use-card-moves.ts';

interface MoveDialogProps {
  move: MoveUnderWay;
  notEnrolledReasons: readonly BoardOption[];
}

/** The confirmation before Enrolled, or the reason for Not enrolled or for a correction. */
export default function MoveDialog({ move, notEnrolledReasons }: MoveDialogProps): ReactNode {
  const { t } = useTranslation('boards');
  const { t: common } = useTranslation();
  const [reason, setReason] = useState('');
  const [note, setNote] = useState('');
  const { card, event, to, state, send } = move;
  const asksReason = state.hasTag('asksReason');
  const subject = isCorrection(event) || event === 'markNotEnrolled' ? event : 'enrol';
  const reasons = isCorrection(event)
    ? (Object.keys(CORRECTION_REASONS) as CorrectionReason[]).map((value) => ({ value, label: t(`reason.${value}`) }))
    : choicesOf(notEnrolledReasons, reasonLabel, t);
  const cancel = (): void => send({ type: 'cancel' });
  return (
    <Modal
      opened
      onClose={cancel}
      title={t(`move.${subject}.title`, { name: nameOn(card) })}
      closeOnClickOutside={false}
      zIndex={250}
    >
      <form
        onSubmit={(submission) => {
          submission.preventDefault();
          send(asksReason ? { type: 'giveReason', explanation: { reason, note } } : { type: 'confirm' });
        }}
      >
        <Stack>
          <Text size="sm">{t(`move.${subject}.effect`, { stage: t(`stage.${to}`) })}</Text>
          {asksReason && (
            <>
              <Radio.Group label={t('move.reason')} value={reason} onChange={setReason} withAsterisk>
                <Stack gap="xs" mt="xs">
                  {reasons.map((choice, index) => (
                    <Radio key={choice.value} {...choice} data-autofocus={index === 0 || undefined} />
                  ))}
                </Stack>
              </Radio.Group>
              <Textarea
                label={t('move.note')}
                maxLength={MAX_NOTE_LENGTH}
                value={note}
                onChange={({ target }) => setNote(target.value)}
              />
            </>
          )}
          {state.context.failure && <Alert color="red">{describeFailure(state.context.failure)}</Alert>}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={cancel} disabled={!state.can({ type: 'cancel' })}>
              {common('cancel')}
            </Button>
            <Button
              type="submit"
              disabled={asksReason && !reason}
              loading={state.matches('savingWithReason')}
              data-autofocus={!asksReason || undefined}
            >
              {t(`move.${subject}.action`)}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
