import fc from 'fast-check';
import { expect, test } from 'vitest';
import { obstacleToMove } from '#domain/boards/conduct.ts';
import { columnsByStage } from '#domain/boards/options.ts';

const column = (id: string, kind: string | null, belongsTo = id): any => ({ id, kind, belongsTo, title: id });

test('a card reaches exactly the columns that skip no open visit, and can always be withdrawn', () => {
  const plans = fc.array(fc.record({ isOpen: fc.boolean(), hasOwnColumn: fc.boolean() }), { maxLength: 8 });
  const property = fc.property(plans, fc.nat(), (plan, pick) => {
    const stages = [column('onStudy', 'onStudy'), ...plan.map((_, index) => column(`visit ${index}`, null))];
    const own = plan.flatMap(({ hasOwnColumn }, index) =>
      hasOwnColumn ? column(`own ${index}`, null, `visit ${index}`) : [],
    );
    const onStudy = columnsByStage(stages, own);
    const withdrawn = column('withdrawn', 'withdrawn');
    const columns = [...onStudy, withdrawn];
    const from = onStudy[pick % onStudy.length];
    const visitOf = ({ belongsTo }: any) => stages.findIndex(({ id }) => id === belongsTo) - 1;
    const open = plan.findIndex(({ isOpen }, index) => isOpen && index >= visitOf(from));
    const facts = { columnId: from.id, openVisitId: open < 0 ? null : `visit ${open}`, isActive: true };
    for (const to of onStudy.filter((other) => other !== from)) {
      const skipsOne = plan.some(({ isOpen }, index) => isOpen && index >= visitOf(from) && index < visitOf(to));
      expect(obstacleToMove(columns, facts, to)?.code).toBe(skipsOne ? 'VisitNotComplete' : undefined);
    }
    expect(obstacleToMove(columns, facts, withdrawn)).toBeUndefined();
    expect(obstacleToMove(columns, { ...facts, columnId: 'withdrawn' }, from)?.code).toBe('CardHasLeft');
  });
  fc.assert(property, { seed: 1 });
});
