import type { Chart, ChartTransition } from '#machines/registry/chart.ts';

/** The transitions from one state to another, drawn as one line. */
export interface Arrow {
  source: string;
  target: string;
  transitions: ChartTransition[];
  isBackward: boolean;
}

/** How each transition is drawn. A line for every one would bury the main path. */
export interface Arrangement {
  arrows: Arrow[];
  /** Written inside their state. */
  loops: ChartTransition[];
  /** Listed in a box that points at their target. */
  boxed: ChartTransition[];
}

/** From this many states, one event with one target is a box instead of a sheaf of lines. */
const SHEAF = 3;

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

export const causeOf = ({ trigger, guard, isOtherwise }: ChartTransition): string =>
  [trigger.kind, trigger.name, guard, isOtherwise].join();

export const isWithin = (inner: string, outer: string): boolean => inner === outer || inner.startsWith(`${outer}.`);

function leadsTo({ transitions }: Chart, from: string, to: string): boolean {
  const reached = new Set([from]);
  for (const state of reached) {
    for (const { source, target } of transitions) {
      if (isWithin(state, source) || isWithin(source, state)) reached.add(target);
    }
  }
  return [...reached].some((state) => isWithin(to, state));
}

/** The order in which a machine declares its states is taken as the order of its story. */
export function arrange(chart: Chart): Arrangement {
  const rank = (id: string): number => chart.states.findIndex((state) => state.id === id);
  const parentOf = (id: string): string | null | undefined => chart.states[rank(id)]?.parent;
  const goesBack = ({ source, target }: ChartTransition): boolean =>
    rank(target) < rank(source) && leadsTo(chart, target, source);
  const loops = chart.transitions.filter(({ source, target }) => source === target);
  const moves = chart.transitions.filter((transition) => !loops.includes(transition));
  const sheaves = groupBy(moves, (move) => `${causeOf(move)}>${move.target}`).filter(({ length }) => length >= SHEAF);
  const fromNearest = sheaves.map((sheaf) =>
    sheaf.findLast((move) => !goesBack(move) && parentOf(move.source) === parentOf(move.target)),
  );
  const gathered = sheaves.flat().filter((move) => !fromNearest.includes(move));
  // An event that can go back to any of several states would need as many long lines.
  const fans = groupBy(moves.filter(goesBack), ({ source, trigger }) => [source, trigger.kind, trigger.name].join());
  const scattered = fans.filter((fan) => new Set(fan.map(({ target }) => target)).size >= SHEAF).flat();
  const boxed = moves.filter((move) => gathered.includes(move) || scattered.includes(move));
  const drawn = moves.filter((move) => !boxed.includes(move));
  const arrows = groupBy(drawn, ({ source, target }) => `${source}>${target}`).map((transitions) => {
    const [first] = transitions;
    return { source: first.source, target: first.target, transitions, isBackward: goesBack(first) };
  });
  return { arrows, loops, boxed };
}
