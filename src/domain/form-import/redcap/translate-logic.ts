import { MAX_EXPRESSION_LENGTH } from '../../forms/limits.ts';
import { Unreadable, type Note } from '../report.ts';
import { levelOf, parseLogic, type Logic } from './parse-logic.ts';

export interface Surroundings {
  /** A variable's database name, and whether it is on the form in hand. */
  find: (variable: string) => { name: string; isOwn: boolean; line: number; branching: string } | undefined;
  note: Note;
}

type Call = Extract<Logic, { kind: 'call' }>;
type Operation = Extract<Logic, { kind: 'operation' }>;

const SAME_FUNCTIONS = new Map(
  Object.entries({
    if: 'iif',
    sum: 'sum',
    mean: 'avg',
    min: 'min',
    max: 'max',
    round: 'round',
    abs: 'abs',
    sqrt: 'sqrt',
    exponential: 'exp',
  }),
);
/** From days. The lengths of a year and a month are REDCap's. */
const DATE_UNITS = new Map(
  Object.entries({ y: ' / 365.2425', M: ' / 30.44', d: '', h: ' * 24', m: ' * 1440', s: ' * 86400' }),
);

const unsupported = (name: string): Unreadable => new Unreadable('FormImportLogicUnsupported', { name });
const valueOf = (logic: Logic | undefined): string | boolean | undefined =>
  logic?.kind === 'value' ? logic.value : undefined;
const isCondition = (logic: Logic): boolean => logic.kind === 'operation' && levelOf(logic.operator) <= levelOf('=');

/** A code such as `2` is a number, so that it can be added up. One such as `02` or `a` stays text. */
export const codeOf = (text: string): string | number =>
  text !== 'NaN' && Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;

/** SurveyJS's `empty` can follow only a variable. */
const blankTest = (subject: string, isBlank: boolean): string =>
  subject.startsWith('{') ? `${subject} ${isBlank ? 'empty' : 'notempty'}` : `${subject} ${isBlank ? '=' : '<>'} ''`;

