import { ConditionsParser, FunctionOperand, Variable, type Operand } from 'survey-core';
import type { FormDefinition, FormElement, FormPage } from './definition.ts';
import { elementsOf } from './elements.ts';
import { MAX_EXPRESSION_DEPTH } from './limits.ts';

export interface ReadExpression {
  /** As written between braces, such as `weight`, `matrix.row` or `panel.dose`. */
  variables: string[];
  functions: string[];
  /** The names given to `getAnswer`. Undefined stands for one that is not a plain text. */
  askedFor: (string | undefined)[];
}

function depthOf(expression: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [mark] of expression.matchAll(/[()[\]]/g))
    deepest = Math.max(deepest, (depth += '(['.includes(mark) ? 1 : -1));
  return deepest;
}

/** Undefined if it is not an expression. It is parsed by SurveyJS's grammar, and never runs as JavaScript. */
export function readExpression(expression: string): ReadExpression | undefined {
  if (depthOf(expression) > MAX_EXPRESSION_DEPTH) return undefined;
  const root = new ConditionsParser().parseExpression(expression) as Operand | null | undefined;
  if (!root) return undefined;
  const operands: Operand[] = [];
  root.addOperandsToList(operands);
  const calls = operands.filter((operand) => operand instanceof FunctionOperand);
  return {
    variables: operands.filter((operand) => operand instanceof Variable).map(({ variable }) => variable),
    functions: calls.map(({ functionName }) => functionName),
    askedFor: calls
      .filter(({ functionName }) => functionName === 'getAnswer')
      .map(({ paramValues: [name] }) => (name?.getType() === 'const' ? String(name.evaluate()) : undefined)),
  };
}

/** The database name that a variable reads. */
export const nameIn = (variable: string): string => variable.replace(/^panel\./i, '').split(/[.[]/)[0] ?? '';

export interface FormRule {
  property: 'visibleIf' | 'requiredIf' | 'expression' | 'validators';
  expression: string;
}

export function rulesOf(element: FormElement | FormPage): FormRule[] {
  const checks = ('validators' in element && element.validators) || [];
  const rules: Partial<FormRule>[] = [
    { property: 'visibleIf', expression: element.visibleIf },
    { property: 'requiredIf', expression: 'requiredIf' in element ? element.requiredIf : undefined },
    { property: 'expression', expression: 'expression' in element ? element.expression : undefined },
    ...checks.flatMap((check) =>
      check.type === 'expression' ? [{ property: 'validators' as const, expression: check.expression }] : [],
    ),
  ];
  return rules.filter((rule): rule is FormRule => Boolean(rule.expression?.trim()));
}

/** The database names that the form reads from the person's earlier forms. */
export function priorNamesOf(definition: FormDefinition): string[] {
  const elements = elementsOf(definition).map(({ element }) => element);
  const own = new Set(elements.map(({ name }) => name));
  const asked = [...definition.pages, ...elements]
    .flatMap(rulesOf)
    .filter(({ expression }) => expression.includes('getAnswer'))
    .flatMap(({ expression }) => readExpression(expression)?.askedFor ?? []);
  return [...new Set(asked)].filter((name): name is string => name !== undefined && !own.has(name));
}
