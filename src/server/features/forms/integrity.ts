import { createHash } from 'node:crypto';

const withKeysInOrder = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/** The SHA-256 of a value's JSON, whatever the order of its keys. */
export const integrityKeyOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value, withKeysInOrder)).digest('hex');
