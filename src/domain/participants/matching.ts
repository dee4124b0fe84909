import { blockingKeys, MATCH_FIELDS, type MatchField, type MatchKeys } from './match-keys.ts';

export const MATCH_REASONS = [
  'sameName',
  'similarName',
  'swappedNames',
  'sameLastName',
  'sameFirstName',
  'sameBirthDate',
  'similarBirthDate',
  'sameEmail',
  'samePhone',
  'sameHealthCard',
  'samePostalCode',
] as const;
export type MatchReason = (typeof MATCH_REASONS)[number];

export interface Likeness {
  /** From 0.5, the least that is reported, towards 1. */
  score: number;
  reasons: MatchReason[];
}

type Agreement = 'same' | 'similar' | 'different' | 'unknown';

/** Evidence in bits: how much likelier each outcome is for one person than for two. A full name alone just reaches the threshold. */
const THRESHOLD = 15;
const WEIGHTS: Record<MatchField, Partial<Record<Agreement, number>>> = {
  firstName: { same: 7, similar: 5, different: -4 },
  lastName: { same: 8, similar: 6, different: -3 },
  dob: { same: 13, similar: 5, different: -7 },
  email: { same: 22 },
  primaryMobile: { same: 15 },
  healthCardNumber: { same: 30, different: -5 },
  postalCode: { same: 6 },
};
const HOUSEHOLD_FIELDS: readonly MatchField[] = ['email', 'primaryMobile', 'postalCode'];

/** Insertions, deletions, replacements and swaps of neighbours. */
function editDistance(one: string, other: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let i = 1; i <= one.length; i += 1) {
    const current = [i];
    for (let j = 1; j <= other.length; j += 1) {
      const replace = (previous[j - 1] ?? 0) + (one[i - 1] === other[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      current[j] = Math.min(
        replace,
        (previous[j] ?? 0) + 1,
        (current[j - 1] ?? 0) + 1,
        isSwap ? (twoBack[j - 2] ?? 0) + 1 : Infinity,
      );
    }
    [twoBack, previous] = [previous, current];
  }
  return previous[other.length] ?? 0;
}

function similarNames(one: string, other: string): boolean {
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one];
  if (shorter.length < 3) return false;
  if (longer.startsWith(shorter) || longer.endsWith(shorter)) return true;
  const allowed = shorter.length >= 6 ? 2 : 1;
  return longer.length - shorter.length <= allowed && editDistance(one, other) <= allowed;
}

function similarDates(one: string, other: string): boolean {
  return `${one.slice(0, 5)}${one.slice(8)}-${one.slice(5, 7)}` === other || editDistance(one, other) === 1;
}

const SIMILARITY: Partial<Record<MatchField, (one: string, other: string) => boolean>> = {
  firstName: similarNames,
  lastName: similarNames,
  dob: similarDates,
};

function agreementOn(field: MatchField, one: string, other: string): Agreement {
  if (!one || !other) return 'unknown';
  if (one === other) return 'same';
  return SIMILARITY[field]?.(one, other) ? 'similar' : 'different';
}

const agrees = (agreement: Agreement): boolean => agreement === 'same' || agreement === 'similar';

function nameReason({ firstName, lastName }: Record<MatchField, Agreement>): MatchReason | false {
  if (firstName === 'same' && lastName === 'same') return 'sameName';
  if (agrees(firstName) && agrees(lastName)) return 'similarName';
  if (lastName === 'same') return 'sameLastName';
  return firstName === 'same' && 'sameFirstName';
}

/** Undefined unless the two are likely enough to be one person that a user should be warned. */
export function compare(one: MatchKeys, other: MatchKeys): Likeness | undefined {
  const on = {} as Record<MatchField, Agreement>;
  for (const field of MATCH_FIELDS) on[field] = agreementOn(field, one[field], other[field]);
  let isSwapped = false;
  if (on.firstName === 'different' && on.lastName === 'different') {
    const firstName = agreementOn('firstName', one.firstName, other.lastName);
    const lastName = agreementOn('lastName', one.lastName, other.firstName);
    isSwapped = agrees(firstName) && agrees(lastName);
    if (isSwapped) Object.assign(on, { firstName, lastName });
  }
  // Another first name and another birth date at one address is a relative, whatever phone they share.
  const isRelative = on.firstName === 'different' && (on.dob === 'different' || on.dob === 'similar');
  const counted = MATCH_FIELDS.filter((field) => !isRelative || !HOUSEHOLD_FIELDS.includes(field));
  const bits = counted.reduce((total, field) => total + (WEIGHTS[field][on[field]] ?? 0), 0);
  if (bits < THRESHOLD) return undefined;
  const reasons: (MatchReason | false)[] = [
    isSwapped ? 'swappedNames' : nameReason(on),
    on.dob === 'same' ? 'sameBirthDate' : on.dob === 'similar' && 'similarBirthDate',
    on.email === 'same' && 'sameEmail',
    on.primaryMobile === 'same' && 'samePhone',
    on.healthCardNumber === 'same' && 'sameHealthCard',
    on.postalCode === 'same' && 'samePostalCode',
  ];
  const score = 1 / (1 + 2 ** ((THRESHOLD - bits) / 5));
  return { score: Math.round(score * 10_000) / 10_000, reasons: reasons.filter((reason) => reason !== false) };
}

/** A person whom the user may not see is admitted to exist only to someone who knows their name and one more identifier. */
export function justifiesHiddenMatch({ reasons }: Likeness): boolean {
  const has = (...wanted: MatchReason[]): boolean => wanted.some((reason) => reasons.includes(reason));
  return (
    has('sameName', 'similarName', 'swappedNames') && has('sameBirthDate', 'sameEmail', 'samePhone', 'sameHealthCard')
  );
}

/** People to compare newcomers with, without comparing every pair. */
export class MatchIndex<Person> {
  readonly #blocks = new Map<string, { person: Person; keys: MatchKeys }[]>();

  add(person: Person, keys: MatchKeys): void {
    const entry = { person, keys };
    for (const key of blockingKeys(keys)) {
      const block = this.#blocks.get(key);
      if (block) block.push(entry);
      else this.#blocks.set(key, [entry]);
    }
  }

  /** Best first. */
  find(keys: MatchKeys): (Likeness & { person: Person })[] {
    const candidates = new Set(blockingKeys(keys).flatMap((key) => this.#blocks.get(key) ?? []));
    return [...candidates]
      .flatMap((candidate) => {
        const likeness = compare(keys, candidate.keys);
        return likeness ? [{ ...likeness, person: candidate.person }] : [];
      })
      .sort((one, other) => other.score - one.score);
  }
}
