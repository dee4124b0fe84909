import * as z from 'zod';
import { inOrganisation } from '#domain/access/permissions.ts';
import { optionSchema } from '#domain/boards/options.ts';
import { pageOf, pagingFields } from '#domain/platform/paging.ts';
import { studyRecordSchema } from '#domain/studies/study.ts';
import { defineEndpoint } from './endpoint.ts';

const participantStudySchema = z.object({
  participantId: z.string(),
  cardId: z.string(),
  studyId: z.string(),
  studyName: z.string(),
  siteId: z.string(),
  siteName: z.string(),
  subjectId: z.string().nullable(),
  source: optionSchema.nullable(),
  /** The recruitment column or, for someone who has left the study, the conduct board's. */
  stage: optionSchema,
  /** The site's calendar date. */
  dateAdded: z.string(),
  study: studyRecordSchema.pick({
    status: true,
    archived: true,
    phase: true,
    medicalCondition: true,
    studyType: true,
    leadSponser: true,
  }),
});
export type ParticipantStudy = z.infer<typeof participantStudySchema>;

export const listParticipantStudies = defineEndpoint({
  name: 'listParticipantStudies',
  summary: 'The studies that a person is assigned to and the caller may see, newest first',
  method: 'GET',
  path: '/org/:orgId/participant/:participantId/studies',
  permission: inOrganisation('PARTICIPANTS:VIEW'),
  query: z.object(pagingFields),
  output: pageOf(participantStudySchema),
});
