import { MAX_TEXT_ANSWER_LENGTH } from './limits.ts';

const MAX_WAYS = 20_000_000;

/** A pattern runs on the server, so one that could take too long on the longest answer is refused. */
export function isQuickPattern(pattern: string): boolean {
  try {
    RegExp(pattern);
  } catch {
    return false;
  }
  if (/\\[1-9k]/.test(pattern)) return false;
  const skeleton = pattern.replace(/\\.|\[(\\.|[^\]\\])*\]/gs, 'x').replace(/\(\?<?[:=!]/g, '(');
  if (/\)[*+{]/.test(skeleton)) return false;
  let ways = skeleton.startsWith('^') && !skeleton.includes('|') ? 1 : MAX_TEXT_ANSWER_LENGTH / 10;
  for (const [mark, from, to] of skeleton.matchAll(/[*+?|]|\{(\d+),(\d*)\}/g)) {
    if (mark === '?' || mark === '|') ways *= 2;
    else ways *= to ? Number(to) - Number(from) + 1 : MAX_TEXT_ANSWER_LENGTH;
  }
  return ways <= MAX_WAYS;
}
