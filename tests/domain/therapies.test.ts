import { expect, test } from 'vitest';
import { contactStateOf } from '#domain/agreements/contact-state.ts';
import { wholeDoseOf } from '#domain/therapies/dose.ts';
import { newTherapyValues, readDose, typedTherapyFaults } from '#domain/therapies/form-values.ts';
import { ANY_STUDY, AREA_ONLY } from '../support/profile.ts';

test('every dose of three decimals converts exactly, and a finer one is never rounded', () => {
  const wrong = Array.from({ length: 20_000 }, (_, index) => index + 1).filter(
    (micrograms) => wholeDoseOf(Number((micrograms / 1000).toFixed(3)), 'mg')?.dose !== micrograms,
  );
  expect(wrong).toEqual([]);
  expect(wholeDoseOf(0.0005, 'g')).toEqual({ dose: 500, doseUnit: 'μg' });
  expect([wholeDoseOf(0.0005, 'mg'), wholeDoseOf(2.5, 'ml'), wholeDoseOf(0.5, 'Other')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a decimal comma is read, unless it could separate thousands', () => {
  expect(['0,5', '0,125', ' 10 ', '.5', '', '1,000', '5 mg', '1e3'].map(readDose)).toEqual([
    0.5,
    0.125,
    10,
    0.5,
    null,
    NaN,
    NaN,
    NaN,
  ]);
});

test('a new therapy runs from today for seven days, and the form names every fault at once', () => {
  const values = newTherapyValues('2028-02-25');
  expect(values).toMatchObject({ startDate: '2028-02-25', endDate: '2028-03-03', doseUnit: 'mg' });
  expect(typedTherapyFaults({ ...values, dose: 'two', endDate: '2028-02-24' }, false).map(({ code }) => code)).toEqual([
    'TherapyNameRequired',
    'DoseUnreadable',
    'TherapyEndBeforeStart',
    'TherapyBaselineRequired',
    'TherapyContinuingRequired',
  ]);
});

test.each([
  [{ contactAgreement: ANY_STUDY }, 'anyStudy'],
  [{ contactAgreement: AREA_ONLY, inMyStudies: true }, 'conditionArea'],
  [{ inMyStudies: true }, 'known'],
  [{}, 'notContactable'],
  [{ contactAgreement: ANY_STUDY, doNotContact: true }, 'doNotContact'],
  [{ contactAgreement: ANY_STUDY, doNotContact: true, deceased: true }, 'deceased'],
])('%j is %s', (facts, state) => {
  expect(contactStateOf({ contactAgreement: null, doNotContact: false, deceased: false, ...facts } as any)).toBe(state);
});
