import fc from 'fast-check';
import { expect, test } from 'vitest';
import { project } from '#domain/reports/projection.ts';

const today = '2027-01-01';
const STEADY = { today, goal: 100, enrolled: 40, recent: 30, daysEnrolling: 200 };

test.each([
  ['a third a day, and 60 to go', {}, { days: 90, date: '2027-06-30' }],
  ['a young study counts only its own days', { daysEnrolling: 30, enrolled: 30 }, { days: 30, date: '2027-03-12' }],
  [
    'a first day counts as two weeks',
    { daysEnrolling: 1, enrolled: 7, recent: 7, goal: 14 },
    { days: 14, date: '2027-01-15' },
  ],
  ['no goal', { goal: null }, { outcome: 'noGoal', date: null }],
  ['the goal is met', { enrolled: 100 }, { outcome: 'reached', date: null }],
  ['nobody lately', { recent: 0 }, { outcome: 'noRate', date: null }],
  ['a century away', { recent: 1, goal: 500 }, { outcome: 'tooFar', date: null }],
])('%s', (_, change, expected) => {
  expect(project({ ...STEADY, ...change })).toMatchObject(expected);
});

test('a faster rate never projects a later date, nor one in the past', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 400 }), (recent, daysEnrolling) => {
      const [slow, fast] = [recent, recent + 1].map(
        (rate) => project({ ...STEADY, recent: rate, daysEnrolling }).date!,
      );
      expect([fast! > today, fast! <= slow!]).toEqual([true, true]);
    }),
    { seed: 9 },
  );
});
