import type { Question } from './definition.ts';
import { tidyTypedDate } from '../platform/calendar-date.ts';

const NUMBER = /^[-+]?(\d{1,15}([.,]\d{0,15})?|[.,]\d{1,15})$/;
/** A thousand in English, and one in French. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2},\d{3}$/;

function tidyTime(typed: string): string {
  const [, hours, minutes] = /^(\d\d?)\s?[:h.]?\s?(\d\d)$/.exec(typed) ?? [];
  return hours ? `${hours.padStart(2, '0')}:${minutes}` : typed;
}

/** What was typed, as the question stores it. Text that is no such answer stays text, to be named as a fault. */
export function answerOfTyped(question: Question, typed: string): string | number | undefined {
  const text = typed.trim();
  if (text === '') return undefined;
  switch (question.type === 'text' && question.inputType) {
    case 'number':
      return NUMBER.test(text) && !AMBIGUOUS.test(text) ? Number(text.replace(',', '.')) : text;
    case 'date':
      return tidyTypedDate(text);
    case 'time':
      return tidyTime(text);
    case 'datetime-local': {
      const [date = '', time, ...rest] = text.split(/[T ]+/);
      return time && rest.length === 0 ? `${tidyTypedDate(date)}T${tidyTime(time)}` : text;
    }
    default:
      return text;
  }
}

export function typedOfAnswer(question: Question, answer: unknown): string {
  const text = typeof answer === 'string' || typeof answer === 'number' ? String(answer) : '';
  return question.type === 'text' && question.inputType === 'datetime-local' ? text.replace('T', ' ') : text;
}
