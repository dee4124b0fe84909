import type { TFunction } from 'i18next';
import type { Kind } from '#domain/builder/kinds.ts';
import type { RuleValue } from '#domain/builder/rule.ts';
import type { Choice } from '#domain/forms/definition.ts';
import { choiceText } from '#domain/forms/elements.ts';

type Translate = TFunction<['builder', 'forms']>;

export interface AnswerOption {
  value: string;
  label: string;
  answer: RuleValue;
}

/** Undefined for an answer that is typed. */
export function answerOptions(
  kind: Kind | undefined,
  choices: Choice[] | undefined,
  t: Translate,
): AnswerOption[] | undefined {
  if (kind === 'boolean')
    return [true, false].map((answer) => ({
      value: String(answer),
      label: t(answer ? 'forms:yes' : 'forms:no'),
      answer,
    }));
  const options = choices?.map((choice) => ({
    value: String(choice.value),
    label: choiceText(choice),
    answer: choice.value,
  }));
  // A list cannot show a code twice, though a form that is being mended can hold one.
  return options && [...new Map(options.map((option) => [option.value, option])).values()];
}

export const patternOf = (kind: Kind | undefined, t: Translate): string | undefined =>
  kind === 'date' || kind === 'time' || kind === 'datetime-local' ? t(`patterns.${kind}`) : undefined;
