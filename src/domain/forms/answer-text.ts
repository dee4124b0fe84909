import { isBlank, type Answers, type FileAnswer } from './answer.ts';
import type { Choice, Question } from './definition.ts';
import { choiceText, isQuestion, textIn, titleOf } from './elements.ts';
import { typedOfAnswer } from './typed-answer.ts';

/** An answer as the form shows it, on one line. Empty if there is none. */
export function answerText(
  question: Question | undefined,
  value: unknown,
  language: string,
  words: Record<'yes' | 'no' | 'drawing', string>,
): string {
  if (!question || isBlank(value)) return '';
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
      return textIn(value ? question.labelTrue : question.labelFalse, language) || words[value ? 'yes' : 'no'];
    case 'matrix':
      return question.rows
        .filter((row) => !isBlank((value as Answers)[row.value]))
        .map((row) => `${choiceText(row, language)}: ${among(question.columns, (value as Answers)[row.value])}`)
        .join('; ');
    case 'file':
      return (value as FileAnswer).map(({ name }) => name).join(', ');
    case 'signaturepad':
      return words.drawing;
    case 'paneldynamic':
      return (value as Answers[])
        .map((row, index) => {
          const cells = question.templateElements
            .flatMap((inner) => (isQuestion(inner) ? [inner] : []))
            .filter(({ name }) => !isBlank(row[name]))
            .map((inner) => `${titleOf(inner, language)}: ${answerText(inner, row[inner.name], language, words)}`);
          return `(${index + 1}) ${cells.join(', ')}`;
        })
        .join(' ');
    default:
      if (typeof value === 'boolean') return words[value ? 'yes' : 'no'];
      return `${typedOfAnswer(question, value)} ${('unit' in question && question.unit) || ''}`.trim();
  }
}
