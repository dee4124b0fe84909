import { isCalendarDate } from '../platform/calendar-date.ts';
import { compactText } from '../platform/text.ts';
import { healthCardKey } from './health-card.ts';
import { normalisePhone } from './phone.ts';

export const MATCH_FIELDS = [
  'firstName',
  'lastName',
  'email',
  'primaryMobile',
  'dob',
  'postalCode',
  'healthCardNumber',
] as const;
export type MatchField = (typeof MATCH_FIELDS)[number];

/** Comparable values. Empty where a value is absent or malformed. */
export type MatchKeys = Record<MatchField, string>;

const MIN_HEALTH_CARD_LENGTH = 6;

export function matchKeysOf(person: Partial<Record<MatchField, unknown>>): MatchKeys {
  const text = (field: MatchField): string => {
    const value = person[field];
    return typeof value === 'string' ? value.trim() : '';
  };
  const card = healthCardKey(text('healthCardNumber'));
  const postalCode = compactText(text('postalCode'));
  return {
    firstName: compactText(text('firstName')),
    lastName: compactText(text('lastName')),
    email: /^[^\s@]+@[^\s@]+$/.test(text('email')) ? text('email').toLowerCase() : '',
    primaryMobile: normalisePhone(text('primaryMobile')) ?? '',
    dob: isCalendarDate(text('dob')) ? text('dob') : '',
    // Fillers such as 00000 are typed for people whose value is unknown: they are no evidence.
    postalCode: /^0+$/.test(postalCode) ? '' : postalCode.replace(/^(\d{5})\d+$/, '$1'),
    healthCardNumber: card.length < MIN_HEALTH_CARD_LENGTH || !/\d/.test(card) || /^(.)\1+$/.test(card) ? '' : card,
  };
}

/** Stored in `name_key`, so a change here needs a migration. */
export function soundOf(name: string): string {
  const spelt = name.replace(/ph/g, 'f').replace(/[cq]/g, 'k').replace(/z/g, 's').replace(/^mak/, 'mk');
  return (spelt.slice(0, 1) + spelt.slice(1).replace(/[aeiouyhw]/g, '')).replace(/(.)\1+/g, '$1');
}

/** The same for names that sound alike, in either order. */
export const nameKey = ({ firstName, lastName }: MatchKeys): string =>
  [soundOf(firstName), soundOf(lastName)].sort().join(' ');
