import type { Choice, FormDefinition } from '../forms/definition.ts';
import { choiceText, isQuestion, titleOf } from '../forms/elements.ts';
import { kindOf, type Kind } from './kinds.ts';
import { DEFAULT_OPERATOR, needsValue, OPERATORS, type Condition, type Operator, type RuleValue } from './rule.ts';
import { isElement, isRepeating, isWithin, parentOf, partAt, partsIn, type Place } from './tree.ts';

/** An answer that a rule can test. */
export interface Subject {
  variable: string;
  title: string;
  kind: Kind;
  choices?: Choice[];
  /** It comes before the part whose rule this is. */
  isEarlier: boolean;
}

/** What the part at `from` can read: not itself, nor what it holds, nor the rows of a repeating section that it is not in. */
export function subjectsFor(form: FormDefinition, from: Place): Subject[] {
  let isEarlier = true;
  return partsIn(form).flatMap(({ part, place }): Subject[] => {
    if (isWithin(place, from)) isEarlier = false;
    if (!isElement(part) || !isQuestion(part) || isWithin(place, from) || isWithin(from, place)) return [];
    const isInRow = isRepeating(partAt(form, parentOf(place)));
    if (isInRow && !isWithin(from, parentOf(place))) return [];
    const subject = { variable: `${isInRow ? 'panel.' : ''}${part.name}`, title: titleOf(part), isEarlier };
    if (part.type !== 'matrix')
      return [{ ...subject, kind: kindOf(part), ...('choices' in part && { choices: part.choices }) }];
    return part.rows.map((row) => ({
      variable: `${part.name}.${row.value}`,
      title: `${subject.title}: ${choiceText(row)}`,
      kind: 'radiogroup',
      choices: part.columns,
      isEarlier,
    }));
  });
}

const PRESENCE: Operator[] = ['IS_NOT_EMPTY', 'IS_EMPTY'];

export function operatorsFor(kind: Kind | undefined): Operator[] {
  if (!kind) return PRESENCE;
  if (['file', 'signaturepad', 'paneldynamic'].includes(kind)) return PRESENCE;
  if (kind === 'checkbox') return [...PRESENCE, 'CONTAINS', 'LACKS', 'ANY_OF'];
  if (kind === 'boolean') return [...PRESENCE, 'EQUALS', 'DIFFERS'];
  if (kind === 'radiogroup' || kind === 'dropdown') return [...PRESENCE, 'EQUALS', 'DIFFERS', 'ANY_OF'];
  if (['text', 'email', 'comment'].includes(kind)) return [...PRESENCE, 'EQUALS', 'DIFFERS', 'CONTAINS', 'LACKS'];
  return OPERATORS.filter((operator) => !['CONTAINS', 'LACKS', 'ANY_OF'].includes(operator));
}

export const conditionOn = ({ variable }: Subject): Condition => ({ variable, operator: DEFAULT_OPERATOR });

const firstValueOf = (subject: Subject | undefined): RuleValue =>
  subject?.kind === 'boolean' ? true : (subject?.choices?.[0]?.value ?? '');

export function withOperator({ variable, value }: Condition, operator: Operator, subject?: Subject): Condition {
  if (!needsValue(operator)) return { variable, operator };
  const [first = firstValueOf(subject)] = [value ?? []].flat();
  return { variable, operator, value: operator === 'ANY_OF' ? [first] : first };
}
