import { MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_LENGTH } from '../../forms/limits.ts';
import { Unreadable } from '../report.ts';

export type Logic =
  | { kind: 'value'; value: string | boolean }
  /** What stands between each pair of brackets in `[event][field(code)][instance]`. */
  | { kind: 'field'; parts: string[] }
  | { kind: 'call'; name: string; values: Logic[] }
  | { kind: 'operation'; operator: string; left: Logic; right: Logic };

const TOKEN = /\s*((?:\[[^[\]]+\])+|"[^"]*"|'[^']*'|\d+(?:\.\d*)?|\.\d+|[a-z_]\w*|<>|[!<>=]=|&&|\|\||\S)/giy;
const SPELLINGS = new Map(Object.entries({ '&&': 'and', '||': 'or', '!=': '<>', '==': '=' }));
/** From the loosest to the tightest. */
const LEVELS = [['or'], ['and'], ['=', '<>', '<', '<=', '>', '>='], ['+', '-'], ['*', '/'], ['^']];
export const levelOf = (operator: string): number => LEVELS.findIndex((level) => level.includes(operator));

/** A chain of operators is a tree as deep as it is long, and translating it recurses. */
const MAX_OPERATORS = 1000;

const unreadable = (): Unreadable => new Unreadable('FormImportLogicUnreadable');

/** Reads REDCap's branching logic and calculations. */
export function parseLogic(text: string): Logic {
  if (text.length > MAX_EXPRESSION_LENGTH) throw unreadable();
  // Word processors curl the quotes.
  const plain = text
    .replace(/^[ \t]*(\/\/|#).*$/gm, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
  const tokens = [...plain.trim().matchAll(TOKEN)].map(([, token = '']) => token);
  let at = 0;
  let operators = 0;
  const next = (): string => SPELLINGS.get(tokens[at] ?? '') ?? (tokens[at] ?? '').toLowerCase();
  const takes = (token: string): boolean => next() === token && (at += 1) > 0;

  function list(depth: number): Logic[] {
    const values = [operation(0, depth)];
    while (takes(',')) values.push(operation(0, depth));
    if (!takes(')')) throw unreadable();
    return values;
  }

  function atom(depth: number): Logic {
    if (depth > MAX_EXPRESSION_DEPTH) throw unreadable();
    const [name, token = ''] = [next(), tokens[at]];
    at += 1;
    if (name === '-')
      return {
        kind: 'operation',
        operator: '-',
        left: { kind: 'value', value: '0' },
        right: operation(levelOf('^'), depth + 1),
      };
    if (name === '!' || name === 'not')
      return { kind: 'call', name: 'not', values: [operation(levelOf('='), depth + 1)] };
    if (name === 'true' || name === 'false') return { kind: 'value', value: name === 'true' };
    if (/^\[./s.test(token))
      return {
        kind: 'field',
        parts: token
          .slice(1, -1)
          .split('][')
          .map((part) => part.trim()),
      };
    if (/^["']./s.test(token)) return { kind: 'value', value: token.slice(1, -1) };
    if (/^\.?\d/.test(token)) return { kind: 'value', value: String(Number(token)) };
    if (/^\w/.test(token) && takes('(')) return { kind: 'call', name, values: list(depth + 1) };
    const [inner, extra] = name === '(' ? list(depth + 1) : [];
    if (!inner || extra) throw unreadable();
    return inner;
  }

  function operation(level: number, depth: number): Logic {
    if (level === LEVELS.length) return atom(depth);
    let left = operation(level + 1, depth);
    while (levelOf(next()) === level) {
      if (++operators > MAX_OPERATORS) throw unreadable();
      const operator = next();
      at += 1;
      left = { kind: 'operation', operator, left, right: operation(level + 1, depth) };
    }
    return left;
  }

  const logic = operation(0, 0);
  if (at < tokens.length) throw unreadable();
  return logic;
}
