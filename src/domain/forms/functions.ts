import { BinaryOperand, FunctionFactory, type Operand, type SurveyModel } from 'survey-core';
import { addDays, ageOn, isCalendarDate, type CalendarDate } from '../platform/calendar-date.ts';
import { isBlank, isTime, type Answers } from './answer.ts';

/** What expressions know beyond the form's own answers. The browser and the server are given the same. */
export interface FormContext {
  /** The site's today, or the day of submission, so that a calculated age does not drift afterwards. */
  today: CalendarDate;
  /** The person's latest answers on earlier forms, for the names that `getAnswer` asks for. */
  priorAnswers: Answers;
}

export const contexts = new WeakMap<SurveyModel, FormContext>();

const DAY_MINUTES = 1440;
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Minutes on a clock that has no time zone: since midnight for a time, since 1970 for a date with or without one. */
function minutesOf(value: unknown): number {
  const text = textOf(value);
  if (isTime(text)) return Date.parse(`1970-01-01T${text}Z`) / 60_000;
  return isCalendarDate(text.slice(0, 10)) ? Date.parse(text.length === 10 ? text : `${text}Z`) / 60_000 : NaN;
}

const numberOrBlank = (value: number): number | null => (Number.isFinite(value) ? value : null);
const numberOf = (value: unknown): number => (isBlank(value) ? NaN : Number(value));

type FormFunction = (params: unknown[], survey: SurveyModel | undefined) => unknown;
const contextOf = (survey: SurveyModel | undefined): FormContext | undefined => survey && contexts.get(survey);
const ofNumbers =
  (calculate: (...numbers: number[]) => number): FormFunction =>
  (params) =>
    numberOrBlank(calculate(...params.map(numberOf)));
/** Blank items are skipped, and the result is blank if all are. */
const ofAnswered =
  (calculate: (numbers: number[]) => number): FormFunction =>
  (params) => {
    const numbers = params.flat().map(numberOf).filter(Number.isFinite);
    return numbers.length > 0 ? calculate(numbers) : null;
  };
const toDecimals = (cut: (scaled: number) => number): FormFunction =>
  ofNumbers((value = NaN, decimals = 0) => cut(Number((value * 10 ** decimals).toPrecision(15))) / 10 ** decimals);
const total = (numbers: number[]): number => numbers.reduce((sum, one) => sum + one, 0);

const OWN_FUNCTIONS: Record<string, FormFunction> = {
  getAnswer: ([given], survey) => {
    const name = textOf(given);
    if (survey?.getQuestionByName(name)) return (survey.getValue(name) as unknown) ?? null;
    const prior = contextOf(survey)?.priorAnswers ?? {};
    return Object.hasOwn(prior, name) ? prior[name] : null;
  },
  minutesBetween: ([from, to]) => {
    const minutes = minutesOf(to) - minutesOf(from);
    // An end before the start is on the next day.
    return numberOrBlank(minutes < 0 && isTime(textOf(from)) ? minutes + DAY_MINUTES : minutes);
  },
  targetTime: ([from, hours]) => {
    const target = new Date((minutesOf(from) + Math.round(numberOf(hours) * 60)) * 60_000);
    if (Number.isNaN(target.getTime())) return null;
    return target.toISOString().slice(isTime(textOf(from)) ? 11 : 0, 16);
  },
  daysBetween: ([from, to]) => numberOrBlank((minutesOf(to) - minutesOf(from)) / DAY_MINUTES),
  today: ([days = 0], survey) => {
    const today = contextOf(survey)?.today;
    return today && Math.abs(numberOf(days)) < 100_000 ? addDays(today, numberOf(days)) : null;
  },
  age: ([born], survey) => {
    const today = contextOf(survey)?.today;
    return today && isCalendarDate(textOf(born)) ? ageOn(textOf(born), today) : null;
  },
  sum: ofAnswered(total),
  avg: ofAnswered((numbers) => total(numbers) / numbers.length),
  min: ofAnswered((numbers) => Math.min(...numbers)),
  max: ofAnswered((numbers) => Math.max(...numbers)),
  round: toDecimals((scaled) => Math.sign(scaled) * Math.round(Math.abs(scaled))),
  trunc: toDecimals(Math.trunc),
  abs: ofNumbers(Math.abs),
  sqrt: ofNumbers(Math.sqrt),
  ln: ofNumbers(Math.log),
  exp: ofNumbers(Math.exp),
  floor: ofNumbers(Math.floor),
  ceil: ofNumbers(Math.ceil),
};

for (const [name, run] of Object.entries(OWN_FUNCTIONS)) {
  FunctionFactory.Instance.register(name, function (this: { survey?: SurveyModel }, params: unknown[]) {
    return run(params, this.survey);
  });
}

/** SurveyJS's other functions read the machine's clock or the page, so the two sides could disagree. */
export const FUNCTION_NAMES: readonly string[] = [
  ...Object.keys(OWN_FUNCTIONS),
  ...'iif count sumInArray minInArray maxInArray avgInArray countInArray'.split(' '),
];

const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  plus: (left, right) => left + right,
  minus: (left, right) => left - right,
  mul: (left, right) => left * right,
  div: (left, right) => left / right,
  mod: (left, right) => left % right,
  power: (left, right) => left ** right,
};

// SurveyJS counts a missing answer as zero, which would store a plausible, wrong score. It has no setting for this.
// oxlint-disable-next-line typescript/unbound-method
const evaluateLeniently = BinaryOperand.prototype.evaluate;
BinaryOperand.prototype.evaluate = function (this: BinaryOperand, values): unknown {
  const calculate = ARITHMETIC[this.operator];
  if (!calculate) return evaluateLeniently.call(this, values);
  const sides = [this.leftOperand, this.rightOperand].map((side: Operand | null): unknown => side?.evaluate(values));
  if (sides.some(isBlank)) return null;
  const [left = NaN, right = NaN] = sides.map(Number);
  if (this.operator === 'plus' && Number.isNaN(left + right)) return sides.join('');
  // Fifteen digits hide the noise of binary fractions: 0.1 + 0.2 is 0.3.
  return numberOrBlank(Number(calculate(left, right).toPrecision(15)));
};
