import i18next from 'i18next';
import { answerText } from '#domain/forms/answer-text.ts';
import type { Question } from '#domain/forms/definition.ts';

export function describeAnswer(question: Question | undefined, value: unknown): string {
  const { language, t } = i18next;
  return answerText(question, value, language, { yes: t('yes'), no: t('no'), drawing: t('submissions:drawing') });
}
