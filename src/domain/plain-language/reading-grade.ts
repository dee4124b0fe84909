import { syllable } from 'syllable';
import { sentencesOf } from './sentences.ts';

export const MIN_DESCRIPTION_LENGTH = 100;

/** The Flesch–Kincaid school grade of an English text, to one decimal. */
export function readingGrade(text: string): number {
  const words = text.match(/[\p{L}\p{N}][\p{L}\p{N}'’.]*/gu) ?? [];
  if (words.length === 0) return 0;
  const syllables = words.reduce((sum, word) => sum + Math.max(1, syllable(word)), 0);
  const grade = (0.39 * words.length) / sentencesOf(text).length + (11.8 * syllables) / words.length - 15.59;
  return Math.max(0, Math.round(grade * 10) / 10);
}
