import { MATCH_FIELDS, type MatchField, type MatchKeys } from '../participants/match-keys.ts';
import {
  compareCodes,
  compareDates,
  compareGivenNames,
  compareNames,
  comparePostalCodes,
  type DateAgreement,
  type NameAgreement,
} from './agreement.ts';
import * as evidence from './evidence.ts';
import type { Agreements, Likeness, MatchReason } from './likeness.ts';
import type { Population } from './population.ts';

type Found = Partial<Record<MatchField, NameAgreement | DateAgreement>>;

/** How much likelier what was found is for one person, a household and twins than it is for strangers. */
class Weighing {
  readonly found: Found = {};
  person = 1;
  household = 1;
  twin = 1;

  add({ rates, byChance }: evidence.Outcome, share = 0): void {
    const chance = byChance(share);
    this.person *= rates[0] / chance;
    this.household *= rates[1] / chance;
    this.twin *= rates[2] / chance;
  }

  scale(factor: number): void {
    this.person *= factor;
    this.household *= factor;
    this.twin *= factor;
  }
}

const SHOWN_AS = {
  same: 'same',
  typo: 'similar',
  counterpart: 'similar',
  loose: 'similar',
  initial: 'similar',
  nickname: 'nickname',
  swapped: 'swapped',
  different: 'different',
} as const;
const CODES = [
  ['email', evidence.EMAIL],
  ['primaryMobile', evidence.PHONE],
  ['healthCardNumber', evidence.HEALTH_CARD],
] as const;
const JUNIOR = /.(jr|junior)$/;
/** The twin's or the relative's odds, against the person's, from which the warning mentions them. */
const WORTH_A_MENTION = 0.05;

const agrees = (found: Found[MatchField]): boolean =>
  found !== undefined && found !== 'different' && found !== 'initial';
const isJunior = ({ firstName, lastName }: MatchKeys): boolean => JUNIOR.test(firstName) || JUNIOR.test(lastName);

function weighNames(one: MatchKeys, firstName: string, lastName: string, population: Population): Weighing {
  const weighing = new Weighing();
  const { found } = weighing;
  if (one.firstName && firstName) {
    const agreement = (found.firstName = compareGivenNames(one.firstName, firstName));
    weighing.add(evidence.FIRST_NAME[agreement], population.shareOf('firstName', one.firstName, firstName));
  }
  if (one.lastName && lastName) {
    const agreement = (found.lastName = compareNames(one.lastName, lastName));
    weighing.add(evidence.LAST_NAME[agreement], population.shareOf('lastName', one.lastName, lastName));
  }
  if (agrees(found.firstName) && agrees(found.lastName)) weighing.scale(1 / evidence.NAME_DEPENDENCE);
  return weighing;
}

/** The names as written, or with either record's two swapped, whichever explains them best. */
function readNames(one: MatchKeys, other: MatchKeys, population: Population): [Weighing, isSwapped: boolean] {
  const straight = weighNames(one, other.firstName, other.lastName, population);
  if (agrees(straight.found.firstName) || agrees(straight.found.lastName)) return [straight, false];
  const forward = weighNames(one, other.lastName, other.firstName, population);
  const backward = weighNames(other, one.lastName, one.firstName, population);
  const swapped = forward.person >= backward.person ? forward : backward;
  if (!agrees(swapped.found.firstName) && !agrees(swapped.found.lastName)) return [straight, false];
  swapped.scale(evidence.SWAPPED_NAMES_RATE);
  return swapped.person > straight.person ? [swapped, true] : [straight, false];
}

