import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allows, atStudySite, inAnyRole, inOrganisation, inStudy, type Grants } from '#domain/access/permissions.ts';
import { ageOn, dateIn, dateTimeIn, isCalendarDate, tidyTypedDate } from '#domain/platform/calendar-date.ts';
import { unprotectCell, writeCsv } from '#domain/platform/csv.ts';

const SEEDED = { seed: 1, numRuns: 500 };

test.each([
  ['2008-06-15', '2026-06-14', 17],
  ['2008-06-15', '2026-06-15', 18],
  ['2008-02-29', '2026-02-28', 17],
  ['2008-02-29', '2026-03-01', 18],
])('someone born on %s is, on %s, %i', (birthDate, day, age) => {
  expect(ageOn(birthDate, day)).toBe(age);
});

test('one instant is two dates in Halifax and Auckland', () => {
  const instant = new Date('2026-06-15T02:30:00Z');
  expect([dateTimeIn('America/Halifax', instant), dateIn('Pacific/Auckland', instant)]).toEqual([
    '2026-06-14 23:30',
    '2026-06-15',
  ]);
});

test('a date is real exactly when the calendar has it', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1896, max: 2104 }),
      fc.integer({ min: 1, max: 13 }),
      fc.integer({ min: 0, max: 32 }),
      (year, month, day) => {
        const text = `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
        expect(isCalendarDate(text)).toBe(new Date(Date.UTC(year, month - 1, day)).toISOString().startsWith(text));
      },
    ),
    SEEDED,
  );
});

test('a typed date is tidied only when it starts with its year', () => {
  expect(['19800412', '1980/4/12', '04121980', '12/04/1980'].map(tidyTypedDate)).toEqual([
    '1980-04-12',
    '1980-04-12',
    '04121980',
    '12/04/1980',
  ]);
});

test('no exported cell starts like a formula, and every cell reads back unchanged', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@\'",;\t\r\n aé'.split('')), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 4 }), (rows) => {
      const read: string[][] = parse(writeCsv(rows), { bom: true });
      expect(read.flat().filter((text) => /^[=+\-@\t\r]/.test(text))).toEqual([]);
      expect(read.map((row) => row.map(unprotectCell))).toEqual(rows);
    }),
    SEEDED,
  );
});

test('the role at a study site governs there, the organisation role elsewhere, and levels are independent', () => {
  const grants: Grants = {
    abilities: { SCREENING: ['OWN'] },
    seesAllParticipants: false,
    homeSiteId: null,
    studySites: [
      { studyId: 'study', siteId: 'default', abilities: null },
      { studyId: 'study', siteId: 'reader', abilities: { SCREENING: ['VIEW'] } },
    ],
  };
  const owns = (siteId: string) => allows(grants, atStudySite('SCREENING:OWN'), { studyId: 'study', siteId });
  expect(['default', 'reader', 'elsewhere'].map(owns)).toEqual([true, false, false]);
  expect(allows(grants, inOrganisation('SCREENING:VIEW'))).toBe(false);
  expect(allows(grants, inAnyRole('SCREENING:VIEW'))).toBe(true);
  expect(['study', 'other'].map((studyId) => allows(grants, inStudy(), { studyId }))).toEqual([true, false]);
});
