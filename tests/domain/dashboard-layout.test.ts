import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLUMNS, defaultLayout, placeWidget, typesIn, WIDGET_TYPES } from '#domain/dashboards/layout.ts';

const move = fc.record({
  type: fc.constantFrom(...WIDGET_TYPES),
  column: fc.constantFrom(...COLUMNS),
  order: fc.nat(6),
});

test('a widget lands where it is put, once, and the others keep their order', () => {
  fc.assert(
    fc.property(fc.array(move), move, (earlier, to) => {
      const before = earlier.reduce(placeWidget, defaultLayout('study'));
      const after = placeWidget(before, to);
      const order = Math.min(to.order, typesIn(after, to.column).length - 1);
      expect(after.filter(({ type }) => type === to.type)).toEqual([{ ...to, order }]);
      const others = (layout: typeof after) =>
        COLUMNS.map((column) => typesIn(layout, column).filter((type) => type !== to.type));
      expect(others(after)).toEqual(others(before));
    }),
    { seed: 1 },
  );
});
