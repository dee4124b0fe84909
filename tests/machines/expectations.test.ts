// A generated path only proves that a machine equals itself. These stories are written from the product's rules instead.
import { describe, expect, test } from 'vitest';
import { chartOf } from '#machines/registry/chart.ts';
import type { Entry } from '#machines/registry/entry.ts';
import { registry } from '#machines/registry/registry.ts';
import { replay } from '../../scripts/paths/replay.ts';

/** A rule, then its start and its steps, each written as `step → the state that must follow`. */
export type Stories = Record<string, [start: string, ...steps: string[]]>;

const storiesOf = async (id: string): Promise<Stories> => (await import(`./expectations/${id}.ts`)).default;
const labelsOf = (steps: string[]) => steps.map((step) => step.split(' → ')[0]!);

async function actOut(entry: Entry, [start, ...steps]: Stories[string]) {
  const labels = labelsOf(steps);
  const { arrivals } = await replay(entry, start, labels);
  return arrivals.map(({ state }, index) => `${labels[index]} → ${state}`);
}

for (const entry of registry) {
  describe(entry.id, async () => {
    const stories = Object.entries(await storiesOf(entry.id));

    test.each(stories)('%s', async (_, story) => {
      expect(await actOut(entry, story)).toEqual(story.slice(1));
    });

    test('the stories leave no transition without an expectation', async () => {
      const replays = await Promise.all(stories.map(([, [start, ...steps]]) => replay(entry, start, labelsOf(steps))));
      const taken = replays.flatMap(({ arrivals }) => arrivals.flatMap(({ transitions }) => transitions));
      expect(chartOf(entry.machine).transitions.filter(({ id }) => !taken.includes(id))).toEqual([]);
    });

    const guards = Object.keys(entry.machine.implementations.guards);
    test.each(guards.flatMap((guard) => [[guard, true] as const, [guard, false] as const]))(
      'a story fails if the guard %s is always %s',
      async (guard, answer) => {
        const broken = { ...entry, machine: entry.machine.provide({ guards: { [guard]: () => answer } }) };
        const told = await Promise.all(
          stories.map(([, story]) => actOut(broken, story).catch(() => 'a step became impossible')),
        );
        expect(told).not.toEqual(stories.map(([, story]) => story.slice(1)));
      },
    );
  });
}
