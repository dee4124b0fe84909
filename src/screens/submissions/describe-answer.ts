import i18next from 'i18next';
import { isBlank, type Answers, type FileAnswer } from '#domain/forms/answer.ts';
import type { Choice, Question } from '#domain/forms/definition.ts';
import { choiceText, isQuestion, textIn, titleOf } from '#domain/forms/elements.ts';
import { typedOfAnswer } from '../survey/typed-answer.ts';

/** An answer as the form shows it, on one line. Empty if there is none. */
export function describeAnswer(question: Question | undefined, value: unknown): string {
  if (!question || isBlank(value)) return '';
  const { language, t } = i18next;
  const among = (choices: Choice[], code: unknown): string =>
    choiceText(choices.find((choice) => choice.value === code) ?? { value: String(code) }, language);
  switch (question.type) {
    case 'radiogroup':
    case 'dropdown':
    case 'checkbox':
      return [value]
        .flat()
        .map((code) => among(question.choices, code))
        .join(', ');
    case 'boolean':
      return textIn(value ? question.labelTrue : question.labelFalse, language) || t(value ? 'yes' : 'no');
    case 'matrix':
      return question.rows
        .filter((row) => !isBlank((value as Answers)[row.value]))
        .map((row) => `${choiceText(row, language)}: ${among(question.columns, (value as Answers)[row.value])}`)
        .join('; ');
    case 'file':
      return (value as FileAnswer).map(({ name }) => name).join(', ');
    case 'signaturepad':
      return t('submissions:drawing');
    case 'paneldynamic':
      return (value as Answers[])
        .map((row, index) => {
          const cells = question.templateElements
            .flatMap((inner) => (isQuestion(inner) ? [inner] : []))
            .filter(({ name }) => !isBlank(row[name]))
            .map((inner) => `${titleOf(inner, language)}: ${describeAnswer(inner, row[inner.name])}`);
          return `(${index + 1}) ${cells.join(', ')}`;
        })
        .join(' ');
    default:
      if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
      return `${typedOfAnswer(question, value)} ${('unit' in question && question.unit) || ''}`.trim();
  }
}
