import { useMutation } from '@tanstack/react-query';
import type { Card } from '#domain/boards/card.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { setFavourite } from '#services/board-cards.ts';
import { toastError } from '#ui/toasts.ts';

/** The star changes at once, and changes back if the server refuses. */
export function useFavourite(card: Card): [isFavourite: boolean, toggle: () => void] {
  const { isPending, variables, mutate } = useMutation({
    scope: { id: `favourite ${card.cardId}` },
    networkMode: 'always',
    mutationFn: (wanted: boolean) => setFavourite(card, wanted),
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  const isFavourite = isPending ? variables : card.isFavourite;
  return [isFavourite, () => mutate(!isFavourite)];
}
