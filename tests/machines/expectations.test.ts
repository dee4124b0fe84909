// A generated path only proves that a machine equals itself. These stories are written from the product's rules instead.
import { describe, expect, test } from 'vitest';
import { chartOf } from '#machines/registry/chart.ts';
import { registry } from '#machines/registry/registry.ts';
import { replay } from '../../scripts/paths/replay.ts';

/** A rule, then its start and its steps, each written as `step → the state that must follow`. */
export type Stories = Record<string, [start: string, ...steps: string[]]>;

const storiesOf = async (id: string): Promise<Stories> => (await import(`./expectations/${id}.ts`)).default;
const labelsOf = (steps: string[]) => steps.map((step) => step.split(' → ')[0]!);

for (const entry of registry) {
  describe(entry.id, async () => {
    const stories = Object.entries(await storiesOf(entry.id));

    test.each(stories)('%s', async (_, [start, ...steps]) => {
      const labels = labelsOf(steps);
      const { arrivals } = await replay(entry, start, labels);
      expect(arrivals.map(({ state }, index) => `${labels[index]} → ${state}`)).toEqual(steps);
    });

    test('the stories leave no transition without an expectation', async () => {
      const replays = await Promise.all(stories.map(([, [start, ...steps]]) => replay(entry, start, labelsOf(steps))));
      const taken = replays.flatMap(({ arrivals }) => arrivals.flatMap(({ transitions }) => transitions));
      expect(chartOf(entry.machine).transitions.filter(({ id }) => !taken.includes(id))).toEqual([]);
    });
  });
}
