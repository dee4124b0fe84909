import type { TFunction } from 'i18next';
import type { Task } from '#contract/portal-forms.ts';
import { textIn } from '#domain/forms/elements.ts';
import { inWords } from '../format.ts';

export const nameOf = ({ title, name }: Task, language: string): string => textIn(title ?? '', language) || name;

export function periodOf({ opensOn, dueOn }: Task, t: TFunction<'portal-diary'>, language: string): string {
  if (!dueOn) return '';
  const date = inWords(language, dueOn);
  if (!opensOn) return t('dueOn', { date });
  return opensOn === dueOn ? t('forDay', { date }) : t('forDays', { from: inWords(language, opensOn), to: date });
}
