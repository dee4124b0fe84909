import fs from 'node:fs';
import { wordsForState, type Wording } from '#machines/registry/wording.ts';
import type { Path, PathStep } from './generate.ts';

export interface Instruction {
  action: string;
  expected: string;
}

export function wordingOf(machine: string): Wording {
  const file = JSON.parse(fs.readFileSync(`src/i18n/en/workflows/${machine}.json`, 'utf8')) as Record<string, Wording>;
  return file[machine] as Wording;
}

function actionOf({ kind, name, sample }: PathStep, wording: Wording): string {
  if (kind === 'call') return `Trialhead’s step “${wording.calls?.[name]?.doing}” ${sample}.`;
  if (kind === 'delay')
    return `Let time pass: ${wording.delays?.[name]?.replace(/^./, (letter) => letter.toLowerCase())}.`;
  return `${wording.events[name]}${sample ? `: ${sample}` : ''}.`;
}

/** A path as a tester would follow it by hand. The first instruction is its start. */
export function instructionsFor({ machine, start, initialState, steps }: Path): Instruction[] {
  const wording = wordingOf(machine);
  const describe = (state: string): string => Object.values(wordsForState(wording, state)).join(': ');
  return [
    { action: `Begin: ${start}.`, expected: describe(initialState) },
    ...steps.map((step) => ({
      action: actionOf(step, wording),
      expected: step.isRefused
        ? `It is not offered, or changes nothing. ${describe(step.state)}`
        : describe(step.state),
    })),
  ];
}

/** The states that a path rests in. */
export function routeOf({ machine, initialState, steps }: Path): string {
  const wording = wordingOf(machine);
  return [initialState, ...steps.map(({ state }) => state)]
    .map((state) => wordsForState(wording, state).name)
    .join(' → ');
}
