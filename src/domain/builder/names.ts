import { isDatabaseName } from '../forms/check-definition.ts';
import type { FormDefinition } from '../forms/definition.ts';
import { foldText } from '../platform/text.ts';
import { namesReadBy } from './references.ts';
import { partsIn } from './tree.ts';

/** Short enough for statistics packages, with room for a number. */
const SUGGESTED_LENGTH = 26;

/** In lower case, because SurveyJS ignores case. */
export const namesIn = (form: FormDefinition): Set<string> =>
  new Set(partsIn(form).map(({ part }) => part.name.toLowerCase()));

/** With those that rules read from earlier forms, which a new question must not take over by chance. */
export const reservedNames = (form: FormDefinition): Set<string> =>
  new Set(partsIn(form).flatMap(({ part }) => [part.name, ...namesReadBy(part)].map((name) => name.toLowerCase())));

/** The first of `stem1`, `stem2`… that is free, which is then taken. */
export function takeNumbered(stem: string, taken: Set<string>, from = 1): string {
  let number = from;
  while (taken.has(`${stem}${number}`.toLowerCase())) number += 1;
  taken.add(`${stem}${number}`.toLowerCase());
  return `${stem}${number}`;
}

export const takeCopyName = (name: string, taken: Set<string>): string =>
  takeNumbered(`${name.replace(/_\d+$/, '').slice(0, 90)}_`, taken, 2);

/** "Âge at onset?" gives `age_at_onset`. */
export function nameFromTitle(title: string): string | undefined {
  const name = foldText(title)
    .replace(/[^a-z\d]+/g, '_')
    .replace(/^[\d_]+/, '')
    .slice(0, SUGGESTED_LENGTH)
    .replace(/_$/, '');
  return isDatabaseName(name) ? name : undefined;
}
