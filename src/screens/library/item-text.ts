import type { TFunction } from 'i18next';

const MAX_SHOWN_LENGTH = 20;
const KEPT_END = 7;

export function shortName(name: string): string {
  const letters = Array.from(name);
  if (letters.length <= MAX_SHOWN_LENGTH) return name;
  return `${letters.slice(0, MAX_SHOWN_LENGTH - KEPT_END - 1).join('')}…${letters.slice(-KEPT_END).join('')}`;
}

/** Such as "Mar 3rd 2026, 4:05 PM". */
export function longInstant(instant: string, timeZone: string, language: string, t: TFunction<'library'>): string {
  const locale = language.startsWith('fr') ? 'fr-CA' : 'en-US';
  const parts = new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'medium' }).formatToParts(new Date(instant));
  const [year, month, day] = ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)?.value);
  const time = new Intl.DateTimeFormat(locale, { timeZone, timeStyle: 'short' }).format(new Date(instant));
  const rule = new Intl.PluralRules(locale, { type: 'ordinal' }).select(Number(day));
  const ordinal = t(`date.day.${rule === 'one' || rule === 'two' || rule === 'few' ? rule : 'other'}`, { day });
  return t('date.long', { year, month, day: ordinal, time });
}
