import { useCallback, useState } from 'react';
import { useLocation } from 'wouter';
import { createActor, fromPromise, type Actor, type SnapshotFrom } from 'xstate';
import { allows } from '#domain/access/permissions.ts';
import type { Card } from '#domain/boards/card.ts';
import { ruleFor, type EnrolmentEvent, type EnrolmentState } from '#domain/boards/enrolment.ts';
import { inspect } from '#machines/inspection/tap.ts';
import { cardMoveMachine, destinationOfMove, type Move } from '#machines/workflows/boards/card-move.ts';
import { moveCard } from '#services/board-cards.ts';
import { useAccount } from '../session/use-account.ts';
import { restoreFocusTo } from './kanban.tsx';
import { toastRefusal } from './refusal-toast.tsx';

const boundMachine = cardMoveMachine.provide({
  actors: {
    saveMove: fromPromise(async ({ input: { move, explanation } }) => {
      if (move) await moveCard(move, move.event, explanation);
    }),
  },
});

export interface MoveUnderWay {
  key: string;
  card: Card;
  cardId: string;
  event: EnrolmentEvent;
  to: EnrolmentState;
  state: SnapshotFrom<typeof cardMoveMachine>;
  send: Actor<typeof cardMoveMachine>['send'];
}

export interface CardMover {
  move: (card: Card, event: EnrolmentEvent) => void;
  /** Whether the lifecycle has this event in the card's state, and the role allows it. A guard may still explain why not. */
  offers: (card: Card, event: EnrolmentEvent) => boolean;
}

const NO_OBSTACLE = { incomplete: false, deceased: false, screeningFailure: false, previousState: null };

function toMove(card: Card, event: EnrolmentEvent, isAllowed: boolean): Move {
  const { cardId, participantId, studyId, siteId, version, state } = card;
  const { incomplete, deceased, screeningFailure, previousState } = card;
  const facts = { incomplete, deceased, screeningFailure, previousState };
  return { cardId, participantId, studyId, siteId, version, state, event, facts, isAllowed };
}

/** Runs one `cardMove` for each move, in the order that they were made. */
export function useCardMoves(isArchived: boolean): CardMover & { underWay: MoveUnderWay[] } {
  const { grants } = useAccount();
  const [, navigate] = useLocation();
  const [moves, setMoves] = useState<ReadonlyMap<string, MoveUnderWay>>(new Map());

  const move = useCallback<CardMover['move']>(
    (card, event) => {
      const wanted = toMove(card, event, allows(grants, ruleFor(event), card));
      const actor = createActor(boundMachine, { inspect });
      const key = actor.sessionId;
      const send: MoveUnderWay['send'] = (answer) => actor.send(answer);
      const shown = { key, card, cardId: card.cardId, event, to: destinationOfMove(wanted) ?? card.state, send };
      actor.on('refused', ({ failure }) => failure && toastRefusal(failure, card, navigate));
      actor.subscribe((state) => {
        setMoves((before) => {
          const after = new Map(before);
          if (state.hasTag('showsMove')) after.set(key, { ...shown, state });
          else after.delete(key);
          return after;
        });
        if (state.matches('saving') || state.status === 'done') restoreFocusTo(card.cardId);
      });
      actor.start().send({ type: 'move', move: wanted });
    },
    [grants, navigate],
  );

  const offers = useCallback<CardMover['offers']>(
    (card, event) =>
      !isArchived &&
      allows(grants, ruleFor(event), card) &&
      destinationOfMove({ ...toMove(card, event, true), facts: NO_OBSTACLE }) !== undefined,
    [grants, isArchived],
  );

  return { move, offers, underWay: [...moves.values()] };
}
