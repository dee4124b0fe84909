import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Board, Card } from '#domain/boards/card.ts';
import { isChosenByHand } from '#domain/boards/options.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { choicesOf, statusLabel } from './labels.ts';
import { useCardUpdate } from './use-card-details.ts';

/** It is saved as it is changed. */
export function ConductStatusSelect({ card, board }: { card: Card; board: Board }): ReactNode {
  const { t } = useTranslation('boards');
  const { pending, failure, change } = useCardUpdate(card, () => toastSuccess(t('details.updated')));
  return (
    <NativeSelect
      label={t('filters.status')}
      data={choicesOf(board.statuses.filter(isChosenByHand), statusLabel, t)}
      value={pending.status ?? card.status.id}
      error={failure && describeFailure(failure)}
      onChange={({ target }) => change({ status: target.value })}
    />
  );
}
