import type { CodeAgreement, DateAgreement, NameAgreement } from './agreement.ts';

/** How often two records agree in some way when they are of one person, of two in one household, and of twins. */
export type Rates = readonly [person: number, household: number, twin: number];

/** The rates, and how often strangers agree in that way, given the share of people who have the value. */
export interface Outcome {
  rates: Rates;
  byChance: (share: number) => number;
}

const outcome = (rates: Rates, chance: number | Outcome['byChance']): Outcome => ({
  rates,
  byChance: typeof chance === 'number' ? () => chance : chance,
});
/** A home's phone, address or e-mail cannot tell a person from those who live with them. */
const ofTheHome = (rate: number): Rates => [rate, rate, rate];
const asCommon = (share: number): number => share;
const amongLookalikes = (share: number): number => 2 * share + 0.002;

/** Before any evidence, how likely a newcomer is to be a registered person, to live with one, or to be one's twin. */
export const PRIORS: Rates = [1, 0.2, 0.004];
/** And to be a stranger to them all. */
export const STRANGER_PRIOR = 1;
/** A smaller register is judged as one of this size, which it will soon be. */
export const LEAST_POPULATION = 1000;
export const SWAPPED_NAMES_RATE = 0.03;
/** Given names and surnames go together by origin, so strangers share both more often than their shares multiply to. */
export const NAME_DEPENDENCE = 2;

export const FIRST_NAME: Record<NameAgreement, Outcome> = {
  same: outcome([0.75, 0.02, 0.001], asCommon),
  typo: outcome([0.12, 0.005, 0.02], asCommon),
  nickname: outcome([0.04, 0.005, 0.001], asCommon),
  counterpart: outcome([0.01, 0.01, 0.03], asCommon),
  loose: outcome([0.04, 0.01, 0.05], amongLookalikes),
  initial: outcome([0.01, 0.002, 0.003], 0.001),
  different: outcome([0.03, 0.95, 0.9], 1),
};

export const LAST_NAME: Record<NameAgreement, Outcome> = {
  same: outcome([0.76, 0.55, 0.6], asCommon),
  typo: outcome([0.12, 0.08, 0.09], asCommon),
  nickname: outcome([0.12, 0.08, 0.09], asCommon),
  counterpart: outcome([0.12, 0.08, 0.09], asCommon),
  loose: outcome([0.05, 0.05, 0.05], amongLookalikes),
  initial: outcome([0.005, 0.004, 0.004], 0.0005),
  different: outcome([0.06, 0.32, 0.26], 1),
};

/** Adults are born on some 25,000 days, each with about 35 one slip away. Spouses are closer in age than strangers. */
export const BIRTH_DATE: Record<DateAgreement | 'sameNewYear', Outcome> = {
  same: outcome([0.9, 1 / 4000, 0.9], 1 / 25_000),
  // 1 January is written for people who know only their year.
  sameNewYear: outcome([0.9, 1 / 400, 0.9], 1 / 2500),
  swapped: outcome([0.02, 1 / 4000, 0.02], 1 / 25_000),
  typo: outcome([0.06, 1 / 100, 0.06], 35 / 25_000),
  different: outcome([0.02, 1, 0.02], 1),
};

export const POSTAL_CODE: Record<CodeAgreement, Outcome> = {
  same: outcome(ofTheHome(0.75), asCommon),
  typo: outcome(ofTheHome(0.1), (share) => Math.min(0.1, 10 * share)),
  different: outcome([0.15, 0.1, 0.3], 1),
};

export const PHONE: Record<CodeAgreement, Outcome> = {
  same: outcome(ofTheHome(0.72), 1e-6),
  typo: outcome(ofTheHome(0.03), 0.01),
  different: outcome([0.25, 0.5, 0.7], 1),
};

export const EMAIL: Record<CodeAgreement, Outcome> = {
  same: outcome(ofTheHome(0.67), 1e-7),
  // Addresses are made from names, so namesakes often have addresses one character apart.
  typo: outcome(ofTheHome(0.03), 0.1),
  different: outcome([0.3, 0.7, 0.8], 1),
};

/** Twins are often given consecutive numbers. */
export const HEALTH_CARD: Record<CodeAgreement, Outcome> = {
  same: outcome([0.93, 1e-4, 1e-3], 1e-9),
  typo: outcome([0.05, 0.01, 0.5], 1e-6),
  different: outcome([0.02, 1, 0.5], 1),
};

/** Only one of the two is called Junior. */
export const OTHER_GENERATION = outcome([0.01, 0.3, 0.001], 0.01);
