import * as z from 'zod';
import { inOrganisation } from '#domain/access/permissions.ts';
import {
  DEFAULT_MAX_MEGABYTES,
  MAX_LINES,
  MAX_PARTICIPANT_ROWS,
  MAX_UNDO_REASON_LENGTH,
} from '#domain/imports/limits.ts';
import { columnSchema, countsSchema, DATE_DOUBTS, DATE_ORDERS } from '#domain/imports/report.ts';
import { MATCH_REASONS } from '#domain/matching/likeness.ts';
import { FIELD_NAMES, participantFieldsSchema } from '#domain/participants/participant.ts';
import { pageOf, pagingFields } from '#domain/platform/paging.ts';
import { flag } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';
import { fieldFaultSchema } from './problem.ts';

const mayImport = inOrganisation('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN');
export const attemptKey = z.string().min(1).max(200);

/** A multipart field is text, so a list or an object travels as JSON. */
export function parseJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

const matchSchema = z.object({
  /** Set when the match is an earlier row of the same file. */
  line: z.number().nullable(),
  participantId: z.string().nullable(),
  /** Null for a restricted profile, or one that the caller may not see. */
  name: z.string().nullable(),
  siteName: z.string().nullable(),
  reasons: z.array(z.enum(MATCH_REASONS)),
});

const rowSchema = z.object({
  line: z.number(),
  status: z.enum(['new', 'duplicate', 'invalid']),
  /** As it was read. It has a `participantId` once it is stored. */
  participant: participantFieldsSchema.extend({ participantId: z.string().optional() }).nullable(),
  errors: z.array(fieldFaultSchema.extend({ column: z.string().nullable() })),
  matches: z.array(matchSchema),
  /** Of an invalid row, by column position, so that it can be corrected and sent again. */
  cells: z.array(z.string()).optional(),
});
export type ImportRow = z.infer<typeof rowSchema>;

const reportSchema = z.object({
  /** How many people were stored: 0 in a dry run. */
  imported: z.number(),
  batchId: z.string().nullable(),
  counts: countsSchema,
  columns: z.array(columnSchema),
  /** The order in which dates such as 03/04/1980 were read, whether chosen or proved by the file. */
  dateOrder: z.enum(DATE_ORDERS).nullable(),
  /** The options that would settle rows refused for their dates. */
  dateDoubts: z.array(z.enum(DATE_DOUBTS)),
  /** Titles, totals and repeated headers. */
  ignoredLines: z.array(z.number()),
  rows: z.array(rowSchema),
});
export type ImportReport = z.infer<typeof reportSchema>;

export const importParticipants = defineEndpoint({
  name: 'importParticipants',
  summary: `Import up to ${MAX_PARTICIPANT_ROWS} participants from CSV in one transaction, or preview that with dryRun`,
  method: 'POST',
  path: '/org/:orgId/participants/import',
  permission: mayImport,
  upload: { maxBytes: DEFAULT_MAX_MEGABYTES * 1024 * 1024 },
  // Strict, or a misspelt `dryRun` would import for real.
  query: z.strictObject({
    dryRun: flag.default(false),
    duplicates: z.enum(['skip', 'add']).default('skip'),
    dateOrder: z.enum(DATE_ORDERS).optional(),
    shortYears: flag.optional(),
    serialDates: flag.optional(),
    /** Reads only this batch of a longer file, counted from 1. */
    part: z.coerce.number<number>().int().min(1).max(MAX_LINES).optional(),
    /** Any unique text, by which `cancelImport` can stop this call. */
    attemptKey: attemptKey.optional(),
  }),
  body: z.strictObject({
    mapping: z
      .preprocess(parseJson, z.record(z.string().regex(/^\d{1,3}$/), z.enum(FIELD_NAMES).nullable()))
      .optional(),
    addLines: z.preprocess(parseJson, z.array(z.number().int()).max(MAX_PARTICIPANT_ROWS)).optional(),
  }),
  output: reportSchema,
});

const batchSchema = z.object({
  batchId: z.string(),
  fileName: z.string(),
  part: z.number().nullable(),
  imported: z.number(),
  skipped: z.number(),
  refused: z.number(),
  importedAt: z.string(),
  importedBy: z.string(),
  undoneAt: z.string().nullable(),
  mayUndo: z.boolean(),
});
export type ImportBatch = z.infer<typeof batchSchema>;

export const listImportBatches = defineEndpoint({
  name: 'listImportBatches',
  summary: 'Imports by the caller or into their sites, newest first',
  method: 'GET',
  path: '/org/:orgId/participants/imports',
  permission: mayImport,
  query: z.object(pagingFields),
  output: pageOf(batchSchema),
});

const undoneSchema = z.object({
  removed: z.number(),
  kept: z.array(
    z.object({ participantId: z.string(), name: z.string().nullable(), because: z.enum(['edited', 'assigned']) }),
  ),
});
export type UndoneImport = z.infer<typeof undoneSchema>;

export const undoImport = defineEndpoint({
  name: 'undoImport',
  summary: 'Hide the people of an import, except those edited or assigned since. Someone else’s import needs Own',
  method: 'POST',
  path: '/org/:orgId/participants/imports/:batchId/undo',
  permission: mayImport,
  body: z.object({ reason: z.string().trim().min(1).max(MAX_UNDO_REASON_LENGTH) }),
  output: undoneSchema,
});

export const cancelImport = defineEndpoint({
  name: 'cancelImport',
  summary:
    'Stop the caller’s import with this attemptKey: it is undone if it has finished, and refused if it comes later',
  method: 'POST',
  path: '/org/:orgId/participants/imports/cancel',
  permission: mayImport,
  body: z.object({ attemptKey }),
  output: undoneSchema,
});
