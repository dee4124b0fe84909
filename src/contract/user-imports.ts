import * as z from 'zod';
import { DEFAULT_MAX_MEGABYTES, MAX_LINES, MAX_USER_ROWS } from '#domain/imports/limits.ts';
import { columnSchema, countsSchema } from '#domain/imports/report.ts';
import { USER_IMPORT_FIELDS } from '#domain/imports/user-columns.ts';
import { flag } from '#domain/platform/values.ts';
import { mailLanguage } from '#domain/users/user-input.ts';
import { defineEndpoint } from './endpoint.ts';
import { attemptKey, parseJson } from './imports.ts';
import { fieldFaultSchema } from './problem.ts';
import { deliverySchema, inviteUser } from './users.ts';

const reportSchema = z.object({
  /** How many people were invited: 0 in a dry run. */
  imported: z.number(),
  delivery: deliverySchema.nullable(),
  counts: countsSchema,
  columns: z.array(columnSchema),
  ignoredLines: z.array(z.number()),
  rows: z.array(
    z.object({
      line: z.number(),
      /** A duplicate has the address of a user or of an earlier row, and is always skipped. */
      status: z.enum(['new', 'duplicate', 'invalid']),
      user: z
        .object({ firstName: z.string(), lastName: z.string(), email: z.string(), roleName: z.string() })
        .nullable(),
      errors: z.array(fieldFaultSchema.extend({ column: z.string().nullable() })),
      /** Of an invalid row, by column position, so that it can be corrected and sent again. */
      cells: z.array(z.string()).optional(),
    }),
  ),
});
export type UserImportReport = z.infer<typeof reportSchema>;

export const importUsers = defineEndpoint({
  name: 'importUsers',
  summary: `Invite up to ${MAX_USER_ROWS} users from CSV in one transaction, or preview that with dryRun`,
  method: 'POST',
  path: '/org/:orgId/admin/users/import',
  permission: inviteUser.permission,
  upload: { maxBytes: DEFAULT_MAX_MEGABYTES * 1024 * 1024 },
  // Strict, or a misspelt `dryRun` would import for real.
  query: z.strictObject({
    dryRun: flag.default(false),
    /** Reads only this batch of a longer file, counted from 1. */
    part: z.coerce.number<number>().int().min(1).max(MAX_LINES).optional(),
    attemptKey: attemptKey.optional(),
    language: mailLanguage,
  }),
  body: z.strictObject({
    mapping: z
      .preprocess(parseJson, z.record(z.string().regex(/^\d{1,3}$/), z.enum(USER_IMPORT_FIELDS).nullable()))
      .optional(),
  }),
  output: reportSchema,
});

export const cancelUserImport = defineEndpoint({
  name: 'cancelUserImport',
  summary:
    'Stop the caller’s import with this attemptKey: its open invitations are withdrawn, or it is refused if it comes later',
  method: 'POST',
  path: '/org/:orgId/admin/users/import/cancel',
  permission: inviteUser.permission,
  body: z.object({ attemptKey }),
  output: z.object({ withdrawn: z.number() }),
});
