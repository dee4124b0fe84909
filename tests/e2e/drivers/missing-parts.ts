import { chartOf } from '#machines/registry/chart.ts';
import type { Entry } from '#machines/registry/entry.ts';
import type { Driver } from './driver.ts';

/** What the registry and the machine have, and the driver does not. */
export function missingParts({ machine, starts, calls }: Entry, driver: Driver): string[] {
  const { states, transitions } = chartOf(machine);
  const triggers = (kind: string) =>
    transitions.flatMap(({ trigger }) => (trigger.kind === kind ? [trigger.name] : []));
  const isPassing = (id: string) =>
    transitions.some(({ source, trigger, guard }) => source === id && trigger.kind === 'always' && !guard);
  const resting = states.filter(({ id, hasChildren }) => !hasChildren && !isPassing(id)).map(({ id }) => id);
  const lacking = (what: string, names: string[], known: object = {}) =>
    [...new Set(names)].filter((name) => !(name in known)).map((name) => `${what} ${name}`);
  return [
    ...lacking('start', Object.keys(starts), driver.starts),
    ...lacking('event', triggers('event'), driver.events),
    ...lacking('delay', triggers('delay'), driver.delays),
    ...lacking('state', resting, driver.states),
    ...Object.entries(calls).flatMap(([name, outcomes]) =>
      lacking(`call ${name}:`, Object.keys(outcomes ?? {}), driver.calls[name]),
    ),
  ];
}
