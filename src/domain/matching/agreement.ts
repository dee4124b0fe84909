import { soundOf } from '../participants/match-keys.ts';
import { areFormsOfOneName } from './nicknames.ts';

export type NameAgreement = 'same' | 'typo' | 'nickname' | 'counterpart' | 'loose' | 'initial' | 'different';
export type DateAgreement = 'same' | 'swapped' | 'typo' | 'different';
export type CodeAgreement = 'same' | 'typo' | 'different';

/** Insertions, deletions, replacements and swaps of neighbours. */
function editDistance(one: string, other: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let i = 1; i <= one.length; i += 1) {
    const current = [i];
    for (let j = 1; j <= other.length; j += 1) {
      const replace = (previous[j - 1] ?? 0) + (one[i - 1] === other[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      current[j] = Math.min(
        replace,
        (previous[j] ?? 0) + 1,
        (current[j - 1] ?? 0) + 1,
        isSwap ? (twoBack[j - 2] ?? 0) + 1 : Infinity,
      );
    }
    [twoBack, previous] = [previous, current];
  }
  return previous[other.length] ?? 0;
}

/** Whether one slip of the hand turns one into the other. Most pairs are told apart in a step or two. */
function isOneEditApart(one: string, other: string): boolean {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at += 1;
  if (one.length !== other.length)
    return one.slice(at + 1) === other.slice(at) || one.slice(at) === other.slice(at + 1);
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at];
  const rest = at + (isSwap ? 2 : 1);
  return one.slice(rest) === other.slice(rest);
}

function lettersLacking(name: string, other: string): number {
  let lacking = 0;
  for (const letter of name) if (!other.includes(letter)) lacking += 1;
  return lacking;
}

const byLength = (one: string, other: string): [string, string] =>
  one.length < other.length || (one.length === other.length && one < other) ? [one, other] : [other, one];

export function compareNames(one: string, other: string): NameAgreement {
  if (one === other) return 'same';
  // Numbered names, as in Patient 12 and Patient 13, were made to differ.
  if (/\d/.test(one) && /\d/.test(other)) return 'different';
  const [shorter, longer] = byLength(one, other);
  if (shorter.length === 1) return longer.startsWith(shorter) ? 'initial' : 'different';
  if (longer.length > 2 && isOneEditApart(one, other)) return 'typo';
  if (shorter.length < 3) return 'different';
  // One half of a double name.
  if (longer.startsWith(shorter) || longer.endsWith(shorter)) return 'loose';
  const allowed = longer.length >= 9 ? 3 : longer.length >= 5 ? 2 : 1;
  if (longer.length - shorter.length > allowed || lettersLacking(shorter, longer) > allowed) return 'different';
  const distance = editDistance(one, other);
  return distance <= allowed || (distance <= 2 && soundOf(one) === soundOf(other)) ? 'loose' : 'different';
}

/** Paul and Paula, or Mario and Maria: one letter apart, yet more often a couple or siblings than a slip. */
function areCounterparts(one: string, other: string): boolean {
  const [shorter, longer] = byLength(one, other);
  if (longer.startsWith(shorter)) return /^(a|e|le|la|ne|ine|ina|ette)$/.test(longer.slice(shorter.length));
  return shorter.endsWith('a') && longer === `${shorter.slice(0, -1)}o`;
}

export function compareGivenNames(one: string, other: string): NameAgreement {
  const agreement = compareNames(one, other);
  if (agreement === 'same') return agreement;
  if (areFormsOfOneName(one, other)) return agreement === 'typo' ? agreement : 'nickname';
  return agreement !== 'different' && areCounterparts(one, other) ? 'counterpart' : agreement;
}

export const swapDayAndMonth = (date: string): string => `${date.slice(0, 5)}${date.slice(8)}-${date.slice(5, 7)}`;

export function compareCodes(one: string, other: string): CodeAgreement {
  if (one === other) return 'same';
  return isOneEditApart(one, other) ? 'typo' : 'different';
}

export function compareDates(one: string, other: string): DateAgreement {
  if (one !== other && swapDayAndMonth(one) === other) return 'swapped';
  return compareCodes(one.replaceAll('-', ''), other.replaceAll('-', ''));
}

/** A Canadian code may be given as its first half alone. */
export const comparePostalCodes = (one: string, other: string): CodeAgreement =>
  one !== other && (one.startsWith(other) || other.startsWith(one)) ? 'typo' : compareCodes(one, other);
