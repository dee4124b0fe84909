import * as z from 'zod';
import { MAY_MERGE, MERGE_CHOICE_NAMES } from '#domain/duplicates/merge.ts';
import { likenessSchema } from '#domain/matching/likeness.ts';
import { participantSchema } from '#domain/participants/participant.ts';
import { pageOf, pagingFields } from '#domain/platform/paging.ts';
import { id, version } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const PERSON = '/org/:orgId/participant/:participantId';

const pairSchema = likenessSchema.extend({ older: participantSchema, newer: participantSchema });
export type DuplicatePair = z.infer<typeof pairSchema>;

export const listDuplicates = defineEndpoint({
  name: 'listDuplicates',
  summary: 'Pairs of records that are likely one person, likeliest first. Locked profiles are left out',
  method: 'GET',
  path: '/org/:orgId/participants/duplicates',
  permission: MAY_MERGE,
  query: z.object(pagingFields),
  output: pageOf(pairSchema),
});

export const markDistinct = defineEndpoint({
  name: 'markDistinct',
  summary: 'Record that two records are not the same person, which takes the pair off the review list',
  method: 'POST',
  path: `${PERSON}/distinct`,
  permission: MAY_MERGE,
  body: z.strictObject({ otherId: id }),
  output: z.null(),
});

export const mergeParticipants = defineEndpoint({
  name: 'mergeParticipants',
  summary:
    'Merge another record into this one. `take` lists the details to take from it; by default, those that this one lacks',
  method: 'POST',
  path: `${PERSON}/merge`,
  permission: MAY_MERGE,
  body: z.strictObject({
    version,
    otherId: id,
    otherVersion: version,
    take: z.array(z.enum(MERGE_CHOICE_NAMES)).max(MERGE_CHOICE_NAMES.length).optional(),
  }),
  output: z.object({ mergeId: z.string(), participant: participantSchema }),
  status: 201,
});

const mergeSchema = z.object({
  mergeId: z.string(),
  participantId: z.string(),
  time: z.string(),
  userName: z.string().nullable(),
  isUndone: z.boolean(),
  /** Null for a profile that is locked, or out of the caller's sight. */
  keptName: z.string().nullable(),
  mergedName: z.string().nullable(),
});
export type Merge = z.infer<typeof mergeSchema>;

export const listMerges = defineEndpoint({
  name: 'listMerges',
  summary: 'Past merges, newest first',
  method: 'GET',
  path: '/org/:orgId/participants/merges',
  permission: MAY_MERGE,
  query: z.object(pagingFields),
  output: pageOf(mergeSchema),
});

const undoneSchema = z.object({
  /** The record that is back. */
  participantId: z.string(),
  /** What was changed or added after the merge, and so stays on the kept record. */
  skippedFields: z.array(z.string()),
  skippedRecords: z.array(z.object({ recordType: z.string(), count: z.number() })),
});
export type UndoneMerge = z.infer<typeof undoneSchema>;

export const undoMerge = defineEndpoint({
  name: 'undoMerge',
  summary: 'Bring a merged record back with what it had. What has changed since is skipped, and listed',
  method: 'POST',
  path: '/org/:orgId/participants/merges/:mergeId/undo',
  permission: MAY_MERGE,
  output: undoneSchema,
});
