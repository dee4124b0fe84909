import { useMemo } from 'react';
import { createActor, fromPromise, type EventFromLogic, type SnapshotFrom } from 'xstate';
import { allows } from '#domain/access/permissions.ts';
import type { Board, Card } from '#domain/boards/card.ts';
import { CORRECTIONS, EVENT_LEADING_TO, isFinal, ruleFor } from '#domain/boards/enrolment.ts';
import type { EnrolmentEvent, EnrolmentState } from '#domain/boards/enrolment.ts';
import type { BoardColumn } from '#domain/boards/options.ts';
import { inspect } from '#machines/inspection/tap.ts';
import { cardMoveMachine, destinationOfMove, type Move } from '#machines/workflows/boards/card-move.ts';
import { moveCard, moveToColumn } from '#services/board-cards.ts';
import { useAccount } from '../session/use-account.ts';
import { useMovesUnderWay, type CardMover, type MoveUnderWay } from './use-moves-under-way.ts';

const boundMachine = cardMoveMachine.provide({
  actors: {
    saveMove: fromPromise(async ({ input: { move, explanation } }) => {
      if (move) await (move.columnId ? moveToColumn(move, move.columnId) : moveCard(move, move.event, explanation));
    }),
  },
});

type State = SnapshotFrom<typeof cardMoveMachine>;
type Answer = EventFromLogic<typeof cardMoveMachine>;
export type RecruitmentMove = MoveUnderWay<State, Answer>;

const NO_OBSTACLE = { incomplete: false, deceased: false, screeningFailure: false, previousState: null };

const eventFor = ({ belongsTo }: BoardColumn): EnrolmentEvent => EVENT_LEADING_TO[belongsTo as EnrolmentState];

/** Runs one `cardMove` for each move on the recruitment board. */
export function useCardMoves(board: Board | undefined): { mover: CardMover; underWay: RecruitmentMove[] } {
  const { grants } = useAccount();
  const [underWay, follow] = useMovesUnderWay<State, Answer>();
  const mover = useMemo<CardMover>(() => {
    const columns = board && !board.archived ? board.columns : [];
    function toMove(card: Card, event: EnrolmentEvent, to?: BoardColumn): Move {
      const { cardId, participantId, studyId, siteId, version, state } = card;
      const { incomplete, deceased, screeningFailure, lacksConsent, previousState } = card;
      const facts = { incomplete, deceased, screeningFailure, lacksConsent, previousState };
      const columnId = to && (!to.kind || (to.belongsTo === state && !isFinal(state))) ? to.id : undefined;
      const isAllowed = allows(grants, ruleFor(event), card);
      return { cardId, participantId, studyId, siteId, version, state, event, columnId, facts, isAllowed };
    }
    function start(card: Card, move: Move): void {
      const actor = createActor(boundMachine, { inspect });
      const state = destinationOfMove(move);
      follow(actor, card, move.columnId ?? columns.find(({ kind }) => kind === state)?.id ?? card.stage.id);
      actor.start().send({ type: 'move', move });
    }
    const isOffered = (move: Move): boolean =>
      columns.length > 0 && move.isAllowed && destinationOfMove({ ...move, facts: NO_OBSTACLE }) !== undefined;
    return {
      move: (card, to) => start(card, toMove(card, eventFor(to), to)),
      correct: (card, correction) => correction !== 'correctParticipation' && start(card, toMove(card, correction)),
      choicesFor: (card) => ({
        columns: columns.filter((to) => to.id !== card.stage.id && isOffered(toMove(card, eventFor(to), to))),
        corrections: CORRECTIONS.filter((event) => isOffered(toMove(card, event))),
      }),
    };
  }, [board, grants, follow]);
  return { mover, underWay };
}
