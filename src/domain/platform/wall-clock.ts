import { dateTimeIn, isCalendarDate, type CalendarDate } from './calendar-date.ts';

/** `YYYY-MM-DDTHH:mm` on a site's clocks. */
export type WallTime = string;

const DAY_MS = 86_400_000;

export const isWallTime = (text: string): boolean =>
  isCalendarDate(text.slice(0, 10)) && /^T([01]\d|2[0-3]):[0-5]\d$/.test(text.slice(10));

export const wallTimeIn = (timeZone: string, instant: Date): WallTime =>
  dateTimeIn(timeZone, instant).replace(' ', 'T');

/** Undefined for a time that daylight saving skips. Of a time that happens twice, the first. */
export function instantAt(timeZone: string, time: WallTime): Date | undefined {
  const asUtc = Date.parse(`${time}Z`);
  const offsetAt = (instant: number): number => Date.parse(`${wallTimeIn(timeZone, new Date(instant))}Z`) - instant;
  return [asUtc - DAY_MS, asUtc + DAY_MS]
    .map((near) => new Date(asUtc - offsetAt(near)))
    .find((instant) => wallTimeIn(timeZone, instant) === time);
}

export const daysBetween = (from: CalendarDate, to: CalendarDate): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** The 31st of a month is followed by the last day of a shorter one. */
export function addMonths(date: CalendarDate, months: number): CalendarDate {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const lastDay = new Date(Date.UTC(year, month + months, 0)).getUTCDate();
  return new Date(Date.UTC(year, month - 1 + months, Math.min(day, lastDay))).toISOString().slice(0, 10);
}

/** As a clock's face counts them, whatever daylight saving does meanwhile. */
export const minutesBetween = (from: WallTime, to: WallTime): number =>
  (Date.parse(`${to}Z`) - Date.parse(`${from}Z`)) / 60_000;

/** What is not a time is given back as it is. */
export const addMinutes = (time: WallTime, minutes: number): WallTime =>
  isWallTime(time) ? new Date(Date.parse(`${time}Z`) + minutes * 60_000).toISOString().slice(0, 16) : time;
