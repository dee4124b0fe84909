import type { ParticipantFields } from '#domain/participants/participant.ts';
import { compactText } from '#domain/platform/text.ts';
import { FIRST_NAMES, inventPerson, LAST_NAMES } from '#server/demo/people.ts';
import { Random } from '#server/demo/random.ts';

const ONSETS = 'b br c ch cl d dr f fl g gr h j k kr l l m m n p pr r r s sh st t th tr v w y z'.split(' ');
const VOWELS = 'a a a e e e i i o o u ai au ea ie ou'.split(' ');
const CODAS = ',,,,,,b,ck,d,g,l,ll,m,n,n,nd,r,r,rt,s,t,z'.split(',');
const AREA_CODES: Record<string, string> = { HFX: '902', MTL: '514', TOR: '416' };

/** The same name for the same rank. */
function coinName(rank: number): string {
  const random = new Random(Math.imul(rank, 7919));
  const syllable = (): string => random.pick(ONSETS) + random.pick(VOWELS) + random.pick(CODAS);
  const name = syllable() + syllable() + (random.chance(0.2) ? syllable() : '');
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** By the Zipf–Mandelbrot law: the name of rank r is drawn in proportion to 1 / (r + 20). The demo's names come first. */
function drawName(random: Random, common: readonly string[], count: number, offset: number): string {
  const rank = Math.floor(20 * (count / 20 + 1) ** random.next()) - 20;
  return common[rank] ?? coinName(offset + rank);
}

/**
 * The demo has too few names and phone numbers for a million people. Here the commonest of 200,000 surnames has 0.5% of
 * the people, the first hundred 19% and the first thousand 43%.
 */
export function inventResident(random: Random, siteCode = 'HFX'): ParticipantFields {
  const person = inventPerson(random, siteCode);
  const isMale = person.gender ? person.gender === 'male' : random.chance(0.5);
  const firstName = drawName(random, FIRST_NAMES[isMale ? 'male' : 'female'], 2500, isMale ? 300_000 : 400_000);
  const lastName = drawName(random, LAST_NAMES, 200_000, 0);
  return Object.assign(person, {
    firstName,
    lastName,
    primaryMobile: `+1${AREA_CODES[siteCode]}${random.between(2, 9)}${random.between(2, 9)}${random.fill('99999')}`,
    email: person.email && `${compactText(firstName)}.${compactText(lastName)}${random.between(1, 999)}@example.org`,
  });
}
