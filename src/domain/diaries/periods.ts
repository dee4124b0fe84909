import { addDays, type CalendarDate } from '../platform/calendar-date.ts';
import { addMonths, daysBetween } from '../platform/wall-clock.ts';

export const FREQUENCIES = ['DAILY', 'WEEKLY', 'MONTHLY'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

/** Whole days on the site's calendar, both included, so daylight saving neither adds nor drops one. */
export interface Period {
  /** From 1. */
  number: number;
  opensOn: CalendarDate;
  closesOn: CalendarDate;
}

/** Months are counted from the first day each time, so a diary of the 31st returns to the 31st after February. */
const opening = (frequency: Frequency, firstDay: CalendarDate, passed: number): CalendarDate =>
  frequency === 'MONTHLY' ? addMonths(firstDay, passed) : addDays(firstDay, passed * (frequency === 'WEEKLY' ? 7 : 1));

const monthOf = (date: CalendarDate): number => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));

function periodsPassed(frequency: Frequency, firstDay: CalendarDate, day: CalendarDate): number {
  if (frequency !== 'MONTHLY') return Math.floor(daysBetween(firstDay, day) / (frequency === 'WEEKLY' ? 7 : 1));
  const months = monthOf(day) - monthOf(firstDay);
  return addMonths(firstDay, months) > day ? months - 1 : months;
}

/** The period that holds `day`. There is none before the first day, or after the last of `periods`. */
export function periodOn(
  { frequency, periods }: { frequency: Frequency; periods: number | null },
  firstDay: CalendarDate,
  day: CalendarDate,
): Period | undefined {
  const passed = periodsPassed(frequency, firstDay, day);
  if (passed < 0 || passed >= (periods ?? Infinity)) return undefined;
  return {
    number: passed + 1,
    opensOn: opening(frequency, firstDay, passed),
    closesOn: addDays(opening(frequency, firstDay, passed + 1), -1),
  };
}
