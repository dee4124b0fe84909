import * as z from 'zod';
import { failsWith } from './faults.ts';

/** `YYYY-MM-DD`. Such dates compare correctly as text, and never pass through a time zone. */
export type CalendarDate = string;

function daysInMonth(year: number, month: number): number {
  const isLeapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  if (month === 2) return isLeapYear ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

export function isCalendarDate(text: string): boolean {
  if (!/^[1-9]\d{3}-\d{2}-\d{2}$/.test(text)) return false;
  const [year = 0, month = 0, day = 0] = text.split('-').map(Number);
  return month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
}

export const calendarDate = z.string().trim().refine(isCalendarDate, failsWith('DateInvalid')).meta({ format: 'date' });

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** The date on a wall calendar in `timeZone` at `instant`. */
export function dateIn(timeZone: string, instant: Date): CalendarDate {
  let format = dateFormats.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
    dateFormats.set(timeZone, format);
  }
  const [month, day, year] = format.format(instant).split('/');
  return `${year}-${month}-${day}`;
}

/** Completed years. Someone born on 29 February turns a year older on 1 March in other years. */
export function ageOn(birthDate: CalendarDate, day: CalendarDate): number {
  const years = Number(day.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return day.slice(5) < birthDate.slice(5) ? years - 1 : years;
}

/** `19800412` and `1980/4/12` become `1980-04-12`. Anything that does not start with the year is left as typed. */
export function tidyTypedDate(typed: string): string {
  const [, year, month = '', day = ''] =
    /^\s*(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)\s*$/.exec(typed) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(typed) ?? [];
  const tidy = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isCalendarDate(tidy) ? tidy : typed;
}

/** `YYYY-MM-DD HH:mm` on the clocks of `timeZone`. */
export function dateTimeIn(timeZone: string, instant: Date): string {
  return `${dateIn(timeZone, instant)} ${instant.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' })}`;
}

export const addDays = (date: CalendarDate, days: number): CalendarDate =>
  new Date(Date.parse(date) + Math.trunc(days) * 86_400_000).toISOString().slice(0, 10);
