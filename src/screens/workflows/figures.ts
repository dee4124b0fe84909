import type { LifecycleFigures } from '#contract/workflows.ts';
import type { Chart } from '#machines/registry/chart.ts';
import { isWithin } from './drawing/arrows.ts';

/** For every innermost state and every transition of a chart, by id. */
export interface Figures {
  states: Map<string, Omit<LifecycleFigures['states'][number], 'state'>>;
  transitions: Map<string, { records: number; times: number }>;
}

const UNVISITED = { records: 0, medianSecondsSoFar: null, endedStays: 0, medianStaySeconds: null };

export function figuresOn(chart: Chart, { states, transitions }: LifecycleFigures): Figures {
  const innermost = chart.states.filter(({ hasChildren }) => !hasChildren);
  const taken = chart.transitions.map(({ id, source, trigger, target }) => {
    const own = transitions.filter(
      ({ from, event, to }) => event === trigger.name && isWithin(from, source) && isWithin(to, target),
    );
    const total = (field: 'records' | 'times'): number => own.reduce((sum, row) => sum + row[field], 0);
    return [id, { records: total('records'), times: total('times') }] as const;
  });
  return {
    states: new Map(innermost.map(({ id }) => [id, states.find(({ state }) => state === id) ?? UNVISITED])),
    transitions: new Map(taken),
  };
}

/** Short enough for its place beside a label. The table has the exact count. */
export const formatCount = (count: number, language: string): string =>
  count < 10_000 ? String(count) : count.toLocaleString(language, { notation: 'compact' });

export function formatDuration(seconds: number, language: string): string {
  const [unit, length] = seconds >= 86_400 ? ['day', 86_400] : seconds >= 3600 ? ['hour', 3600] : ['minute', 60];
  const amount = seconds / length;
  return amount.toLocaleString(language, { style: 'unit', unit, maximumFractionDigits: amount < 10 ? 1 : 0 });
}
