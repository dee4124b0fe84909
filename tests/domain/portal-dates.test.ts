import { expect, test } from 'vitest';
import { inWords } from '#screens/portal/format.ts';

test.each([
  ['fr', '2027-01-01T14:00', 'vendredi 1er janvier 2027 à 14\u00a0h\u00a000'],
  ['fr', '2027-08-01', '1er août 2027'],
  ['fr', '2027-01-21', '21 janvier 2027'],
  ['en', '2027-01-01', 'January 1, 2027'],
])('a participant reads a date as their language writes it: %s %s', (language, date, words) => {
  expect(inWords(language, date)).toBe(words);
});
