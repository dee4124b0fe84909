/** The conditions that the rule editor offers, as SurveyJS writes them. */
const SYMBOLS = {
  IS_NOT_EMPTY: 'notempty',
  IS_EMPTY: 'empty',
  EQUALS: '=',
  DIFFERS: '<>',
  ANY_OF: 'anyof',
  ABOVE: '>',
  AT_LEAST: '>=',
  BELOW: '<',
  AT_MOST: '<=',
  CONTAINS: 'contains',
  LACKS: 'notcontains',
} as const;
export type Operator = keyof typeof SYMBOLS;
export const OPERATORS = Object.keys(SYMBOLS) as Operator[];
export const DEFAULT_OPERATOR: Operator = 'IS_NOT_EMPTY';

export type RuleValue = string | number | boolean;

export interface Condition {
  /** As written between braces. */
  variable: string;
  operator: Operator;
  /** A list for `ANY_OF`. */
  value?: RuleValue | RuleValue[];
}

export interface Rule {
  join: 'and' | 'or';
  conditions: Condition[];
}

export const needsValue = (operator: Operator): boolean => operator !== 'IS_NOT_EMPTY' && operator !== 'IS_EMPTY';

function printValue(value: Condition['value'] = ''): string {
  if (Array.isArray(value)) return `[${value.map(printValue).join(', ')}]`;
  // SurveyJS cannot write a backslash before a closing quote.
  return typeof value === 'string' ? `'${value.replace(/\\+$/, '').replace(/['"]/g, '\\$&')}'` : String(value);
}

export const printRule = ({ join, conditions }: Rule): string =>
  conditions
    .map(({ variable, operator, value }) =>
      [`{${variable}}`, SYMBOLS[operator], ...(needsValue(operator) ? [printValue(value)] : [])].join(' '),
    )
    .join(` ${join} `);

const TEXT = String.raw`(?:\\['"]|[^'"])*`;
const VALUE = String.raw`(?:'${TEXT}'|"${TEXT}"|-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false)`;
const LIST = String.raw`\[\s*(?:${VALUE}(?:\s*,\s*${VALUE})*\s*)?\]`;
const CONDITION = new RegExp(
  String.raw`^\s*(\(\s*)?\{([^{}]+)\}\s*(?:(notempty|empty)|(<>|!=|[<>=]=?|contains|notcontains|anyof)\s*` +
    String.raw`(${VALUE}|${LIST}))(\s*\))?(?:\s+(and|or)\s(?=\s*\S)|\s*$)`,
  'i',
);
const SYNONYMS: Record<string, string> = { '==': '=', '!=': '<>' };

function readValue(written: string): RuleValue {
  if (/^['"]/.test(written)) return written.slice(1, -1).replace(/\\(['"])/g, '$1');
  return /^[tf]/i.test(written) ? /^t/i.test(written) : Number(written);
}

/** Undefined if the editor cannot show it, as when it calculates, or mixes `and` with `or`. */
export function readRule(expression: string): Rule | undefined {
  const conditions: Condition[] = [];
  const joins = new Set<string>();
  for (let rest = expression.trim(); rest;) {
    const [whole, opening, variable = '', test, comparison, value, closing, join] = CONDITION.exec(rest) ?? [];
    const symbol = (test ?? comparison ?? '').toLowerCase();
    const operator = OPERATORS.find((one) => SYMBOLS[one] === (SYNONYMS[symbol] ?? symbol));
    if (!whole || !operator || !opening !== !closing) return undefined;
    const isList = operator === 'ANY_OF';
    if (value !== undefined && value.startsWith('[') !== isList) return undefined;
    const values = (value?.match(new RegExp(VALUE, 'gi')) ?? []).map(readValue);
    conditions.push({ variable, operator, ...(value !== undefined && { value: isList ? values : values[0] }) });
    if (join) joins.add(join.toLowerCase());
    rest = rest.slice(whole.length);
  }
  return joins.size > 1 ? undefined : { join: joins.has('or') ? 'or' : 'and', conditions };
}
