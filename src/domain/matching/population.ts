import { matchKeysOf, soundOf } from '../participants/match-keys.ts';

type Sampled = Record<'firstName' | 'lastName' | 'postalCode', string | null>;

/** The share of people who have any one value, until the register says otherwise. */
const USUAL_SHARE = { firstName: 1 / 200, lastName: 1 / 500, postalCode: 1 / 300 };
/** The usual share weighs as much as this many people, so that a small register cannot make a name look unique. */
const PRIOR_PEOPLE = 500;
/** A value that more people share is not looked up by itself. */
const CROWD = 25;

/** How many people an organisation has, and how common each name and postal code is among them. */
export class Population {
  readonly size: number;
  readonly #sampled: number;
  readonly #values = new Map<string, number>();
  readonly #blocks = new Map<string, number>();

  constructor(sample: readonly Sampled[] = [], size = sample.length) {
    this.size = size;
    this.#sampled = sample.length;
    const count = (counts: Map<string, number>, values: string[]): void => {
      for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
    };
    for (const { firstName, lastName, postalCode } of sample.map(matchKeysOf)) {
      count(this.#values, [firstName, lastName, postalCode]);
      count(this.#blocks, [soundOf(firstName), soundOf(lastName), postalCode]);
    }
  }

  /** The chance that a stranger has the commoner of two values. The record being compared does not count. */
  shareOf(field: keyof Sampled, one: string, other: string): number {
    const others = Math.max(this.#values.get(one) ?? 1, this.#values.get(other) ?? 1) - 1;
    return (others + PRIOR_PEOPLE * USUAL_SHARE[field]) / (this.#sampled + PRIOR_PEOPLE);
  }

  /** Of a name's sound, or a postal code. */
  isCrowded(value: string): boolean {
    return (this.#blocks.get(value) ?? 0) * this.size > CROWD * this.#sampled;
  }
}
