import * as z from 'zod';
import { inOrganisation, inStudy } from '#domain/access/permissions.ts';
import { participantSchema } from '#domain/participants/participant.ts';
import { pagingFields } from '#domain/platform/paging.ts';
import { requirementsSchema, verdictsSchema } from '#domain/suggestions/criteria.ts';
import { defineEndpoint } from './endpoint.ts';

/** Enrolled in some study, whether or not the caller may see which. */
const enrolledElsewhere = z.boolean();

const suggestedPersonSchema = z.object({ participant: participantSchema, criteria: verdictsSchema, enrolledElsewhere });
export type SuggestedPerson = z.infer<typeof suggestedPersonSchema>;

export const suggestParticipants = defineEndpoint({
  name: 'suggestParticipants',
  summary:
    'People who may qualify for a study and may be approached about it, best first. Also needs View on Participants',
  method: 'GET',
  path: '/org/:orgId/study/:studyId/participant/suggestMatch',
  permission: inStudy('SCREENING:VIEW'),
  query: z.object({
    ...pagingFields,
    nearMisses: z.enum(['true', 'false']).default('false').describe('Also those who fail one criterion'),
  }),
  output: z.object({
    content: z.array(suggestedPersonSchema),
    totalElements: z.number(),
    size: z.number(),
    requirements: requirementsSchema,
  }),
});

const suggestedStudySchema = z.object({
  studyId: z.string(),
  studyName: z.string(),
  requirements: requirementsSchema,
  criteria: verdictsSchema,
  /** The caller's sites that are recruiting. */
  sites: z.array(z.object({ siteId: z.string(), siteName: z.string() })),
});
export type SuggestedStudy = z.infer<typeof suggestedStudySchema>;

export const suggestStudies = defineEndpoint({
  name: 'suggestStudies',
  summary: "The caller's recruiting studies that a person may be approached about, best first",
  method: 'GET',
  path: '/org/:orgId/participant/:participantId/suggestedStudies',
  permission: inOrganisation('PARTICIPANTS:VIEW'),
  output: z.object({ studies: z.array(suggestedStudySchema), enrolledElsewhere }),
});
