import type { FormText } from '../forms/definition.ts';

export const TEXT_LANGUAGES = ['default', 'fr'] as const;
export type TextLanguage = (typeof TEXT_LANGUAGES)[number];

const byLanguage = (text: FormText | undefined): Record<string, string> =>
  typeof text === 'object' ? text : { default: text ?? '' };

/** An imported text may call its main wording `en`. */
const keyFor = (texts: Record<string, string>, language: TextLanguage): string =>
  language === 'default' && !texts.default && texts.en ? 'en' : language;

/** Without falling back on another language. */
export function wordingIn(text: FormText | undefined, language: TextLanguage): string {
  const texts = byLanguage(text);
  return texts[keyFor(texts, language)] ?? '';
}

/** Keeps the other languages. */
export function withWording(text: FormText | undefined, language: TextLanguage, wording: string): FormText | undefined {
  const texts = byLanguage(text);
  const kept = Object.entries({ ...texts, [keyFor(texts, language)]: wording }).filter(([, one]) => one);
  return kept.every(([key]) => key === 'default') ? kept[0]?.[1] : Object.fromEntries(kept);
}
