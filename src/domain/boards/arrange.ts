import type { Board, Card } from './card.ts';
import { isFinal, type EnrolmentState } from './enrolment.ts';

export type Column = Board['columns'][number];

const latestFirst = (one: Card, other: Card): number =>
  Date.parse(other.stageEnteredAt) - Date.parse(one.stageEnteredAt);

/**
 * The columns to draw, from the first page of the board, further pages of single columns, and the moves that are still
 * under way. Pages are read at different moments, so a card can be in two of them, or no longer belong in its own.
 */
export function arrangeColumns(
  board: Board,
  furtherPages: readonly Board[],
  moves: readonly { cardId: string; to: EnrolmentState }[],
): Column[] {
  const countedIn = new Map<string, EnrolmentState>();
  const cards = new Map<string, Card>();
  for (const { state, content } of [board, ...furtherPages].flatMap(({ columns }) => columns)) {
    for (const card of content) {
      if (!countedIn.has(card.cardId)) countedIn.set(card.cardId, state);
      if (card.version > (cards.get(card.cardId)?.version ?? 0)) cards.set(card.cardId, card);
    }
  }
  const ordered = [...cards.values()].sort(latestFirst);
  for (const { cardId, to } of moves) {
    const index = ordered.findIndex((card) => card.cardId === cardId);
    const [card] = index < 0 ? [] : ordered.splice(index, 1);
    if (card) ordered.unshift({ ...card, state: to, isFrozen: isFinal(to) });
  }
  return board.columns.map((column) => {
    const content = ordered.filter(({ state }) => state === column.state);
    const counted = [...countedIn.values()].filter((state) => state === column.state).length;
    return { ...column, content, totalElements: Math.max(0, column.totalElements - counted) + content.length };
  });
}
