import { Anchor } from '@mantine/core';
import i18next from 'i18next';
import type { Card } from '#domain/boards/card.ts';
import type { Failure } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { toastError } from '#ui/toasts.ts';
import { nameOn } from './labels.ts';

/** Names the card, because several moves can be under way. */
export function toastRefusal(failure: Failure, card: Card, navigate: (path: string) => void): void {
  const t = i18next.getFixedT(null, 'boards');
  toastError(
    <>
      <b>{nameOn(card)}</b>
      <div>{describeFailure(failure)}</div>
      {failure.code === 'EnrolIncomplete' && (
        <Anchor
          component="button"
          size="sm"
          underline="always"
          onClick={() => navigate(`/participants/edit/${card.participantId}`)}
        >
          {t('details.complete')}
        </Anchor>
      )}
    </>,
  );
}
