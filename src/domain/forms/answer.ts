import * as z from 'zod';
import { isCalendarDate } from '../platform/calendar-date.ts';
import type { Fault } from '../platform/faults.ts';
import { id } from '../platform/values.ts';
import type { Choice, ElementOf, Question } from './definition.ts';
import { isQuestion, scaleOf } from './elements.ts';
import * as limits from './limits.ts';

/** By database name. A question without an answer has no key. */
export type Answers = Record<string, unknown>;

const fileAnswer = z
  .array(z.strictObject({ name: z.string().max(255), type: z.string().max(255).optional(), content: id }))
  .max(limits.MAX_FILES_PER_ANSWER);
/** `content` is the id of a stored file. */
export type FileAnswer = z.infer<typeof fileAnswer>;

const isRecord = (value: unknown): value is Answers =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isBlank = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  (typeof value === 'string' && value.trim() === '') ||
  (typeof value === 'object' && (Array.isArray(value) ? value : Object.values(value)).every(isBlank));

export const isTime = (text: string): boolean => /^([01]\d|2[0-3]):[0-5]\d$/.test(text);
const isDateTime = (text: string): boolean =>
  isCalendarDate(text.slice(0, 10)) && text[10] === 'T' && isTime(text.slice(11));
const offers = (choices: Choice[], value: unknown): boolean => choices.some((choice) => choice.value === value);
const unless = (isRight: boolean, code: Fault['code']): Fault | undefined => (isRight ? undefined : { code });

function textFault(value: unknown, max: number): Fault | undefined {
  if (typeof value !== 'string') return { code: 'AnswerNotText' };
  return value.length > max ? { code: 'TextTooLong', params: { max } } : undefined;
}

function typedFault({ inputType, maxLength = Infinity }: ElementOf<'text'>, value: unknown): Fault | undefined {
  const text = typeof value === 'string' ? value : '';
  if (inputType === 'number') return unless(Number.isFinite(value), 'AnswerNotNumber');
  if (inputType === 'date') return unless(isCalendarDate(text), 'AnswerNotDate');
  if (inputType === 'time') return unless(isTime(text), 'AnswerNotTime');
  if (inputType === 'datetime-local') return unless(isDateTime(text), 'AnswerNotDateTime');
  return textFault(value, Math.min(maxLength, limits.MAX_TEXT_ANSWER_LENGTH));
}

function rowsFault(section: ElementOf<'paneldynamic'>, rows: unknown): Fault | undefined {
  if (!Array.isArray(rows) || !rows.every(isRecord)) return { code: 'AnswerWrongShape' };
  const max = section.maxPanelCount ?? limits.MAX_REPEATS;
  if (rows.length > max) return { code: 'TooManyItems', params: { max } };
  for (const [name, value] of rows.flatMap((row) => Object.entries(row))) {
    const question = section.templateElements.find((element) => element.name === name);
    const fault =
      question && isQuestion(question) ? shapeFault(question, value) : unless(false, 'AnswerUnknownQuestion');
    if (fault) return fault;
  }
  return undefined;
}

/** Why the question could never have this answer. Not even a draft stores such a value. */
export function shapeFault(question: Question, value: unknown): Fault | undefined {
  if (value === undefined || value === null || value === '') return undefined;
  switch (question.type) {
    case 'text':
      return typedFault(question, value);
    case 'comment':
      return textFault(value, question.maxLength ?? limits.MAX_LONG_ANSWER_LENGTH);
    case 'radiogroup':
    case 'dropdown':
      return unless(offers(question.choices, value), 'AnswerNotAChoice');
    case 'checkbox':
      return unless(
        Array.isArray(value) &&
          new Set(value).size === value.length &&
          value.every((one) => offers(question.choices, one)),
        'AnswerNotAChoice',
      );
    case 'boolean':
      return unless(typeof value === 'boolean', 'AnswerNotAChoice');
    case 'rating': {
      const { min, max } = scaleOf(question);
      return unless(Number.isInteger(value) && Number(value) >= min && Number(value) <= max, 'AnswerNotAChoice');
    }
    case 'matrix':
      return unless(
        isRecord(value) &&
          Object.entries(value).every(
            ([row, column]) =>
              question.rows.some((one) => String(one.value) === row) && offers(question.columns, column),
          ),
        'AnswerNotAChoice',
      );
    case 'file':
      return unless(
        (fileAnswer.safeParse(value).data?.length ?? Infinity) <=
          (question.allowMultiple ? limits.MAX_FILES_PER_ANSWER : 1),
        'AnswerWrongShape',
      );
    case 'signaturepad':
      return (
        textFault(value, limits.MAX_DRAWING_LENGTH) ??
        unless(/^data:image\/png;base64,iVBORw0KGgo[A-Za-z0-9+/]+=*$/.test(value as string), 'AnswerWrongShape')
      );
    case 'paneldynamic':
      return rowsFault(question, value);
    case 'expression':
      // Whatever is sent is replaced by the calculation.
      return undefined;
  }
}

/** Why a well-formed answer cannot be submitted. A draft keeps it, so that nothing typed is lost. */
export function rangeFault(question: Question, value: unknown): Fault | undefined {
  if (question.type !== 'text' || isBlank(value)) return undefined;
  const { min, max, step, inputType } = question;
  const answer = value as number | string;
  if (min !== undefined && answer < min) return { code: 'AnswerBelowMinimum', params: { min } };
  if (max !== undefined && answer > max) return { code: 'AnswerAboveMaximum', params: { max } };
  if (inputType === 'email') return unless(z.email().safeParse(answer).success, 'AnswerNotEmail');
  if (inputType !== 'number' || !step) return undefined;
  const steps = Number(answer) / step;
  if (Math.abs(steps - Math.round(steps)) < 1e-6) return undefined;
  return step === 1 ? { code: 'AnswerNotWhole' } : { code: 'AnswerOffStep', params: { step } };
}
