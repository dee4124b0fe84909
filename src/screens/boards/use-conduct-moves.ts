import { useMemo } from 'react';
import { createActor, fromPromise, type EventFromLogic, type SnapshotFrom } from 'xstate';
import { allows } from '#domain/access/permissions.ts';
import type { Board, Card } from '#domain/boards/card.ts';
import { endingOf, obstacleToMove } from '#domain/boards/conduct.ts';
import { isFinalColumn } from '#domain/boards/options.ts';
import { MAY_CONDUCT, MAY_CORRECT_CONDUCT } from '#domain/visits/rights.ts';
import { inspect } from '#machines/inspection/tap.ts';
import { conductMoveMachine, type ConductMove } from '#machines/workflows/boards/conduct-move.ts';
import { changeParticipation, moveToColumn } from '#services/board-cards.ts';
import { useAccount } from '../session/use-account.ts';
import { useMovesUnderWay, type CardMover, type MoveUnderWay } from './use-moves-under-way.ts';

type State = SnapshotFrom<typeof conductMoveMachine>;
type Answer = EventFromLogic<typeof conductMoveMachine>;
export type ConductMoveUnderWay = MoveUnderWay<State, Answer>;

/** Runs one `conductMove` for each move on the conduct board. */
export function useConductMoves(board: Board | undefined): { mover: CardMover; underWay: ConductMoveUnderWay[] } {
  const { grants } = useAccount();
  const [underWay, follow] = useMovesUnderWay<State, Answer>();
  const mover = useMemo<CardMover>(() => {
    const columns = board && !board.archived ? board.columns : [];
    function start(card: Card, columnId: string, move: ConductMove): void {
      const { event } = move;
      const machine = conductMoveMachine.provide({
        actors: {
          saveMove: fromPromise(({ input }) =>
            event && input ? changeParticipation(card, event, input) : moveToColumn(card, columnId),
          ),
        },
      });
      const actor = createActor(machine, { inspect });
      follow(actor, card, columnId);
      actor.start().send({ type: 'move', move });
    }
    return {
      move: (card, to) => {
        const { stage, conduct, status } = card;
        const facts = {
          columnId: stage.id,
          openVisitId: conduct?.openVisitId ?? null,
          isActive: status.kind === 'active',
          dctStatus: card.dctStatus,
        };
        const isAllowed = allows(grants, MAY_CONDUCT, card);
        start(card, to.id, { event: endingOf(to), isAllowed, obstacle: obstacleToMove(columns, facts, to) });
      },
      // Only the server knows the column that the card came from.
      correct: (card) =>
        start(card, card.stage.id, { event: 'correct', isAllowed: allows(grants, MAY_CORRECT_CONDUCT, card) }),
      choicesFor: (card) => {
        const hasLeft = isFinalColumn(card.stage);
        const mayCorrect = hasLeft && columns.length > 0 && allows(grants, MAY_CORRECT_CONDUCT, card);
        return {
          columns:
            !hasLeft && allows(grants, MAY_CONDUCT, card) ? columns.filter(({ id }) => id !== card.stage.id) : [],
          corrections: mayCorrect ? ['correctParticipation'] : [],
        };
      },
    };
  }, [board, grants, follow]);
  return { mover, underWay };
}
