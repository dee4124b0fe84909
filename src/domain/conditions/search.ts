import type { CodeIndex } from './code-index.ts';
import { STARTER_CONDITIONS } from './starter-list.ts';
import { wordsOf } from './words.ts';

const MAX_RESULTS = 20;

export interface FoundCondition {
  id: string;
  friendlyName: string;
  icdTenCodes: { code: string }[];
}

const INDEX = STARTER_CONDITIONS.map((condition) => ({
  condition,
  en: wordsOf(condition.en),
  fr: wordsOf(condition.fr),
  all: wordsOf(Object.values(condition).join(' ')),
}));

const found = (code: string, friendlyName: string): FoundCondition => ({
  id: code,
  friendlyName,
  icdTenCodes: [{ code }],
});

/**
 * Every typed word must start a word of the name, a synonym or the code. Lay names come first, those that match whole
 * words at their head; the official list, if one is loaded, fills the rest.
 */
export function findConditions(term: string, language: 'en' | 'fr', official?: CodeIndex): FoundCondition[] {
  const typed = wordsOf(term);
  if (typed.length === 0) return [];
  const starts = (words: string[]): boolean => typed.every((part) => words.some((word) => word.startsWith(part)));
  const rank = (entry: (typeof INDEX)[number]): number =>
    (typed.every((part) => entry.all.includes(part)) ? 0 : 2) + (starts(entry[language]) ? 0 : 1);
  const lay = INDEX.filter((entry) => starts(entry.all))
    .sort((one, other) => rank(one) - rank(other))
    .map(({ condition }) => found(condition.code, condition[language]));
  const further = (official?.find(typed, MAX_RESULTS) ?? []).filter(({ code }) => !lay.some(({ id }) => id === code));
  return [...lay, ...further.map(({ code, name }) => found(code, name))].slice(0, MAX_RESULTS);
}
