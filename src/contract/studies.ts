import * as z from 'zod';
import { anyMember, inOrganisation } from '#domain/access/permissions.ts';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { defineEndpoint } from './endpoint.ts';

const studySchema = z.object({
  studyUuid: z.string(),
  /** The same value as `studyUuid`, under the name that paths and assignments use. */
  studyId: z.string(),
  trialId: z.string(),
  trialName: z.string(),
  trialFullName: z.string(),
  status: z.string(),
  phase: z.string().nullable(),
  noOfParticipants: z.number().nullable(),
  archived: z.boolean(),
  siteDetailsList: z.array(z.object({ siteUuid: z.string(), siteName: z.string(), timeZone: z.string() })),
});
export type Study = z.infer<typeof studySchema>;

const studyListQuery = z.object({ ...pagingFields, sort: sortField(['trialName', 'trialId']).default('trialName') });
export type StudyListQuery = z.infer<typeof studyListQuery>;

export const listMyStudies = defineEndpoint({
  name: 'listMyStudies',
  summary: 'The studies that the caller works on, each with the sites that they may open',
  method: 'GET',
  path: '/org/:orgId/studies',
  permission: anyMember,
  query: studyListQuery,
  output: pageOf(studySchema),
});

export const listAllStudies = defineEndpoint({
  name: 'listAllStudies',
  summary: "All of the organisation's studies",
  method: 'GET',
  path: '/org/:orgId/admin/studies',
  permission: inOrganisation('ADMIN_STUDY:VIEW'),
  query: studyListQuery,
  output: pageOf(studySchema),
});
