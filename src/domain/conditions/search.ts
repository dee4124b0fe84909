import { compactText } from '../platform/text.ts';
import { STARTER_CONDITIONS } from './starter-list.ts';

const MAX_RESULTS = 20;

export interface FoundCondition {
  id: string;
  friendlyName: string;
  icdTenCodes: { code: string }[];
}

const wordsOf = (text: string): string[] =>
  text
    .split(/[\s\-’]+/)
    .map(compactText)
    .filter(Boolean);

const INDEX = STARTER_CONDITIONS.map((condition) => ({
  condition,
  en: wordsOf(condition.en),
  fr: wordsOf(condition.fr),
  all: wordsOf(Object.values(condition).join(' ')),
}));

/** Every typed word must start a word of the name, a synonym or the code. Whole words, then the lay name, rank first. */
export function findConditions(term: string, language: 'en' | 'fr'): FoundCondition[] {
  const typed = wordsOf(term);
  const starts = (words: string[]): boolean => typed.every((part) => words.some((word) => word.startsWith(part)));
  const rank = (entry: (typeof INDEX)[number]): number =>
    (typed.every((part) => entry.all.includes(part)) ? 0 : 2) + (starts(entry[language]) ? 0 : 1);
  return INDEX.filter((entry) => typed.length > 0 && starts(entry.all))
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, MAX_RESULTS)
    .map(({ condition }) => ({
      id: condition.code,
      friendlyName: condition[language],
      icdTenCodes: [{ code: condition.code }],
    }));
}
