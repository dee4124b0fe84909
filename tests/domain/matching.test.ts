import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchKeysOf } from '#domain/participants/match-keys.ts';
import { compare, MatchIndex } from '#domain/participants/matching.ts';
import { inventPerson } from '#server/demo/people.ts';
import { Random } from '#server/demo/random.ts';

const KNOWN = {
  firstName: 'Catherine',
  lastName: 'MacDonald',
  dob: '1975-03-08',
  email: 'cmac@example.org',
  primaryMobile: '+19025550111',
  postalCode: 'B3H 1A1',
  healthCardNumber: '9876-543-217-AB',
};

function isWarned(newcomer: object) {
  const index = new MatchIndex<string>();
  index.add('known', matchKeysOf(KNOWN));
  return index.find(matchKeysOf(newcomer)).length === 1;
}

test.each([
  ['the same name alone', { firstName: 'catherine', lastName: 'Mac Donald' }],
  ['typos in the name, same birth date', { firstName: 'Katherine', lastName: 'McDonald', dob: KNOWN.dob }],
  ['swapped names', { firstName: 'MacDonald', lastName: 'Catherine', dob: KNOWN.dob }],
  ['swapped day and month', { firstName: 'Catherine', lastName: 'MacDonald', dob: '1975-08-03' }],
  ['a changed surname', { firstName: 'Catherine', lastName: 'Roy', dob: KNOWN.dob, postalCode: 'b3h1a1' }],
  ['the same e-mail', { email: 'CMAC@example.org' }],
  ['the same phone', { primaryMobile: '(902) 555-0111' }],
  ['a renewed Ontario card', { healthCardNumber: '9876543217 XY' }],
])('warns of %s', (_, newcomer) => {
  expect(isWarned(newcomer)).toBe(true);
});

test.each([
  ['a namesake born on another day', { firstName: 'Catherine', lastName: 'MacDonald', dob: '1990-11-21' }],
  ['a stranger with the same birthday', { firstName: 'Omar', lastName: 'Haddad', dob: KNOWN.dob }],
  [
    'a spouse who shares phone, e-mail and address',
    { ...KNOWN, firstName: 'Angus', dob: '1972-10-30', healthCardNumber: '' },
  ],
  ['a first name alone', { firstName: 'Catherine' }],
])('does not warn of %s', (_, newcomer) => {
  expect(isWarned(newcomer)).toBe(false);
});

test('everyone matches themselves, and the order of two people never matters', () => {
  const person = fc.integer().map((seed) => inventPerson(new Random(seed), 'HFX'));
  fc.assert(
    fc.property(person, person, fc.subarray(Object.keys(KNOWN)), (one, other, shared) => {
      const blend = matchKeysOf({
        ...other,
        ...Object.fromEntries(shared.map((field) => [field, (one as any)[field]])),
      });
      expect(compare(matchKeysOf(one), matchKeysOf(one))?.score).toBeGreaterThan(0.5);
      expect(compare(matchKeysOf(one), blend)).toEqual(compare(blend, matchKeysOf(one)));
    }),
    { seed: 1, numRuns: 300 },
  );
});
