import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDate } from '#domain/imports/cell-dates.ts';
import { participantColumns } from '#domain/imports/participant-columns.ts';
import { dateOrderOf, readParticipantRows } from '#domain/imports/participant-rows.ts';
import { readTable } from '#domain/imports/read-table.ts';
import { FIELD_NAMES } from '#domain/participants/participant.ts';
import english from '#i18n/en/imports.json';
import french from '#i18n/fr/imports.json';

const TODAY = '2025-06-15';

function read(text: string, choices = {}) {
  const table = readTable(Buffer.from(text), participantColumns.isKnown).value!;
  const columns = participantColumns.understand(table);
  return {
    columns,
    rows: readParticipantRows(table, columns, { ...choices, proven: dateOrderOf(table, columns) }, TODAY),
  };
}
const one = (header: string, cells: string) => read(`first;last;email;${header}\nA;B;a@b.ca;${cells}`).rows[0]!;
const births = (cells: string[], choices = {}, header = 'dob') =>
  read(`first;last;${header}\n${cells.map((cell) => `A;B;${cell}`).join('\n')}`, choices).rows.map(
    ({ participant, faults }) => participant?.dob ?? faults.map(({ code }) => code).join(),
  );

describe('columns', () => {
  const fieldsOf = (header: string) => read(`${header}\nx`).columns.map(({ field, status }) => field ?? status);

  test('every field is known by its name', () => expect(fieldsOf(FIELD_NAMES.join())).toEqual(FIELD_NAMES));

  test.each([english, french])(
    'every field is known by its label, which heads the template (%#)',
    ({ fields, files }) => {
      expect(fieldsOf(FIELD_NAMES.map((field) => fields[field]).join())).toEqual(FIELD_NAMES);
      expect(fieldsOf([files.line, files.reason, files.birthHeader].join())).toEqual(['ignored', 'ignored', 'dob']);
    },
  );

  test.each([
    ['PRÉNOM,Nom de famille,Date de naissance,Courriel,Sexe', 'firstName lastName dob email gender'],
    ['given_name,Surname,D.O.B. (yyyy-mm-dd),E-mail,Id', 'firstName lastName dob email participantClientId'],
    ['Sex,Gender,Hobby,SSN,NAS', 'clinicalSex gender ignored withheld withheld'],
    ['Phone,Mobile,email,Email', 'repeated primaryMobile email repeated'],
  ])('%s', (header, expected) => expect(fieldsOf(header).join(' ')).toBe(expected));
});

test.each([
  ['Sexe', 'H', { gender: 'male' }],
  ['Sexe', 'Femme', { gender: 'female' }],
  ['Gender', 'Unknown', { gender: 'unknown' }],
  ['Gender', 'Non-binary', { gender: 'other', otherGender: 'Non-binary' }],
  ['Poids (kg)', '61,5', { weight: 61.5, weightUnit: 'KG' }],
  ['Weight', '135 lbs', { weight: 135, weightUnit: 'LBS' }],
  ['MRN;zip', '001017;="02134"', { participantClientId: '001017', postalCode: '02134', province: 'MA' }],
  ['Date of death', '2020-01-02', { deceased: true, deceasedOn: '2020-01-02', ecogScore: 5 }],
  ['Phone', '9025550142.0', { primaryMobile: '+19025550142' }],
  ['Décédé', 'Non', { deceased: false }],
  ['dob;phone;city;allergies', 'N/A;none;NULL;None', { dob: null, primaryMobile: null, city: null, allergies: 'None' }],
  ['city;zip', 'Truro', { city: 'Truro', postalCode: null }],
  ['city', 'Truro;;', { city: 'Truro' }],
])('%s: %s', (header, cells, expected) => expect(one(header, cells).participant).toMatchObject(expected));

