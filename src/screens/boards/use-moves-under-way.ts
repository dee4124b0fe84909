import { useCallback, useState } from 'react';
import { useLocation } from 'wouter';
import type { Card } from '#domain/boards/card.ts';
import type { Correction } from '#domain/boards/enrolment.ts';
import type { BoardColumn } from '#domain/boards/options.ts';
import type { Failure } from '#domain/platform/failure.ts';
import { restoreFocusTo } from './kanban.tsx';
import { toastRefusal } from './refusal-toast.tsx';

export type CardCorrection = Correction | 'correctParticipation';

/** What a board lets one do with a card's place. */
export interface CardMover {
  move: (card: Card, to: BoardColumn) => void;
  correct: (card: Card, correction: CardCorrection) => void;
  /** Those that the card's state and the role allow. A rule may still explain why not. */
  choicesFor: (card: Card) => { columns: BoardColumn[]; corrections: CardCorrection[] };
}

interface MoveState {
  status: string;
  value: unknown;
  hasTag: (tag: 'showsMove') => boolean;
}

interface MoveActor<State, Answer> {
  sessionId: string;
  subscribe: (listener: (state: State) => void) => unknown;
  send: (answer: Answer) => void;
  on: (type: 'refused', listener: (refusal: { failure: Failure | null }) => void) => unknown;
}

export interface MoveUnderWay<State, Answer> {
  key: string;
  card: Card;
  cardId: string;
  /** Where the card is drawn meanwhile. */
  columnId: string;
  state: State;
  send: (answer: Answer) => void;
}

/** The moves that a board shows before the server has agreed, in the order that they were made, and how to add one. */
export function useMovesUnderWay<State extends MoveState, Answer>(): [
  MoveUnderWay<State, Answer>[],
  (actor: MoveActor<State, Answer>, card: Card, columnId: string) => void,
] {
  const [, navigate] = useLocation();
  const [moves, setMoves] = useState<ReadonlyMap<string, MoveUnderWay<State, Answer>>>(new Map());
  const follow = useCallback(
    (actor: MoveActor<State, Answer>, card: Card, columnId: string) => {
      const key = actor.sessionId;
      const shown = { key, card, cardId: card.cardId, columnId, send: (answer: Answer) => actor.send(answer) };
      actor.on('refused', ({ failure }) => failure && toastRefusal(failure, card, navigate));
      actor.subscribe((state) => {
        setMoves((before) => {
          const after = new Map(before);
          if (state.hasTag('showsMove')) after.set(key, { ...shown, state });
          else after.delete(key);
          return after;
        });
        if (state.value === 'saving' || state.status === 'done') restoreFocusTo(card.cardId);
      });
    },
    [navigate],
  );
  return [[...moves.values()], follow];
}
