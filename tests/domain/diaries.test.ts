import fc from 'fast-check';
import { expect, test } from 'vitest';
import { complianceOf } from '#domain/diaries/diary.ts';
import { FREQUENCIES, periodOn } from '#domain/diaries/periods.ts';
import { MESSAGE_KINDS, reasonToWithhold } from '#domain/messages/message.ts';
import { addDays, dateIn } from '#domain/platform/calendar-date.ts';

const RUNS = { seed: 8, numRuns: 300 };
const days = fc.integer({ min: 0, max: 3000 }).map((offset) => addDays('2023-01-01', offset));
const endless = (frequency: any) => ({ frequency, periods: null });

test.each([
  ['DAILY', '2027-03-13', '2027-03-15', 3, '2027-03-15', '2027-03-15'],
  ['WEEKLY', '2026-12-29', '2027-01-04', 1, '2026-12-29', '2027-01-04'],
  ['WEEKLY', '2026-12-29', '2027-01-05', 2, '2027-01-05', '2027-01-11'],
  ['MONTHLY', '2027-01-31', '2027-02-27', 1, '2027-01-31', '2027-02-27'],
  ['MONTHLY', '2027-01-31', '2027-02-28', 2, '2027-02-28', '2027-03-30'],
  ['MONTHLY', '2027-01-31', '2027-03-31', 3, '2027-03-31', '2027-04-29'],
  ['MONTHLY', '2028-01-30', '2028-02-29', 2, '2028-02-29', '2028-03-29'],
  ['MONTHLY', '2028-02-29', '2029-02-28', 13, '2029-02-28', '2029-03-28'],
])('a %s diary from %s is, on %s, in period %i', (frequency, firstDay, day, number, opensOn, closesOn) => {
  expect(periodOn(endless(frequency), firstDay, day)).toEqual({ number, opensOn, closesOn });
});

test('every day from the first is in one period, and the next follows without a gap', () => {
  fc.assert(
    fc.property(fc.constantFrom(...FREQUENCIES), days, fc.nat(1500), (frequency, firstDay, passed) => {
      const day = addDays(firstDay, passed);
      const on = (date: string) => periodOn(endless(frequency), firstDay, date)!;
      const period = on(day);
      expect(period.opensOn <= day && day <= period.closesOn).toBe(true);
      expect([on(period.opensOn), on(period.closesOn)]).toEqual([period, period]);
      const next = addDays(period.closesOn, 1);
      expect(on(next)).toMatchObject({ number: period.number + 1, opensOn: next });
      expect(on(addDays(firstDay, -1))).toBeUndefined();
      expect(periodOn({ frequency, periods: period.number }, firstDay, day)).toEqual(period);
      expect(periodOn({ frequency, periods: period.number }, firstDay, next)).toBeUndefined();
    }),
    RUNS,
  );
});

test.each([
  ['America/Halifax', '2027-03-13T04:00Z', [24, 23, 24]],
  ['America/Halifax', '2027-11-06T03:00Z', [24, 25, 24]],
  ['Pacific/Auckland', '2027-04-02T11:00Z', [24, 25, 24]],
  // Its clocks skip midnight itself.
  ['America/Havana', '2027-03-13T05:00Z', [24, 23, 24]],
])('daylight saving in %s from %s changes the length of a day, and not the count', (zone, midnight, lengths) => {
  const start = Date.parse(midnight);
  const numbers = Array.from({ length: lengths.reduce((sum, hours) => sum + hours) }, (_, hour) => {
    const today = dateIn(zone, new Date(start + hour * 3_600_000));
    return periodOn(endless('DAILY'), dateIn(zone, new Date(start)), today)?.number;
  });
  expect(numbers).toEqual(lengths.flatMap((hours, index) => Array.from({ length: hours }, () => index + 1)));
});

test('compliance counts only entries in time, and never rounds up to 100', () => {
  expect(complianceOf({ submitted: 0, late: 0, missed: 0 })).toBeNull();
  expect(complianceOf({ submitted: 2, late: 1, missed: 1 })).toBe(50);
  expect(complianceOf({ submitted: 999, late: 0, missed: 1 })).toBe(99);
});

test('only a link that was asked for goes after an opt-out, and nothing after death, do-not-contact or leaving', () => {
  const free = {
    address: 'a@b.c',
    deceased: false,
    doNotContact: false,
    hasLeft: false,
    hasOptedOut: false,
    isOutdated: false,
  };
  const going = (facts: object) => MESSAGE_KINDS.filter((kind) => !reasonToWithhold({ ...free, kind, ...facts }));
  expect(going({})).toEqual(MESSAGE_KINDS);
  expect(going({ hasOptedOut: true })).toEqual(['newLink']);
  for (const bar of [{ deceased: true }, { doNotContact: true }, { hasLeft: true }, { address: null }])
    expect(going(bar)).toEqual([]);
});
