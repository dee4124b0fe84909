import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Board } from '#domain/boards/card.ts';
import { isCorrection } from '#domain/boards/enrolment.ts';
import { choicesOf, reasonLabel, stageLabel } from './labels.ts';
import { MoveForm, ReasonFields } from './move-form.tsx';
import type { RecruitmentMove } from './use-card-moves.ts';

/** The confirmation before Enrolled, or the reason for Not enrolled or for a correction. */
export default function MoveDialog({ move, board }: { move: RecruitmentMove; board: Board }): ReactNode {
  const { t } = useTranslation('boards');
  const [explanation, setExplanation] = useState({ reason: '', note: '' });
  const { card, columnId, state, send } = move;
  const event = state.context.move?.event ?? 'enrol';
  const asksReason = state.hasTag('asksReason');
  return (
    <MoveForm
      card={card}
      subject={isCorrection(event) || event === 'markNotEnrolled' ? event : 'enrol'}
      stage={stageLabel(board.columns.find(({ id }) => id === columnId) ?? card.stage, t)}
      failure={state.context.failure}
      isBusy={state.matches('savingWithReason')}
      isComplete={!asksReason || explanation.reason !== ''}
      onSubmit={() => send(asksReason ? { type: 'giveReason', explanation } : { type: 'confirm' })}
      onCancel={() => send({ type: 'cancel' })}
    >
      {asksReason && (
        <ReasonFields
          choices={isCorrection(event) ? undefined : choicesOf(board.notEnrolledReasons, reasonLabel, t)}
          value={explanation}
          onChange={setExplanation}
        />
      )}
    </MoveForm>
  );
}
