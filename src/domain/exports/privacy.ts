import type { Answers } from '../forms/answer.ts';
import type { FormDefinition, Question } from '../forms/definition.ts';
import { elementsOf, isQuestion, type Placed } from '../forms/elements.ts';
import { nameIn, readExpression } from '../forms/expression.ts';

/** What an export may hold of one person: all, all but what identifies them, or only coded values. */
export type Disclosure = 'identified' | 'deidentified' | 'restricted';

export interface Sensitive {
  /** Questions that are marked as identifying, and e-mail addresses. */
  identifying: Set<string>;
  /** Calculations that read one of those, or another form. A number such as an age is no copy, but a text can be. */
  derived: Set<string>;
}

const isMarked = ({ element, parents }: Placed): boolean =>
  [element, ...parents].some((one) => 'isIdentifying' in one && one.isIdentifying) ||
  (element.type === 'text' && element.inputType === 'email');

/** From every version of a form, so that marking a question now protects the answers given before. */
export function sensitiveIn(versions: FormDefinition[]): Sensitive {
  const placed = versions.flatMap(elementsOf);
  const identifying = new Set(placed.filter(isMarked).map(({ element }) => element.name));
  const sections = placed.filter(isMarked).flatMap(({ parents }) => parents.map(({ name }) => name));
  const calculations = placed.flatMap(({ element }) =>
    element.type === 'expression' ? [{ name: element.name, reads: readExpression(element.expression) }] : [],
  );
  const derived = new Set<string>();
  const isSensitive = (name: string): boolean => identifying.has(name) || derived.has(name) || sections.includes(name);
  for (let known = -1; known < derived.size;) {
    known = derived.size;
    for (const { name, reads } of calculations)
      if (!reads || reads.askedFor.length > 0 || reads.variables.map(nameIn).some(isSensitive)) derived.add(name);
  }
  return { identifying, derived };
}

function isWithheld(question: Question, answer: unknown, sensitive: Sensitive, disclosure: Disclosure): boolean {
  if (sensitive.identifying.has(question.name)) return true;
  const isRestricted = disclosure === 'restricted';
  if (question.type === 'expression')
    return ['string', 'object'].includes(typeof answer) && (isRestricted || sensitive.derived.has(question.name));
  return (
    isRestricted &&
    (question.type === 'comment' || (question.type === 'text' && (question.inputType ?? 'text') === 'text'))
  );
}

/** Gives an answer as it may leave the product, or undefined if it may not. Every export's answers pass through here. */
export function discloser(
  definition: FormDefinition,
  sensitive: Sensitive,
): (name: string, answer: unknown, disclosure: Disclosure) => unknown {
  const questions = new Map(
    elementsOf(definition).flatMap(({ element }) => (isQuestion(element) ? [[element.name, element]] : [])),
  );
  return function disclose(name, answer, disclosure): unknown {
    const question = questions.get(name);
    if (!question || (disclosure !== 'identified' && isWithheld(question, answer, sensitive, disclosure)))
      return undefined;
    if (question.type !== 'paneldynamic' || !Array.isArray(answer)) return answer;
    return (answer as Answers[]).map((row) =>
      Object.fromEntries(Object.entries(row).map(([inner, value]) => [inner, disclose(inner, value, disclosure)])),
    );
  };
}
