import { addDays, type CalendarDate } from '../platform/calendar-date.ts';
import { daysBetween } from '../platform/wall-clock.ts';
import type { PlannedVisit } from './visit.ts';

export interface Window {
  targetDate: CalendarDate | null;
  earliestDate: CalendarDate | null;
  latestDate: CalendarDate | null;
}

const NO_WINDOW: Window = { targetDate: null, earliestDate: null, latestDate: null };

/**
 * By visit id. A dependent visit counts from the day on which the other took place, and until then from its target.
 * These are dates on the site's calendar, so neither a time zone nor a clock change can shift them.
 */
export function windowsOf(
  plan: readonly PlannedVisit[],
  baseline: CalendarDate | null,
  actualDates: ReadonlyMap<string, CalendarDate | null> = new Map(),
): Map<string, Window> {
  const windows = new Map<string, Window>();
  const byId = new Map(plan.map((visit) => [visit.visitId, visit]));
  function windowOf(visit: PlannedVisit): Window {
    const known = windows.get(visit.visitId);
    if (known) return known;
    const other = byId.get(visit.dependsOnId ?? '');
    const start = other ? (actualDates.get(other.visitId) ?? windowOf(other).targetDate) : baseline;
    const window = start
      ? {
          targetDate: addDays(start, visit.dayFrom),
          earliestDate: addDays(start, visit.dayFrom - visit.windowBefore),
          latestDate: addDays(start, visit.dayTo + visit.windowAfter),
        }
      : NO_WINDOW;
    windows.set(visit.visitId, window);
    return window;
  }
  for (const visit of plan) windowOf(visit);
  return windows;
}

/** Negative if early, positive if late, and 0 inside the window or without one. */
export function daysOutside({ earliestDate, latestDate }: Omit<Window, 'targetDate'>, date: CalendarDate): number {
  if (earliestDate && date < earliestDate) return daysBetween(earliestDate, date);
  return latestDate && date > latestDate ? daysBetween(latestDate, date) : 0;
}

export const WINDOW_STATUSES = ['upcoming', 'open', 'closing', 'overdue'] as const;
export type WindowStatus = (typeof WINDOW_STATUSES)[number];
/** A window that is open, or opens, is closing if its last day is within this many. */
export const CLOSING_DAYS = 7;

/** Where a visit that is still to happen stands on the site's `today`. A booking after its window puts off being overdue. */
export function windowStatusOf(
  visit: Window & { bookedDate: CalendarDate | null },
  today: CalendarDate,
): WindowStatus | null {
  const { earliestDate, latestDate, bookedDate } = visit;
  const lastDay = [latestDate ?? '', bookedDate ?? ''].toSorted().at(-1);
  if (!lastDay) return null;
  if (today > lastDay) return 'overdue';
  if (latestDate && daysBetween(today, latestDate) < CLOSING_DAYS) return 'closing';
  return today < (earliestDate ?? lastDay) ? 'upcoming' : 'open';
}
