import * as z from 'zod';
import { requiredLine, requiredText } from '../platform/inputs.ts';
import { CONTENT_LANGUAGES } from './content-languages.ts';

export const STATEMENT_TYPES = ['AGREEMENT_TO_CONTACT', 'PARTICIPANT_CONSENT', 'STAFF_ATTESTATION'] as const;
export type StatementType = (typeof STATEMENT_TYPES)[number];

/** Of one type in one language. */
export const MAX_STATEMENT_VERSIONS = 200;

export const statementFieldsSchema = z.strictObject({
  statementVersion: requiredLine(20, 'StatementVersionRequired'),
  text: requiredText(20_000, 'StatementTextRequired'),
});
export type StatementFields = z.output<typeof statementFieldsSchema>;

export const statementSchema = z.object({
  id: z.string(),
  /** Of the record, as everywhere. The version that people cite is `statementVersion`. */
  version: z.number(),
  type: z.enum(STATEMENT_TYPES),
  language: z.enum(CONTENT_LANGUAGES),
  statementVersion: z.string(),
  text: z.string(),
  status: z.enum(['draft', 'inForce', 'replaced']),
  inForceFrom: z.string().nullable(),
  inForceUntil: z.string().nullable(),
  /** Null for a draft, and for the statement that an organisation starts with. */
  putInForceBy: z.string().nullable(),
});
export type Statement = z.infer<typeof statementSchema>;

/** Counts the last number up until the version is free: 1 gives 2, and v1.9 gives v1.10. */
export function nextStatementVersion(newestFirst: readonly string[]): string {
  const taken = new Set(newestFirst.map((version) => version.toLowerCase()));
  let next = newestFirst.find((version) => /\d$/.test(version)) ?? '1';
  while (taken.has(next.toLowerCase())) next = next.replace(/\d+$/, (number) => String(BigInt(number) + 1n));
  return next;
}
