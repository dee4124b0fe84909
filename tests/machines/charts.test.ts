import fs from 'node:fs';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { beforeAll, describe, expect, test } from 'vitest';
import { chartOf } from '#machines/registry/chart.ts';
import { findEntry, registry } from '#machines/registry/registry.ts';
import { choicesAfter, stateAfter } from '#machines/workflows/charts/walk.ts';
import { ChartSvg } from '#screens/workflows/drawing/chart-svg.tsx';
import { layOut, type Box, type Layout } from '#screens/workflows/drawing/layout.ts';
import { toMermaid } from '#screens/workflows/drawing/mermaid.ts';

const read = (file: string) => JSON.parse(fs.readFileSync(`src/i18n/${file}.json`, 'utf8'));
const wordsOf = (id: string, language: string) => ({
  wording: read(`${language}/workflows/${id}`)[id],
  marks: read(`${language}/charts`).marks,
});
const chartFor = (id: string) => chartOf(findEntry(id)!.machine);

const overlap = (one: Box, other: Box, margin = 0) =>
  one.x + margin < other.x + other.width &&
  other.x + margin < one.x + one.width &&
  one.y + margin < other.y + other.height &&
  other.y + margin < one.y + one.height;

const CASES = registry.flatMap(({ id, kind }) =>
  ['en', 'fr'].flatMap((language) =>
    (kind === 'lifecycle' ? [false, true] : [false]).map((withFigures) => ({ id, language, withFigures })),
  ),
);

describe.each(CASES)('the chart of $id in $language (figures: $withFigures)', ({ id, language, withFigures }) => {
  const chart = chartFor(id);
  let layout: Layout;
  let boxes: (Box & { id: string })[];
  beforeAll(async () => {
    layout = await layOut(chart, { ...wordsOf(id, language), withFigures });
    boxes = [
      ...layout.states.map((state) => (state.hasChildren ? { ...state, height: 36 } : state)),
      ...layout.edges.flatMap((edge) => (edge.caption ? [{ ...edge.caption, id: edge.id }] : [])),
    ];
  }, 60_000);

  test('draws every state and every transition once', () => {
    const svg = renderToStaticMarkup(createElement(ChartSvg, { layout }));
    const drawn = (what: string) =>
      [...svg.matchAll(new RegExp(`data-${what}="([^"]+)"`, 'g'))].map(([, found]) => found).sort();
    expect(drawn('state')).toEqual(chart.states.map((state) => state.id).sort());
    expect(drawn('transition')).toEqual(chart.transitions.map((transition) => transition.id).sort());
  });

  test('each line runs from its source to its target', () => {
    const touches = (stateId: string, point: any) =>
      overlap(
        layout.states.find((state) => state.id === stateId)!,
        { ...point, width: 0, height: 0 },
        -1.5,
      );
    const astray = layout.edges.filter(({ kind, points, caption }) =>
      caption?.rows.some(({ transitionId }) => {
        const one = chart.transitions.find((transition) => transition.id === transitionId);
        return one && !(touches(one.target, points.at(-1)) && (kind === 'boxed' || touches(one.source, points[0])));
      }),
    );
    expect(astray.map((edge) => edge.id)).toEqual([]);
  });

  test('no label or state overlaps another, or leaves the picture', () => {
    const clashes = boxes.flatMap((one, index) =>
      boxes.slice(0, index).flatMap((other) => (overlap(one, other) ? [`${one.id} and ${other.id}`] : [])),
    );
    expect(clashes).toEqual([]);
    expect(
      boxes.filter(
        ({ x, y, width, height }) => x < 0 || y < 0 || x + width > layout.width || y + height > layout.height,
      ),
    ).toEqual([]);
  });

  test("no line runs through a state or another line's label", () => {
    const parents = layout.states.filter(({ hasChildren }) => hasChildren).map((state) => state.id);
    const crossings = layout.edges.flatMap(({ id: edgeId, points }) =>
      points.slice(1).flatMap((to, index) => {
        const from = points[index]!;
        const line = {
          x: Math.min(from.x, to.x),
          y: Math.min(from.y, to.y),
          width: Math.abs(from.x - to.x),
          height: Math.abs(from.y - to.y),
        };
        return boxes
          .filter((box) => box.id !== edgeId && !parents.includes(box.id) && overlap(box, line, 1))
          .map((box) => `${edgeId} through ${box.id}`);
      }),
    );
    expect(crossings).toEqual([]);
  });
});

test.each([false, true])('enrolment reads from left to right, as a funnel (figures: %s)', async (withFigures) => {
  const { states } = await layOut(chartFor('enrolment'), { ...wordsOf('enrolment', 'fr'), withFigures });
  const [lead, contacted, prescreening, screening, enrolled, notEnrolled] = states;
  const isBefore = (one: any, other: any) => one.x + one.width < other.x;
  expect([
    isBefore(lead, contacted),
    isBefore(contacted, prescreening),
    isBefore(prescreening, screening),
    isBefore(screening, enrolled),
    isBefore(screening, notEnrolled),
  ]).toEqual([true, true, true, true, true]);
});

test('Mermaid has every state and transition, with text that cannot break out of its label', () => {
  const words = wordsOf('assignToStudy', 'en');
  words.wording.states.closed.name = 'Say "no"; <b>';
  words.wording.events.close = 'Go: direction LR\n%%';
  expect(toMermaid(chartFor('assignToStudy'), words)).toBe(`stateDiagram-v2
  accTitle: Assign to a study
  state "Choosing" as s_choosing
  [*] --> s_choosing
  state "Assigning<br/>▸ Assign the people" as s_assigning
  state "Partly assigned" as s_partlyAssigned
  state "Say #34;no#34;#59; #60;b#62;" as s_closed
  s_closed --> [*]
  s_choosing --> s_assigning : Assign
  s_choosing --> s_closed : Go#58; direction#32;LR#10;#37;#37;
  s_assigning --> s_partlyAssigned : Answered #91;someone was refused#93;
  s_assigning --> s_closed : Answered #91;otherwise#93;
  s_assigning --> s_choosing : Failed
  s_partlyAssigned --> s_closed : Go#58; direction#32;LR#10;#37;#37;
`);
});

test("Mermaid gets a state's loops as one line, since it would draw only one of several", () => {
  expect(toMermaid(chartFor('simulation'), wordsOf('simulation', 'en')).match(/s_underWay --> s_underWay.*/g)).toEqual([
    's_underWay --> s_underWay : Take a step #91;it is possible here#93;<br/>Step back',
  ]);
});

describe('a simulated walk', () => {
  test("enters a parent at its first child, and hears the parent's events there", () => {
    const chart = chartFor('session');
    const trail = ['restoring/done:restoreSession/3', 'loadingAccount/done:loadAccount/0'];
    expect(stateAfter(chart, trail)).toBe('signedIn.active');
    expect(choicesAfter(chart, trail).map(({ trigger }) => trigger.name)).toEqual(
      expect.arrayContaining(['activity', 'signOut']),
    );
  });

  test.each(registry.map(({ id }) => id))('can take every transition of %s', (id) => {
    const chart = chartFor(id);
    const trails = new Map([[stateAfter(chart, []), [] as string[]]]);
    const offered = new Set<string>();
    for (const trail of trails.values())
      for (const choice of choicesAfter(chart, trail)) {
        offered.add(choice.id);
        const longer = [...trail, choice.id];
        if (!trails.has(stateAfter(chart, longer))) trails.set(stateAfter(chart, longer), longer);
      }
    expect([...offered].sort()).toEqual(chart.transitions.map((transition) => transition.id).sort());
  });
});
