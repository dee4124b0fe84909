import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { addMonths, instantAt, wallTimeIn } from '#domain/platform/wall-clock.ts';
import { rangeOf } from '#domain/visits/calendar-range.ts';
import { planFaults } from '#domain/visits/check-plan.ts';
import { daysOutside, windowsOf, windowStatusOf } from '#domain/visits/windows.ts';

const RUNS = { seed: 7, numRuns: 200 };
/** With half-hour changes, changes at midnight, and both sides of the date line. */
const zones = fc.constantFrom(
  'America/Halifax',
  'America/St_Johns',
  'Pacific/Auckland',
  'Australia/Lord_Howe',
  'America/Santiago',
  'Asia/Kathmandu',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
);
const CHANGES = ['2027-03-14', '2027-11-07', '2027-04-04', '2027-09-05', '2027-09-26', '2027-10-03', '2028-02-29'];
const instants = fc
  .tuple(
    fc.constantFrom(...CHANGES),
    fc.oneof(fc.integer({ min: -200, max: 200 }), fc.integer({ min: -9000, max: 9000 })),
  )
  .map(([date, quarters]) => new Date(Date.parse(date) + quarters * 900_000));
const visit = (visitId: string, dayFrom: number, windowBefore = 0, windowAfter = 0, more = {}): any => ({
  visitId,
  name: visitId,
  dayFrom,
  dayTo: dayFrom,
  windowBefore,
  windowAfter,
  dependsOnId: null,
  ...more,
});

/** Turns the pages of a wall calendar, one at a time. */
function countOn(date: string, days: number) {
  let [year, month, day] = date.split('-').map(Number) as [number, number, number];
  const lengthOf = () => [31, year % 4 === 0 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1]!;
  for (day += days; day < 1; day += lengthOf()) [year, month] = month === 1 ? [year - 1, 12] : [year, month - 1];
  while (day > lengthOf())
    [day, year, month] = month === 12 ? [day - 31, year + 1, 1] : [day - lengthOf(), year, month + 1];
  return [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
}

test.each([
  ['2027-03-01', '2027-03-26', '2027-03-29', '2027-04-01'],
  ['2028-02-01', '2028-02-26', '2028-02-29', '2028-03-03'],
])('baseline %s and day 28 ± 3 gives %s, %s and %s', (baseline, earliestDate, targetDate, latestDate) => {
  expect(windowsOf([visit('a', 28, 3, 3)], baseline).get('a')).toEqual({ earliestDate, targetDate, latestDate });
});

test("a window is counted on the site's calendar, whatever its zone, clock changes and leap days", () => {
  fc.assert(
    fc.property(
      zones,
      instants,
      fc.integer({ min: -60, max: 800 }),
      fc.nat(30),
      fc.nat(30),
      (zone, seen, day, before, after) => {
        const baseline = dateIn(zone, seen);
        const windows = windowsOf(
          [visit('b', 1, 0, 0, { dependsOnId: 'a' }), visit('a', day, before, after)],
          baseline,
        );
        const window = windows.get('a')!;
        expect(window).toEqual({
          earliestDate: countOn(baseline, day - before),
          targetDate: countOn(baseline, day),
          latestDate: countOn(baseline, day + after),
        });
        expect(windows.get('b')!.targetDate).toBe(countOn(baseline, day + 1));
        const lastMinute = instantAt(zone, `${window.latestDate}T23:59`)!;
        const statusAt = (instant: number) =>
          windowStatusOf({ ...window, bookedDate: null }, dateIn(zone, new Date(instant)));
        // Santiago's last hour can happen twice.
        expect([statusAt(lastMinute.getTime()), statusAt(lastMinute.getTime() + 61 * 60_000)]).toEqual([
          'closing',
          'overdue',
        ]);
        expect(
          [-before - 1, -before, after, after + 2].map((off) => daysOutside(window, countOn(baseline, day + off))),
        ).toEqual([-1, 0, 0, 2]);
      },
    ),
    RUNS,
  );
});

test('every time that a clock shows leads back to an instant at which it shows it', () => {
  fc.assert(
    fc.property(zones, instants, (zone, instant) => {
      const found = instantAt(zone, wallTimeIn(zone, instant))!;
      expect([0, 30, 60]).toContain((instant.getTime() - found.getTime()) / 60_000);
    }),
    RUNS,
  );
  expect(instantAt('America/Halifax', '2027-03-14T02:30')).toBeUndefined();
  expect(instantAt('America/Halifax', '2027-11-07T01:30')).toEqual(new Date('2027-11-07T04:30Z'));
});

test('a plan is refused exactly when its dependencies go round', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(4)), { minLength: 5, maxLength: 5 }), (links) => {
      const goesRound = links.some(
        (_, start) => links.reduce<number | null>((at) => (at === null ? null : (links[at] ?? null)), start) !== null,
      );
      const plan = links.map((link, index) =>
        visit(`v${index}`, 1, 0, 0, { dependsOnId: link === null ? null : `v${link}` }),
      );
      expect(planFaults(plan).some(({ code }) => code === 'VisitsCircular')).toBe(goesRound);
    }),
    RUNS,
  );
});

test('months end where the calendar does, and weeks start on Monday', () => {
  expect([1, 2, 13].map((months) => addMonths('2028-01-31', months))).toEqual([
    '2028-02-29',
    '2028-03-31',
    '2029-02-28',
  ]);
  expect(rangeOf('week', '2027-03-07')).toEqual({ from: '2027-03-01', to: '2027-03-07' });
  expect(rangeOf('month', '2027-08-15')).toEqual({ from: '2027-07-26', to: '2027-09-05' });
});
