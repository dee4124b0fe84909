import type { Chart, ChartTransition } from '../../registry/chart.ts';

/** The innermost state that entering `id` leads to. Null is the machine itself. */
function enter(chart: Chart, id: string | null): string {
  const initial = chart.states.find(({ parent, isInitial }) => parent === id && isInitial);
  return initial ? enter(chart, initial.id) : (id ?? '');
}

export const stepsOf = ({ transitions }: Chart, trail: readonly string[]): ChartTransition[] =>
  trail.flatMap((id) => transitions.find((transition) => transition.id === id) ?? []);

/** Where a trail of transition ids ends. */
export const stateAfter = (chart: Chart, trail: readonly string[]): string =>
  stepsOf(chart, trail).reduce(
    (state, { source, target }) => (source === target ? state : enter(chart, target)),
    enter(chart, null),
  );

/** The transitions that some outcome of the guards would take next, in the order in which the machine tries them. */
export function choicesAfter(chart: Chart, trail: readonly string[]): ChartTransition[] {
  const path = stateAfter(chart, trail).split('.');
  const innermostFirst = path.map((_, index) => path.slice(0, path.length - index).join('.'));
  const heard = innermostFirst.flatMap((id) => chart.transitions.filter(({ source }) => source === id));
  const isPreempted = ({ trigger }: ChartTransition, index: number): boolean =>
    heard
      .slice(0, index)
      .some(
        (earlier) => !earlier.guard && earlier.trigger.kind === trigger.kind && earlier.trigger.name === trigger.name,
      );
  const open = heard.filter((transition, index) => !isPreempted(transition, index));
  const eventless = open.filter(({ trigger }) => trigger.kind === 'always');
  return eventless.some(({ guard }) => !guard) ? eventless : open;
}
