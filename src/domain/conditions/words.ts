import { compactText } from '../platform/text.ts';

/** Folded, and without apostrophes: "Crohn's" is "crohns". */
export const wordsOf = (text: string): string[] =>
  text
    .split(/[\s\-’/]+/)
    .map((word) => (/^[a-z]+$/i.test(word) ? word.toLowerCase() : compactText(word)))
    .filter(Boolean);
