import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { StateMachine } from 'xstate';
import { chartOf } from '#machines/registry/chart.ts';
import { registry } from '#machines/registry/registry.ts';
import { wordsForState, wordsForTrigger } from '#machines/registry/wording.ts';
import { generatePaths } from '../../scripts/paths/generate.ts';

test('every machine in the source is registered, as itself and not as a copy', async () => {
  const sources = fs.readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  const definitions = sources.flatMap((file) =>
    (fs.readFileSync(path.join('src', file), 'utf8').match(/\bcreateMachine\(/g) ?? []).map(() => file),
  );
  const modules = await Promise.all([...new Set(definitions)].map((file) => import(path.resolve('src', file))));
  const machines = modules
    .flatMap((exports) => Object.values<any>(exports))
    .filter((value) => value instanceof StateMachine);
  expect(
    machines.filter((machine) => !registry.some((entry) => entry.machine === machine)).map(({ id }) => id),
  ).toEqual([]);
  expect(new Set(registry.map(({ id }) => id)).size).toBe(definitions.length);
});

describe.each(registry.map((entry) => [entry.id, entry] as const))('%s', (id, entry) => {
  test('generated paths take every transition and reach every state', async () => {
    expect(await generatePaths(entry)).toMatchObject({ uncoveredTransitions: [], unreachedStates: [] });
  });

  test.each(['en', 'fr'])(
    'every state, event, guard, call and delay is described in %s, and nothing else is',
    (language) => {
      const wording = JSON.parse(fs.readFileSync(`src/i18n/${language}/workflows/${id}.json`, 'utf8'))[id];
      const { states, transitions } = chartOf(entry.machine);
      const names = (found: (string | null)[]) => [...new Set(found.filter(Boolean))].sort();
      const triggers = (kind: string) =>
        names(transitions.map(({ trigger }) => (trigger.kind === kind ? trigger.name : null)));
      const described = (part: string) => Object.keys(wording[part] ?? {}).sort();
      expect(['states', 'events', 'guards', 'calls', 'delays'].map(described)).toEqual([
        names(states.map((state) => state.id.replaceAll('.', '_'))),
        triggers('event'),
        names(transitions.map(({ guard }) => guard)),
        names(states.flatMap(({ calls }) => calls)),
        triggers('delay'),
      ]);
      const texts = [
        wording.title,
        wording.summary,
        ...states.flatMap((state) => Object.values(wordsForState(wording, state.id))),
        ...transitions
          .filter(({ trigger }) => trigger.kind !== 'always')
          .map(({ trigger }) => wordsForTrigger(wording, trigger)),
      ];
      expect(texts.filter((text) => !text)).toEqual([]);
    },
  );
});
