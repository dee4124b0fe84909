import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrangeColumns } from '#domain/boards/arrange.ts';
import { ENROLMENT_STATES } from '#domain/boards/enrolment.ts';

const cardIn = (state: string, index: number) => ({
  cardId: String(index),
  state,
  stage: { id: state },
  version: 1,
  stageEnteredAt: new Date(1000 - index).toISOString(),
});

const pageOf = (cards: any[], from: number, to: number): any => ({
  columns: ENROLMENT_STATES.map((state) => {
    const own = cards.filter((card) => card.state === state);
    return { id: state, state, content: own.slice(from, to), totalElements: own.length };
  }),
});

test('with overlapping pages and moves under way, each card is drawn once and the totals are true', () => {
  const state = fc.constantFrom(...ENROLMENT_STATES);
  const property = fc.property(
    fc.array(state, { maxLength: 40, size: 'max' }),
    fc.array(fc.tuple(fc.nat(), state)),
    (states, picks) => {
      const cards = states.map(cardIn);
      const loaded: string[] = pageOf(cards, 0, 4).columns.flatMap(({ content }: any) =>
        content.map((card: any) => card.cardId),
      );
      const moves =
        loaded.length === 0
          ? []
          : picks.map(([index, to]) => ({ cardId: loaded[index % loaded.length], columnId: to }));
      const truth = cards.map((card) => moves.findLast(({ cardId }) => cardId === card.cardId)?.columnId ?? card.state);
      const columns = arrangeColumns(pageOf(cards, 0, 3), [pageOf(cards, 2, 4)], moves);
      expect(columns.flatMap(({ content }) => content.map(({ cardId }) => cardId)).sort()).toEqual(loaded.sort());
      for (const { state: column, content, totalElements } of columns) {
        expect(totalElements).toBe(truth.filter((one) => one === column).length);
        for (const { cardId } of content) expect(truth[Number(cardId)]).toBe(column);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a saved card is drawn in its new column before the board is read again', () => {
  const board = pageOf([cardIn('lead', 0)], 0, 5);
  Object.assign(board.columns[0].content[0], { stage: { id: 'contacted' }, version: 2 });
  expect(arrangeColumns(board, [], []).map(({ totalElements }) => totalElements)).toEqual([0, 1, 0, 0, 0, 0]);
});
