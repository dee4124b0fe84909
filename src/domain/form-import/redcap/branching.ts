import type { Draft } from '../repair.ts';
import { Unreadable } from '../report.ts';
import { isTicked, type Field } from './fields.ts';
import { parseLogic, type Logic } from './parse-logic.ts';
import { attempt, translateRule, write, type Surroundings } from './translate-logic.ts';

const conditionsOf = (logic: Logic): Logic[] =>
  logic.kind === 'operation' && logic.operator === 'and' ? [...conditionsOf(logic.left), logic.right] : [logic];

/** The variable of a condition `[variable] = ''`. */
function mustBeBlank(logic: Logic): string {
  if (logic.kind !== 'operation' || logic.operator !== '=') return '';
  const { left, right } = logic;
  return left.kind === 'field' && right.kind === 'value' && right.value === ''
    ? left.parts.join('][').toLowerCase()
    : '';
}

function isHiddenBy(branching: string, { variable }: Field): boolean {
  try {
    return conditionsOf(parseLogic(branching)).map(mustBeBlank).includes(variable.toLowerCase());
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

/**
 * A question and its "Don't know" often hide each other, which is a circle. The later one stays in view instead:
 * answering it hides and clears the earlier one, so the two can still never both be answered.
 */
export function branchingOf(field: Field, around: Surroundings): Draft {
  const isRequired = (isTicked(field.required) && !['calc', 'descriptive'].includes(field.type)) || undefined;
  if (!field.branching) return { isRequired };
  const rule = attempt(translateRule, field.branching, around, 'FormImportRuleLeftOut');
  if (!rule) return {};
  const conditions = conditionsOf(parseLogic(field.branching));
  const kept = conditions.filter((condition) => {
    const other = around.find(mustBeBlank(condition));
    const isMutual = other?.isOwn && other.line < field.line && isHiddenBy(other.branching, field);
    if (isMutual) around.note('FormImportExclusionReworded', { name: other.name });
    return !isMutual;
  });
  if (kept.length === conditions.length) return { visibleIf: rule, isRequired };
  const rest = kept.length > 0 && kept.reduce((left, right) => ({ kind: 'operation', operator: 'and', left, right }));
  return { visibleIf: rest ? write(rest, around) : undefined, requiredIf: isRequired && rule };
}
