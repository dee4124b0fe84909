import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { fromPromise } from 'xstate';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Card, CardDetails } from '#domain/boards/card.ts';
import type { BoardKind } from '#domain/boards/options.ts';
import type { Failure } from '#domain/platform/failure.ts';
import { cardUpdateMachine, type CardChanges } from '#machines/workflows/boards/card-update.ts';
import { updateCard } from '#services/board-cards.ts';
import { cardQuery } from '#services/boards.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

export const useCardDetails = (
  place: StudySite,
  cardId: string,
  kind: BoardKind = 'recruitment',
): UseQueryResult<CardDetails> => useQuery(cardQuery(kind, place, cardId));

interface CardEditor {
  pending: CardChanges;
  failure: Failure | null;
  change: (changes: CardChanges) => void;
}

export function useCardUpdate(card: Card, onSaved: () => void): CardEditor {
  const [state, send] = useWorkflow(
    cardUpdateMachine.provide({
      actors: { saveChanges: fromPromise(({ input }) => updateCard(card, input).then(onSaved)) },
    }),
  );
  return { ...state.context, change: (changes) => send({ type: 'change', changes }) };
}