function literal(value: string | boolean): string {
  if (typeof value === 'boolean' || typeof codeOf(value) === 'number') return String(value);
  // SurveyJS would misread each of these.
  if (/[\\{}"]|equals/.test(value)) throw unsupported(value);
  return `'${value === 'NaN' ? '' : value.replaceAll("'", "\\'")}'`;
}

function reference(parts: string[], { find, note }: Surroundings): { read: string; code?: string } {
  const [event, own] =
    parts.length === 2 && !find(parts[0]?.split('(')[0] ?? '') ? parts : [undefined, parts.join('][')];
  const [, variable = '', code] = /^([^():]+)(?:\((.+)\))?(?::value)?$/.exec(own ?? '') ?? [];
  const found = find(variable);
  const isOtherEvent = event !== undefined && event !== 'event-name';
  // On this form, it would read this visit's answer in place of the other visit's.
  if (!found || (isOtherEvent && found.isOwn)) throw unsupported(`[${parts.join('][')}]`);
  if (isOtherEvent) note('FormImportEventIgnored', { name: variable, event });
  return { read: found.isOwn ? `{${found.name}}` : `getAnswer('${found.name}')`, code: code && literal(code) };
}

function dateDifference([from, to, unit, ...options]: Logic[], around: Surroundings): string {
  const scale = DATE_UNITS.get(String(valueOf(unit)));
  if (!from || !to || scale === undefined) throw unsupported('datediff');
  const days = `daysBetween(${write(from, around)}, ${write(to, around)})`;
  const isSigned = options.some((option) => /^(true|1)$/i.test(String(valueOf(option))));
  return `(${isSigned ? days : `abs(${days})`}${scale})`;
}

function call({ name, values }: Call, around: Surroundings): string {
  if (name === 'datediff') return dateDifference(values, around);
  const same = SAME_FUNCTIONS.get(name);
  if (same) return `${same}(${values.map((value) => write(value, around)).join(', ')})`;
  const [first, second] = values.map((value) => operand(value, around));
  // Rounding writes its second value twice, so nested ones double in length at each step.
  if (second && second.length > MAX_EXPRESSION_LENGTH) throw new Unreadable('FormImportLogicUnreadable');
  if (name === 'rounddown' || name === 'roundup') {
    const cut = name === 'roundup' ? 'ceil' : 'floor';
    return second && second !== '0' ? `(${cut}(${first} * (10 ^ ${second})) / (10 ^ ${second}))` : `${cut}(${first})`;
  }
  if (name === 'log') return second && second !== "'e'" ? `(ln(${first}) / ln(${second}))` : `ln(${first})`;
  if (name === 'not') return `iif(${first}, false, true)`;
  if (name === 'isblankormissingcode') return `(${blankTest(first ?? '', true)})`;
  const operator = { mod: '%', contains: 'contains', not_contain: 'notcontains' }[name];
  if (typeof operator !== 'string' || !second) throw unsupported(`${name}()`);
  return `(${first} ${operator} ${second})`;
}

const operand = (logic: Logic, around: Surroundings): string =>
  logic.kind === 'operation' ? `(${write(logic, around)})` : write(logic, around);

/** A test for a blank or for a ticked box, which SurveyJS words in its own way. */
function specialTest(subject: Logic, other: Logic, isEqual: boolean, around: Surroundings): string | undefined {
  const value = valueOf(other);
  if (value === undefined) return undefined;
  const box = subject.kind === 'field' ? reference(subject.parts, around) : undefined;
  if (box?.code && /^(1|0|true|false|)$/.test(String(value)))
    return `${box.read} ${(value === '1' || value === true) === isEqual ? 'contains' : 'notcontains'} ${box.code}`;
  return value === '' || value === 'NaN' ? blankTest(operand(subject, around), isEqual) : undefined;
}

function operation({ operator, left, right }: Operation, around: Surroundings): string {
  if (operator === '=' || operator === '<>') {
    const test =
      specialTest(left, right, operator === '=', around) ?? specialTest(right, left, operator === '=', around);
    if (test) return test;
  }
  const side = (logic: Logic): string => {
    const inner = logic.kind === 'operation' ? logic.operator : '';
    const isChained = logic === left && inner === operator && ['and', 'or', '+', '*'].includes(operator);
    const isJoinedTest = levelOf(operator) < levelOf('=') && levelOf(inner) === levelOf('=');
    return isChained || isJoinedTest ? write(logic, around) : operand(logic, around);
  };
  return `${side(left)} ${operator} ${side(right)}`;
}

export function write(logic: Logic, around: Surroundings): string {
  if (logic.kind === 'call') return call(logic, around);
  if (logic.kind === 'operation') return operation(logic, around);
  if (logic.kind === 'value') {
    if (logic.value === 'now') throw unsupported('now');
    return logic.value === 'today' ? 'today()' : literal(logic.value);
  }
  const { read, code } = reference(logic.parts, around);
  return code ? `iif(${read} contains ${code}, 1, 0)` : read;
}

export const translateRule = (text: string, around: Surroundings): string => write(parseLogic(text), around);

export function translateCalculation(text: string, around: Surroundings): string {
  const logic = parseLogic(text);
  return isCondition(logic) ? `iif(${write(logic, around)}, 1, 0)` : write(logic, around);
}

/** Undefined, with a note of why, for what cannot be translated. */
export function attempt(
  translate: typeof translateRule,
  value: string,
  around: Surroundings,
  failure: Parameters<Note>[0],
): string | undefined {
  const notes: Parameters<Note>[] = [];
  try {
    const expression = translate(value, { ...around, note: (...note) => notes.push(note) });
    for (const note of notes) around.note(...note);
    return expression;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    around.note(failure, { value }, error.fault);
    return undefined;
  }
}
