import { isCalendarDate, type CalendarDate } from '../platform/calendar-date.ts';
import { foldText } from '../platform/text.ts';
import type { Read } from './decode-text.ts';
import type { DateChoices, DateDoubt, DateOrder } from './report.ts';

const MONTHS =
  `january janvier, february fevrier, march mars, april avril, may mai, june juin, july juillet, august aout,
  september septembre, october octobre, november novembre, december decembre`
    .split(',')
    .map((names) => names.trim().split(' '));

const ISO = /^\d{4}-\d\d-\d\d$/;
const YEAR_FIRST = /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$/;
const UNBROKEN = /^((?:18|19|20)\d\d)(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(?<day>\d\d?)(?:st|nd|rd|th|er)?[-/. ]*(?<name>[a-z]{3,})[-/., ]*(?<year>\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^(?<name>[a-z]{3,})[-/. ]*(?<day>\d\d?)(?:st|nd|rd|th)?[-/., ]+(?<year>\d{4}|\d\d)$/;
const YEAR_THEN_NAME = /^(?<year>\d{4})[-/. ]*(?<name>[a-z]{3,})[-/. ]*(?<day>\d\d?)$/;
/** Five digits, as four could be a year. They begin in 1927. */
const SERIAL = /^\d{5}(\.\d+)?$/;
/** A time in a named zone falls on different days in different places, unless it is the midnight that stands for a date. */
const TIME = /[ t](\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m)?|00:00(:00(\.0+)?)? ?(z|utc|[+-]\d\d(:?\d\d)?))$/;
const MAX_DATE_LENGTH = 50;

const DOUBT_OF_FAULT: Partial<Record<string, DateDoubt>> = {
  ImportDateAmbiguous: 'dateOrder',
  ImportYearShort: 'shortYears',
  ImportDateIsNumber: 'serialDates',
};
export const doubtOf = (code: string): DateDoubt | undefined => DOUBT_OF_FAULT[code];

const tidy = (text: string): string =>
  foldText(text.slice(0, MAX_DATE_LENGTH))
    .replace(/\s+/g, ' ')
    .replace(/\p{Pd}/gu, '-')
    .replace(TIME, '');

function dateOf(year: string, month: string, day: string): CalendarDate | undefined {
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isCalendarDate(date) ? date : undefined;
}

function monthNamed(name: string): string {
  const months = MONTHS.flatMap((names, index) => (names.some((full) => full.startsWith(name)) ? [index + 1] : []));
  return months.length === 1 ? String(months[0]) : '';
}

/** The order that the dates prove, as 23/04/1980 does. Undefined if none proves one, or if they contradict each other. */
export function provenDateOrder(cells: Iterable<string>): DateOrder | undefined {
  const proven = new Set<DateOrder>();
  for (const cell of cells) {
    const [, first = '', second = '', year = ''] = (!ISO.test(cell) && YEAR_LAST.exec(tidy(cell))) || [];
    // 23/04/05 proves nothing: it may start with its year.
    if (year.length < 4) continue;
    const [dayFirst, monthFirst] = [dateOf(year, second, first), dateOf(year, first, second)];
    if (dayFirst && !monthFirst) proven.add('dayFirst');
    if (monthFirst && !dayFirst) proven.add('monthFirst');
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}

/** The order that a header such as "Birth date (DD/MM/YYYY)" states. */
export function statedDateOrder(header: string): DateOrder | undefined {
  if (/(^|[^-/.a-z])(dd|jj)\Wmm\W[ya]/i.test(header)) return 'dayFirst';
  return /(^|[^-/.a-z])mm\W(dd|jj)\W[ya]/i.test(header) ? 'monthFirst' : undefined;
}

/** Reads a date in any spelling that `choices` leave one meaning for. */
export function readDate(cell: string, choices: DateChoices, today: CalendarDate): Read<CalendarDate> {
  const params = { value: cell.slice(0, MAX_DATE_LENGTH) };
  const real = (date: CalendarDate | undefined): Read<CalendarDate> =>
    date ? { value: date } : { fault: { code: 'ImportDateUnreadable', params } };
  if (ISO.test(cell)) return real(isCalendarDate(cell) ? cell : undefined);
  const text = tidy(cell);
  const [, isoYear, isoMonth = '', isoDay = ''] = YEAR_FIRST.exec(text) ?? UNBROKEN.exec(text) ?? [];
  if (isoYear) return real(dateOf(isoYear, isoMonth, isoDay));
  if (SERIAL.test(text)) {
    if (!choices.serialDates) return { fault: { code: 'ImportDateIsNumber', params } };
    return { value: new Date(Date.UTC(1899, 11, 30 + Math.floor(Number(text)))).toISOString().slice(0, 10) };
  }

  const named = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text) ?? YEAR_THEN_NAME.exec(text))?.groups;
  const [, first = '', second = '', year = named?.year ?? ''] = YEAR_LAST.exec(text) ?? [];
  if (year.length === 2 && !choices.shortYears) return { fault: { code: 'ImportYearShort', params } };
  const on = (month: string, day: string): CalendarDate | undefined => {
    if (year.length !== 2) return dateOf(year, month, day);
    const recent = dateOf(`20${year}`, month, day);
    return recent && recent <= today ? recent : dateOf(`19${year}`, month, day);
  };
  if (named) return real(on(monthNamed(named.name ?? ''), named.day ?? ''));
  const [dayFirst, monthFirst] = [on(second, first), on(first, second)];
  if (!dayFirst && !monthFirst) return real(undefined);
  if (choices.dateOrder) {
    const value = choices.dateOrder === 'dayFirst' ? dayFirst : monthFirst;
    return value ? { value } : { fault: { code: 'ImportDateAgainstOrder', params } };
  }
  const isInDoubt = year.length === 2 || (dayFirst && monthFirst && dayFirst !== monthFirst);
  return isInDoubt ? { fault: { code: 'ImportDateAmbiguous', params } } : real(dayFirst ?? monthFirst);
}
