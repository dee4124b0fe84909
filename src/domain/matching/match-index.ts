import { nameKey, soundOf, type MatchKeys } from '../participants/match-keys.ts';
import { isCalendarDate } from '../platform/calendar-date.ts';
import { swapDayAndMonth } from './agreement.ts';
import { compare } from './compare.ts';
import type { Likeness } from './likeness.ts';
import type { Population } from './population.ts';

/** In the order of the arguments of `match_candidates`, which has an index for each. */
const BLOCKS = ['name', 'dob', 'email', 'phone', 'card', 'postalCode', 'sound', 'soundAtPostalCode'] as const;
type Blocks = Record<(typeof BLOCKS)[number], string[]>;

/** Two people are compared only if they share one of these. None holds more people as the register grows large. */
function blocksOf(keys: MatchKeys, population: Population): Blocks {
  const { firstName, lastName, dob, postalCode } = keys;
  const sounds = [soundOf(firstName), soundOf(lastName)].filter(Boolean);
  const isCrowded = population.isCrowded(postalCode);
  const swapped = swapDayAndMonth(dob);
  return {
    name: firstName && lastName ? [nameKey(keys)] : [],
    dob: dob && swapped !== dob && isCalendarDate(swapped) ? [dob, swapped] : [dob],
    email: [keys.email],
    phone: [keys.primaryMobile],
    card: [keys.healthCardNumber],
    postalCode: isCrowded ? [] : [postalCode],
    sound: sounds.filter((sound) => !population.isCrowded(sound)),
    soundAtPostalCode: postalCode && isCrowded ? sounds.map((sound) => `${sound} ${postalCode}`) : [],
  };
}

/** The arguments with which `match_candidates` finds everyone whom any of these people could be. */
export function lookupsFor(people: readonly MatchKeys[], population: Population): string[][] {
  const blocks = people.map((keys) => blocksOf(keys, population));
  return BLOCKS.map((block) => [...new Set(blocks.flatMap((ofOne) => ofOne[block]))].filter(Boolean));
}

interface Entry<Person> {
  person: Person;
  keys: MatchKeys;
}

/** Best first. */
function rank<Person>(
  keys: MatchKeys,
  candidates: Iterable<Entry<Person>>,
  population: Population,
): (Likeness & { person: Person })[] {
  return [...candidates]
    .flatMap((candidate) => {
      const likeness = compare(keys, candidate.keys, population);
      return likeness ? [{ ...likeness, person: candidate.person }] : [];
    })
    .sort((one, other) => other.odds - one.odds);
}

/** People to compare newcomers with, without comparing every pair. */
export class MatchIndex<Person> {
  readonly #blocks = new Map<string, Entry<Person>[]>();
  readonly #population: Population;

  constructor(population: Population) {
    this.#population = population;
  }

  #keysOf(keys: MatchKeys): string[] {
    const blocks = blocksOf(keys, this.#population);
    const found: string[] = [];
    for (const block of BLOCKS) for (const value of blocks[block]) if (value) found.push(`${block}:${value}`);
    return found;
  }

  add(person: Person, keys: MatchKeys): void {
    const entry = { person, keys };
    for (const key of this.#keysOf(keys)) {
      const block = this.#blocks.get(key);
      if (block) block.push(entry);
      else this.#blocks.set(key, [entry]);
    }
  }

  find(keys: MatchKeys): (Likeness & { person: Person })[] {
    return rank(keys, new Set(this.#keysOf(keys).flatMap((key) => this.#blocks.get(key) ?? [])), this.#population);
  }
}

/** For each newcomer, their matches among the people that `lookupsFor` found. */
export function matchAll<Person>(
  newcomers: readonly MatchKeys[],
  candidates: readonly Entry<Person>[],
  population: Population,
): (Likeness & { person: Person })[][] {
  if (newcomers.length === 1) return newcomers.map((keys) => rank(keys, candidates, population));
  const index = new MatchIndex<Person>(population);
  for (const { person, keys } of candidates) index.add(person, keys);
  return newcomers.map((keys) => index.find(keys));
}