test.each([
  ['Health card', '1.23457E+11', 'ImportScientificNotation'],
  ['MRN', '1,23457E+11', 'ImportScientificNotation'],
  ['MRN', '1017.0', 'ImportFormattedAsNumber'],
  ['ZIP', '2134', 'ImportZipLostZero'],
  ['City', '#REF!', 'ImportSpreadsheetError'],
  ['City', 'MontrÃ©al', 'ImportTextDamaged'],
  ['Weight', '61', 'ImportUnitMissing'],
  ['Weight (kg)', 'about 61', 'ImportNumberUnreadable'],
  ['Gender', '1', 'ValueNotAllowed'],
  ['Born', '2090-01-01', 'DateInFuture'],
])('%s: %s is refused with its line, column and cause', (column, cell, code) => {
  expect(one(column, cell)).toMatchObject({ line: 2, participant: null, faults: [{ column, code }] });
});

test('values that an unquoted comma shifted are refused, even when only a blank overflows', () => {
  const { rows } = read(
    'first,last,dob,address,city\nA,B,1980-01-01,1 Elm, Apt 4,\nC,D,1980-01-01,1 Elm,Apt 4,Truro\nE,F,1980-01-01,,',
  );
  expect(rows.map(({ faults }) => faults[0]?.code)).toEqual(['ImportRowTooLong', 'ImportRowTooLong', undefined]);
});

describe('dates', () => {
  test.each([
    '1980/4/3',
    '19800403',
    '3 Apr 1980',
    'April 3rd, 1980',
    '3 avril 1980',
    '03APR1980',
    '1980-04-03 00:00:00',
  ])('%s leaves no doubt', (cell) => expect(births([cell])).toEqual(['1980-04-03']));

  test('one date that proves the order settles the file', () => {
    expect(births(['03/04/1980', '23.04.1980'])).toEqual(['1980-04-03', '1980-04-23']);
    expect(births(['03/04/1980', '4/23/1980'])).toEqual(['1980-03-04', '1980-04-23']);
    expect(births(['03/04/1980'], {}, 'DOB (DD/MM/YYYY)')).toEqual(['1980-04-03']);
  });

  test('without proof, or with proof of both orders, the user chooses', () => {
    expect(births(['03/04/1980', '04/04/1980'])).toEqual(['ImportDateAmbiguous', '1980-04-04']);
    expect(births(['03/04/1980', '23/04/1980', '04/23/1980'])[0]).toBe('ImportDateAmbiguous');
    expect(births(['03/04/1980', '23/04/1980'], { dateOrder: 'monthFirst' })).toEqual([
      '1980-03-04',
      'ImportDateAgainstOrder',
    ]);
  });

  test('two-digit years and serial numbers are read only on request', () => {
    const cells = ['3-Apr-80', '3-Apr-25', '3-Dec-25', '29314'];
    expect(births(cells)).toEqual(['ImportYearShort', 'ImportYearShort', 'ImportYearShort', 'ImportDateIsNumber']);
    expect(births(cells, { shortYears: true, serialDates: true })).toEqual([
      '1980-04-03',
      '2025-04-03',
      '1925-12-03',
      '1980-04-03',
    ]);
    expect(births(['23/04/05'], { shortYears: true })).toEqual(['ImportDateAmbiguous']);
  });

  test.each(['1980', '1981-02-29', '31/31/1980', '3 jui 1980', '1980-04-03T23:00:00Z'])('%s is no date', (cell) =>
    expect(births([cell])).toEqual(['ImportDateUnreadable']),
  );

  test('a date in any order is read rightly or refused, and always read once the order is chosen', () => {
    const date = fc.date({ min: new Date('1900-01-01'), max: new Date('2025-01-01'), noInvalidDate: true });
    fc.assert(
      fc.property(
        date,
        fc.constantFrom('/', '-', '.'),
        fc.constantFrom('dayFirst', 'monthFirst'),
        (day, mark, dateOrder) => {
          const iso = day.toISOString().slice(0, 10);
          const [y, m, d] = iso.split('-');
          const cell = (dateOrder === 'dayFirst' ? [d, m, y] : [m, d, y]).join(mark);
          expect([iso, undefined]).toContain(readDate(cell, {}, TODAY).value);
          expect(readDate(cell, { dateOrder }, TODAY).value).toBe(iso);
        },
      ),
      { seed: 2, numRuns: 1000 },
    );
  });
});