function weighTheRest(weighing: Weighing, one: MatchKeys, other: MatchKeys, population: Population): void {
  const { found } = weighing;
  if (one.dob && other.dob) {
    const agreement = (found.dob = compareDates(one.dob, other.dob));
    weighing.add(evidence.BIRTH_DATE[agreement === 'same' && one.dob.endsWith('-01-01') ? 'sameNewYear' : agreement]);
  }
  if (one.postalCode && other.postalCode) {
    const agreement = (found.postalCode = comparePostalCodes(one.postalCode, other.postalCode));
    weighing.add(evidence.POSTAL_CODE[agreement], population.shareOf('postalCode', one.postalCode, other.postalCode));
  }
  for (const [field, outcomes] of CODES)
    if (one[field] && other[field]) weighing.add(outcomes[(found[field] = compareCodes(one[field], other[field]))]);
  if (isJunior(one) !== isJunior(other)) weighing.add(evidence.OTHER_GENERATION);
}

function nameReasons({ firstName, lastName }: Found, isSwapped: boolean): (MatchReason | false)[] {
  const areBothAlike = agrees(firstName) && agrees(lastName);
  if (isSwapped) return [areBothAlike && 'swappedNames'];
  if (firstName === 'same' && lastName === 'same') return ['sameName'];
  return [
    areBothAlike ? 'similarName' : lastName === 'same' ? 'sameLastName' : firstName === 'same' && 'sameFirstName',
    firstName === 'nickname' && 'nickname',
    agrees(firstName) && lastName === 'different' && 'changedLastName',
  ];
}

const otherReasons = (found: Found): (MatchReason | false)[] => [
  found.dob === 'same' ? 'sameBirthDate' : agrees(found.dob) && 'similarBirthDate',
  found.dob === 'swapped' && 'swappedDayAndMonth',
  found.email === 'same' && 'sameEmail',
  found.primaryMobile === 'same' && 'samePhone',
  found.healthCardNumber === 'same' ? 'sameHealthCard' : agrees(found.healthCardNumber) && 'similarHealthCard',
  found.postalCode === 'same' ? 'samePostalCode' : agrees(found.postalCode) && 'similarPostalCode',
];

function agreementsOf(found: Found, isSwapped: boolean): Agreements {
  const agreements: Agreements = {};
  for (const field of MATCH_FIELDS) if (found[field]) agreements[field] = SHOWN_AS[found[field]];
  return isSwapped ? { ...agreements, firstName: 'swapped', lastName: 'swapped' } : agreements;
}

/** A birthday, a postal code or half a name says nothing by itself, however small the register. */
const hasEnoughInCommon = (found: Found): boolean =>
  CODES.some(([field]) => found[field] === 'same') || Object.values(found).filter(agrees).length > 1;

/**
 * Undefined unless the two are likelier to be one person than strangers, members of one household or twins. This is the
 * Fellegi–Sunter model, with those two further explanations.
 */
export function compare(
  one: MatchKeys,
  other: MatchKeys,
  population: Population,
): (Likeness & { odds: number }) | undefined {
  const [weighing, isSwapped] = readNames(one, other, population);
  weighTheRest(weighing, one, other, population);
  const person = weighing.person * evidence.PRIORS[0];
  const household = weighing.household * evidence.PRIORS[1];
  const twin = weighing.twin * evidence.PRIORS[2];
  const stranger = Math.max(population.size, evidence.LEAST_POPULATION) * evidence.STRANGER_PRIOR;
  const odds = person / (stranger + household + twin);
  const { found } = weighing;
  if (odds < 1 || !hasEnoughInCommon(found)) return undefined;
  const namesakes =
    population.size *
    population.shareOf('firstName', one.firstName, other.firstName) *
    population.shareOf('lastName', one.lastName, other.lastName);
  const reasons: (MatchReason | false)[] = [
    ...nameReasons(found, isSwapped),
    ...otherReasons(found),
    agrees(found.firstName) && agrees(found.lastName) && namesakes >= 1 && 'commonName',
    found.dob === 'same' && twin > person * WORTH_A_MENTION && 'possibleTwin',
    found.dob === 'different' && household > person * WORTH_A_MENTION && household > stranger && 'possibleRelative',
  ];
  return {
    odds,
    score: Math.round((odds / (1 + odds)) * 10_000) / 10_000,
    reasons: reasons.filter((reason) => reason !== false),
    agreements: agreementsOf(found, isSwapped),
  };
}
