import type { Board, Card } from './card.ts';
import { isFinalColumn } from './options.ts';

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
  moves: readonly { cardId: string; columnId: string }[],
): Column[] {
  const countedIn = new Map<string, string>();
  const cards = new Map<string, Card>();
  for (const { id, content } of [board, ...furtherPages].flatMap(({ columns }) => columns)) {
    for (const card of content) {
      if (!countedIn.has(card.cardId)) countedIn.set(card.cardId, id);
      if (card.version > (cards.get(card.cardId)?.version ?? 0)) cards.set(card.cardId, card);
    }
  }
  const ordered = [...cards.values()].sort(latestFirst);
  for (const { cardId, columnId } of moves) {
    const to = board.columns.find(({ id }) => id === columnId);
    if (!to) continue;
    const index = ordered.findIndex((card) => card.cardId === cardId);
    const [card] = index < 0 ? [] : ordered.splice(index, 1);
    if (card) ordered.unshift({ ...card, state: to.state, stage: to, isFrozen: isFinalColumn(to) });
  }
  return board.columns.map((column) => {
    const content = ordered.filter(({ stage }) => stage.id === column.id);
    const counted = [...countedIn.values()].filter((id) => id === column.id).length;
    return { ...column, content, totalElements: Math.max(0, column.totalElements - counted) + content.length };
  });
}
