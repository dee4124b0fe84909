import { differingFields, isSameValue } from '../platform/changes.ts';
import type { FormDefinition, FormText } from './definition.ts';
import { elementsOf } from './elements.ts';

export interface PropertyChange {
  property: string;
  before: unknown;
  after: unknown;
}

export interface Difference {
  subject: 'form' | 'page' | 'section' | 'question';
  name: string;
  title?: FormText;
  change: 'added' | 'removed' | 'changed';
  isMoved: boolean;
  properties: PropertyChange[];
}

interface Part extends Pick<Difference, 'subject' | 'name' | 'title'> {
  container: string;
  own: Record<string, unknown>;
}

const ownOf = (part: object): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(part).filter(([key]) => !['name', 'pages', 'elements', 'templateElements'].includes(key)),
  );

function partsOf(definition: FormDefinition): Map<string, Part> {
  const elements = elementsOf(definition);
  const parts = definition.pages.flatMap((page): [string, Part][] => [
    [`page ${page.name}`, { subject: 'page', name: page.name, title: page.title, container: 'form', own: ownOf(page) }],
    ...elements
      .filter((placed) => placed.page === page)
      .map(({ element, parents }): [string, Part] => [
        element.name,
        {
          subject: element.type === 'panel' ? 'section' : 'question',
          name: element.name,
          title: 'title' in element ? element.title : undefined,
          container: parents.at(-1)?.name ?? `page ${page.name}`,
          own: ownOf(element),
        },
      ]),
  ]);
  return new Map([['the form', { subject: 'form', name: '', container: '', own: ownOf(definition) }], ...parts]);
}

/** The longest run that kept its order, so that moving one question does not list all those that it passed. */
function stillInOrder(keys: string[], earlierPlace: Map<string, number>): Set<string> {
  const runs: string[][] = [];
  for (const key of keys) {
    const longer = runs.findLastIndex(
      (run) => (earlierPlace.get(run.at(-1) ?? '') ?? 0) < (earlierPlace.get(key) ?? 0),
    );
    runs[longer + 1] = [...(runs[longer] ?? []), key];
  }
  return new Set(runs.at(-1));
}

/** What changed, matched by database name, in the later version's order and then what was removed. */
export function differencesBetween(earlier: FormDefinition, later: FormDefinition): Difference[] {
  const [before, after] = [partsOf(earlier), partsOf(later)];
  const places = new Map([...before.keys()].map((key, index) => [key, index]));
  const siblings = new Map<string, string[]>();
  for (const [key, { container }] of after)
    if (before.get(key)?.container === container) siblings.set(container, [...(siblings.get(container) ?? []), key]);
  const unmoved = new Set([...siblings.values()].flatMap((keys) => [...stillInOrder(keys, places)]));

  const differ = (key: string, { subject, name, title }: Part, change: Difference['change']): Difference => {
    const [was, is] = [before.get(key)?.own ?? {}, after.get(key)?.own ?? {}];
    const properties =
      change === 'removed'
        ? []
        : differingFields(was, is).map((property) => ({ property, before: was[property], after: is[property] }));
    return { subject, name, title, change, isMoved: change === 'changed' && !unmoved.has(key), properties };
  };
  return [
    ...[...after]
      .filter(([key, { own }]) => !unmoved.has(key) || !isSameValue(own, before.get(key)?.own))
      .map(([key, part]) => differ(key, part, before.has(key) ? 'changed' : 'added')),
    ...[...before].filter(([key]) => !after.has(key)).map(([key, part]) => differ(key, part, 'removed')),
  ];
}
