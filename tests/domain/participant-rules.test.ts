import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readForm, toFormValues } from '#domain/participants/form-values.ts';
import { fitsHealthCardFormat, hasWrongCheckDigit, healthCardKey } from '#domain/participants/health-card.ts';
import { BLANK_FIELDS } from '#domain/participants/participant.ts';
import { normalisePhone } from '#domain/participants/phone.ts';
import { readNewParticipant } from '#domain/participants/rules.ts';
import { isPostalCode, placeOfPostalCode } from '#domain/places/postal-codes.ts';
import { inventPerson } from '#server/demo/people.ts';
import { Random } from '#server/demo/random.ts';

const TODAY = '2026-06-15';

describe('health cards', () => {
  test.each([
    ['NL', '123 456 789 012'],
    ['NS', '1234 567 890'],
    ['AB', '12345-6789'],
    ['BC', '123 456 789'],
    ['BC', '9698 658 215'],
    ['MB', '123 456 789'],
    ['SK', '123 456 789'],
    ['NB', '123-456-789'],
    ['YT', '123-456-789'],
    ['NT', 'D1234567'],
    ['NT', 'n1234567'],
    ['NU', '123456789'],
    ['ON', '1234-567-890-AB'],
    ['ON', '1234567890'],
    ['PE', '12345678'],
    ['QC', 'abcd 1234 5678'],
  ])('%s accepts %s, with any separators', (province, number) => {
    expect(fitsHealthCardFormat(number, province)).toBe(true);
    expect(fitsHealthCardFormat(number.replace(/\W/g, '').split('').join('.'), province)).toBe(true);
  });

  test.each([
    ['NS', '1234 567 89'],
    ['BC', '1698 658 215'],
    ['NT', 'X1234567'],
    ['ON', '1234-567-890-ABC'],
    ['QC', '1234 1234 5678'],
    ['PE', '1234567A'],
  ])('%s refuses %s', (province, number) => {
    expect(fitsHealthCardFormat(number, province)).toBe(false);
  });

  test('check digits warn in British Columbia and Ontario', () => {
    expect([hasWrongCheckDigit('9698 658 215', 'BC'), hasWrongCheckDigit('9698 658 216', 'BC')]).toEqual([false, true]);
    expect([hasWrongCheckDigit('9876-543-217-AB', 'ON'), hasWrongCheckDigit('9876-543-218', 'ON')]).toEqual([
      false,
      true,
    ]);
  });

  test("Ontario's version letters do not change who a card belongs to", () => {
    expect(healthCardKey('9876-543-217-ab')).toBe(healthCardKey('9876 543 217 X'));
  });
});

describe('postal codes', () => {
  const CANADA =
    'A1A NL, B3H NS, C1A PE, E3B NB, G1R QC, H2X QC, J4K QC, K1P ON, L5B ON, M5V ON, N2L ON, P3E ON, R3C MB, S4P SK, T5J AB, V6B BC, X0A NU, X0B NU, X0C NU, X0E NT, X1A NT, y1a YT';
  test.each(CANADA.split(', ').map((pair) => pair.split(' ')))('%s is in %s, Canada', (code, province) => {
    expect(placeOfPostalCode(`${code} 1A1`)).toEqual({ country: 'CA', province });
  });

  test.each([
    ['35000', 'AL'],
    ['36999', 'AL'],
    ['99500', 'AK'],
    ['99999', 'AK'],
    ['40000', 'KY'],
    ['42799', 'KY'],
    ['02139-4307', 'MA'],
    ['06390', 'NY'],
    ['00000', null],
  ])('%s is in %s, United States', (code, province) => {
    expect(placeOfPostalCode(code)).toEqual({ country: 'US', province });
  });

  test.each(['D1A 1A1', 'Z1A', 'B3', 'B3H 1A1X', '1234', '12345-67890', '1234A'])('%s is refused', (code) => {
    expect(isPostalCode(code)).toBe(false);
  });
});

test.each([
  ['(902) 555-0142', '+19025550142'],
  ['1-902-555-0142', '+19025550142'],
  ['+33 6 12 34 56 78', '+33612345678'],
  ['555-0142', undefined],
  ['902-555-0142 x12', undefined],
  ['+33 6 12', undefined],
])('the phone number %s is read as %s', (typed, stored) => {
  expect(normalisePhone(typed)).toBe(stored);
});

describe('the form', () => {
  const faultsOf = (values: object, as: 'lead' | 'complete') =>
    Object.fromEntries(
      readForm({ ...toFormValues(BLANK_FIELDS), ...values }, TODAY, as).faults.map(({ field, code }) => [field, code]),
    );
  const named = { firstName: 'A', lastName: 'B' };

  test('asks for all that the full record needs, at once', () => {
    expect(Object.keys(faultsOf({}, 'complete')).sort()).toEqual([
      'dob',
      'email',
      'firstName',
      'gender',
      'healthCardNumber',
      'lastName',
      'postalCode',
    ]);
  });

  test('needs no health card in the United States, and words for another gender', () => {
    expect(
      faultsOf({ ...named, dob: TODAY, email: 'a@b.org', postalCode: '68104', gender: 'other' }, 'complete'),
    ).toEqual({ otherGender: 'OtherGenderRequired' });
  });

  test('a mistyped phone is one fault, not also a missing contact', () => {
    expect(faultsOf({ ...named, primaryMobile: '555' }, 'lead')).toEqual({ primaryMobile: 'PhoneFormatInvalid' });
  });

  test('limits and dates', () => {
    const values = {
      ...named,
      dob: '2026-06-16',
      deceasedOn: '2026-06-16',
      physicianMobile: '+44 20 7946 0958',
      weight: '72,5',
      bsa: '1e3',
      height: '-1',
    };
    expect(faultsOf(values, 'lead')).toEqual({
      dob: 'DateInFuture',
      deceasedOn: 'DateInFuture',
      physicianMobile: 'PhoneTooLong',
      weightUnit: 'UnitRequired',
      bsa: 'NumberInvalid',
      height: 'NumberTooSmall',
    });
  });

  test('any stored record passes through the form and the server unchanged', () => {
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom('HFX', 'MTL', 'TOR', 'VAN'), (seed, site) => {
        const person = inventPerson(new Random(seed), site);
        expect(readNewParticipant(readForm(toFormValues(person), TODAY, 'lead').changes, TODAY)).toEqual({
          ok: true,
          value: person,
        });
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
