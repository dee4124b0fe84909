import type { ChartTransition } from './chart.ts';

/** One machine in plain language: the content of `i18n/<language>/workflows/<id>.json`, under its id. */
export interface Wording {
  title: string;
  summary: string;
  /** By state id, with its dots written as underscores. */
  states: Record<string, { name: string; description: string }>;
  events: Record<string, string>;
  guards?: Record<string, string>;
  /** `doing` names the call while it runs; `done` and `error` name its two ends. */
  calls?: Record<string, { doing: string; done?: string; error?: string }>;
  delays?: Record<string, string>;
}

export function wordsForState(wording: Wording, stateId: string): Wording['states'][string] {
  return wording.states[stateId.replaceAll('.', '_')] ?? { name: '', description: '' };
}

/** Empty for an eventless transition. */
export function wordsForTrigger(wording: Wording, { kind, name }: ChartTransition['trigger']): string {
  if (kind === 'done' || kind === 'error') return wording.calls?.[name]?.[kind] ?? '';
  return (kind === 'delay' ? wording.delays?.[name] : wording.events[name]) ?? '';
}
