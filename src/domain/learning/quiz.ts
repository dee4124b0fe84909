import type { Answers } from '../forms/answer.ts';
import type { FormDefinition } from '../forms/definition.ts';
import { elementsOf } from '../forms/elements.ts';
import { eligibilityOf, hasCorrectAnswers } from '../submissions/eligibility.ts';

const ANSWER_KEY = ['correctAnswer', 'validationAnswers', 'correctMin', 'correctMax'];

/** A file answer needs a participant's form to be stored with. */
export const canBeQuiz = (definition: FormDefinition): boolean =>
  hasCorrectAnswers(definition) && !elementsOf(definition).some(({ element }) => element.type === 'file');

export function withoutAnswerKey(definition: FormDefinition): FormDefinition {
  const copy = structuredClone(definition);
  for (const { element } of elementsOf(copy)) for (const key of ANSWER_KEY) Reflect.deleteProperty(element, key);
  return copy;
}

/** The percentage of shown, graded questions that are right. It is rounded down, so that rounding passes nobody. */
export function scoreOf(definition: FormDefinition, answers: Answers, hidden: readonly string[]): number {
  const { met, unmet, unanswered } = eligibilityOf(definition, answers, hidden);
  return Math.floor((100 * met.length) / Math.max(1, met.length + unmet.length + unanswered.length));
}
