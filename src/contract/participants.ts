import * as z from 'zod';
import { inOrganisation } from '#domain/access/permissions.ts';
import { participantFiltersSchema, participantQuerySchema } from '#domain/participants/filters.ts';
import { MAX_BULK_PARTICIPANTS } from '#domain/participants/limits.ts';
import { MATCH_FIELDS } from '#domain/participants/match-keys.ts';
import { agreementsSchema, MATCH_REASONS } from '#domain/matching/likeness.ts';
import { newParticipantSchema, participantChangesSchema } from '#domain/participants/participant-input.ts';
import { FIELD_NAMES, participantSchema } from '#domain/participants/participant.ts';
import { pageOf } from '#domain/platform/paging.ts';
import { id, version } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const mayView = inOrganisation('PARTICIPANTS:VIEW');
const mayEdit = inOrganisation('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN');

const ALIASES = new Map([
  ['phone', 'primaryMobile'],
  ['isRestrictedProfile', 'restrictedProfile'],
]);
const SET_ELSEWHERE = ['subjectId', 'referralSource', 'contactableByAnyStudy', 'signedAgreementToContact'];
const COMPUTED = Object.keys(participantSchema.shape).filter(
  (name) => name !== 'version' && !(FIELD_NAMES as string[]).includes(name),
);

/** A record that was read can be sent back as it is. Any other unknown field is refused, or a misspelt one would be lost. */
function acceptingRecords<Schema extends z.ZodType>(
  schema: Schema,
  ...alsoIgnored: string[]
): z.ZodType<z.output<Schema>, z.input<Schema>> {
  const ignored = new Set([...SET_ELSEWHERE, ...COMPUTED, ...alsoIgnored]);
  const writable = (body: unknown): unknown => {
    if (typeof body !== 'object' || body === null || Array.isArray(body)) return body;
    const kept = Object.entries(body).filter(([name]) => !ignored.has(name));
    return Object.fromEntries(kept.map(([name, value]) => [ALIASES.get(name) ?? name, value]));
  };
  return z.preprocess(writable, schema) as z.ZodType<z.output<Schema>, z.input<Schema>>;
}

export const listParticipants = defineEndpoint({
  name: 'listParticipants',
  summary: 'The participants that the caller may see',
  method: 'GET',
  path: '/org/:orgId/participants',
  permission: mayView,
  query: participantQuerySchema,
  output: pageOf(participantSchema),
});

export const searchParticipants = defineEndpoint({
  name: 'searchParticipants',
  summary: 'The same list, with the search text kept out of the address',
  method: 'POST',
  path: '/org/:orgId/participants/search',
  permission: mayView,
  body: participantQuerySchema,
  output: pageOf(participantSchema),
});

export const exportParticipants = defineEndpoint({
  name: 'exportParticipants',
  summary: 'The filtered list as CSV. Restricted profiles appear without identifying details',
  method: 'POST',
  path: '/org/:orgId/participants/export',
  permission: mayView,
  body: participantFiltersSchema,
  output: { download: 'text/csv' },
});

export const getParticipant = defineEndpoint({
  name: 'getParticipant',
  summary: 'One participant. A restricted profile is `redacted` until it is unlocked',
  method: 'GET',
  path: '/org/:orgId/participant/:participantId',
  permission: mayView,
  query: z.object({
    unlockSignature: z
      .string()
      .max(4000)
      .optional()
      .describe('JSON with signature, userUuid, and the signed reason as message'),
  }),
  output: participantSchema,
});

export const addParticipant = defineEndpoint({
  name: 'addParticipant',
  summary: 'Add a participant or a lead. Duplicates are not refused: ask for matches first',
  method: 'POST',
  path: '/org/:orgId/participants/addParticipant',
  permission: mayEdit,
  body: acceptingRecords(newParticipantSchema, 'version'),
  output: participantSchema,
  status: 201,
});

export const updateParticipant = defineEndpoint({
  name: 'updateParticipant',
  summary: 'Change some fields. Answers 409, with `conflicts` and `current`, if one of them changed since `version`',
  method: 'PATCH',
  path: '/org/:orgId/participant/:participantId',
  permission: mayEdit,
  body: acceptingRecords(participantChangesSchema.extend({ version, reason: z.string().trim().max(500).optional() })),
  output: participantSchema,
});

export const deleteParticipants = defineEndpoint({
  name: 'deleteParticipants',
  summary: 'Hide participants and keep their history. Refused, with `participantIds`, if any is assigned to a study',
  method: 'DELETE',
  path: '/org/:orgId/participants',
  permission: inOrganisation('PARTICIPANTS:OWN'),
  body: z.array(id).min(1).max(MAX_BULK_PARTICIPANTS),
  output: z.array(z.string()),
});

export const listParticipantTags = defineEndpoint({
  name: 'listParticipantTags',
  summary: 'The tags on participants that the caller may see',
  method: 'GET',
  path: '/org/:orgId/participant/tags',
  permission: mayView,
  output: z.array(z.string()),
});

export const matchSchema = z.object({
  /** Null for a locked profile, or one that the caller may not see. */
  participant: participantSchema.nullable(),
  siteName: z.string().nullable(),
  score: z.number(),
  reasons: z.array(z.enum(MATCH_REASONS)),
  /** How each field compares. Absent for a hidden match. */
  agreements: agreementsSchema.optional(),
});
export type Match = z.infer<typeof matchSchema>;

export const matchParticipant = defineEndpoint({
  name: 'matchParticipant',
  summary: 'Likely duplicates of a person, best first. Malformed and empty values are ignored',
  method: 'POST',
  path: '/org/:orgId/participant/match',
  permission: mayEdit,
  body: z.object(Object.fromEntries(MATCH_FIELDS.map((field) => [field, z.string().max(300).nullish().catch(null)]))),
  output: z.object({ matches: z.array(matchSchema) }),
});
