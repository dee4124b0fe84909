import { Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { tidyTypedDate } from '#domain/platform/calendar-date.ts';
import { MAX_REASON_LENGTH } from '#domain/visits/limits.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { DateField } from '#ui/date-field.tsx';
import { MoveForm, ReasonFields } from './move-form.tsx';
import type { ConductMoveUnderWay } from './use-conduct-moves.ts';

/** When and why someone left the study, or why that entry is corrected. */
export default function EndingDialog({ move: { card, state, send } }: { move: ConductMoveUnderWay }): ReactNode {
  const { t } = useTranslation('boards');
  const [details, setDetails] = useState({ reason: '', note: '', endedOn: card.conduct?.today ?? '' });
  const { move, failure } = state.context;
  const event = move?.event ?? 'correct';
  const dateFault = failure?.errors?.find(({ field }) => field === 'endedOn');
  const [reason, endedOn] = [details.reason.trim(), tidyTypedDate(details.endedOn)];
  return (
    <MoveForm
      card={card}
      subject={event === 'correct' ? 'correctParticipation' : event}
      failure={dateFault ? null : failure}
      isBusy={state.matches('savingDetails')}
      isComplete={endedOn !== '' && (event === 'complete' || reason !== '')}
      onSubmit={() => send({ type: 'giveDetails', details: { ...details, reason, endedOn } })}
      onCancel={() => send({ type: 'cancel' })}
    >
      {event === 'correct' ? (
        <ReasonFields value={details} onChange={(given) => setDetails({ ...details, ...given })} />
      ) : (
        <>
          <DateField
            label={t('conduct.endedOn')}
            withAsterisk
            value={details.endedOn}
            error={dateFault && describeFailure(dateFault)}
            onChange={(typed) => setDetails({ ...details, endedOn: typed })}
          />
          <Textarea
            label={t(event === 'complete' ? 'move.note' : 'move.reason')}
            withAsterisk={event !== 'complete'}
            maxLength={MAX_REASON_LENGTH}
            value={details.reason}
            onChange={({ target }) => setDetails({ ...details, reason: target.value })}
            data-autofocus
          />
        </>
      )}
    </MoveForm>
  );
}
