import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchKeysOf } from '#domain/participants/match-keys.ts';
import { compare } from '#domain/matching/compare.ts';
import { MatchIndex } from '#domain/matching/match-index.ts';
import { Population } from '#domain/matching/population.ts';
import { inventPerson } from '#server/demo/people.ts';
import { Random } from '#server/demo/random.ts';
import { mistypedPeople } from '../support/mistyped-people.ts';

const NOBODY = new Population();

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
  const index = new MatchIndex<string>(NOBODY);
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
  ['a spouse whose birth date is not known', { ...KNOWN, firstName: 'Angus', dob: '', healthCardNumber: '' }],
  ['a twin with a card of her own', { ...KNOWN, firstName: 'Fiona', healthCardNumber: '9876-543-225' }],
  [
    'a daughter of the same name, with a card of her own',
    { ...KNOWN, dob: '2001-06-19', healthCardNumber: '5544-332-211' },
  ],
  ['a daughter called Junior', { ...KNOWN, lastName: 'MacDonald Jr.', dob: '2001-06-19', healthCardNumber: '' }],
  ['a birthday alone', { dob: KNOWN.dob }],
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
      expect(compare(matchKeysOf(one), matchKeysOf(one), NOBODY)?.score).toBeGreaterThan(0.5);
      expect(compare(matchKeysOf(one), blend, NOBODY)).toEqual(compare(blend, matchKeysOf(one), NOBODY));
    }),
    { seed: 1, numRuns: 300 },
  );
});

const likeness = (one: object, other: object, population = NOBODY) =>
  compare(matchKeysOf(one), matchKeysOf(other), population);
const { firstName, lastName, dob, postalCode } = KNOWN;
const BASICS = { firstName, lastName, dob, postalCode };

test.each([
  ['nickname', { firstName: 'Kate' }],
  ['sameName', { firstName: 'Cathérine' }],
  ['changedLastName', { lastName: 'Roy' }],
  ['swappedDayAndMonth', { dob: '1975-08-03' }],
  ['similarPostalCode', { postalCode: 'B3H 1A2' }],
  ['possibleTwin', { firstName: 'Fiona' }],
  ['possibleRelative', { dob: '2001-06-19' }],
])('gives the reason %s', (reason, change) => {
  expect(likeness(BASICS, { ...BASICS, ...change })?.reasons).toContain(reason);
});

test('Paul and Paula at one address are a couple, not a typo', () => {
  expect(
    likeness({ ...BASICS, firstName: 'Paul' }, { ...BASICS, firstName: 'Paula', dob: '1978-12-01' }),
  ).toBeUndefined();
});

test('a name alone is enough only while it is rare', () => {
  const { register } = mistypedPeople(1, 5000, 0);
  const common = { firstName: 'John', lastName: 'Smith', postalCode: null };
  const population = new Population([...register, ...Array.from({ length: 100 }, () => common)]);
  expect(likeness(common, common, population)).toBeUndefined();
  expect(likeness({ firstName, lastName }, KNOWN, population)).toBeDefined();
  expect(likeness({ ...common, dob }, { ...common, dob }, population)?.reasons).toContain('commonName');
});

test.each([
  [1000, 0.99, 0.98],
  [20_000, 0.99, 0.98],
])('among %i invented people, precision is at least %d and F1 %d', (size, leastPrecision, leastF1) => {
  const { register, arrivals } = mistypedPeople(size, size, 3000);
  const index = new MatchIndex<number>(new Population(register.slice(0, 10_000), size));
  register.forEach((person, position) => index.add(position, matchKeysOf(person)));
  const best = arrivals.map(({ person, sameAs }) => ({ sameAs, found: index.find(matchKeysOf(person))[0]?.person }));
  const warned = best.filter(({ found }) => found !== undefined);
  const right = warned.filter(({ found, sameAs }) => found === sameAs).length;
  const known = best.filter(({ sameAs }) => sameAs !== undefined).length;
  expect(right / warned.length).toBeGreaterThanOrEqual(leastPrecision);
  expect((2 * right) / (warned.length + known)).toBeGreaterThanOrEqual(leastF1);
});
