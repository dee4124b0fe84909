import * as z from 'zod';
import { anyMember, inAnyRole, inOrganisation } from '#domain/access/permissions.ts';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { flag } from '#domain/platform/values.ts';
import { MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { studyQuerySchema } from '#domain/studies/filters.ts';
import { SITE_STATES, STUDY_STATES, STUDY_STATUSES } from '#domain/studies/status.ts';
import { defineEndpoint } from './endpoint.ts';

const siteSchema = z.object({
  siteUuid: z.string(),
  siteName: z.string(),
  timeZone: z.string(),
  state: z.enum(SITE_STATES),
});

const studySchema = z.object({
  studyUuid: z.string(),
  /** The same value as `studyUuid`, under the name that paths and assignments use. */
  studyId: z.string(),
  trialId: z.string(),
  trialName: z.string(),
  trialFullName: z.string(),
  status: z.enum(STUDY_STATUSES),
  state: z.enum(STUDY_STATES),
  phase: z.string().nullable(),
  noOfParticipants: z.number().nullable(),
  archived: z.boolean(),
  isActive: z.boolean(),
  dctStudyEnabled: z.boolean(),
  siteDetailsList: z.array(siteSchema),
  /** The caller's unread notifications, with `appendNotificationCount`. */
  notificationCount: z.number().optional(),
});
export type Study = z.infer<typeof studySchema>;

/** The counts are of the whole study, or of the one site that was asked for. */
const summarySchema = studySchema.extend({
  leadSponser: z.string().nullable(),
  principleInvestigator: z.string().nullable(),
  studyTags: z.array(z.string()),
  isPublished: z.boolean(),
  lastUpdate: z.string(),
  enrolled: z.number(),
  /** Candidates who are neither enrolled nor ruled out yet. */
  inProgress: z.number(),
});
export type StudySummary = z.infer<typeof summarySchema>;

export const listMyStudies = defineEndpoint({
  name: 'listMyStudies',
  summary: 'The published, active studies that the caller works on, each with the sites that they may open',
  method: 'GET',
  path: '/org/:orgId/studies',
  permission: anyMember,
  query: z.object({
    ...pagingFields,
    sort: sortField(['trialName', 'trialId']).default('trialName'),
    appendNotificationCount: flag.optional(),
  }),
  output: pageOf(studySchema),
});

export const listAllStudies = defineEndpoint({
  name: 'listAllStudies',
  summary: "All of the organisation's studies",
  method: 'GET',
  path: '/org/:orgId/admin/studies',
  permission: inOrganisation('ADMIN_STUDY:VIEW'),
  query: studyQuerySchema,
  output: pageOf(summarySchema),
});

export const exportStudies = defineEndpoint({
  name: 'exportStudies',
  summary: 'The filtered list of studies as CSV',
  method: 'GET',
  path: '/org/:orgId/admin/studies/export',
  permission: MAY_VIEW_STUDIES,
  query: studyQuerySchema.omit({ page: true, size: true }),
  output: { download: 'text/csv' },
});

export const getPortfolio = defineEndpoint({
  name: 'getPortfolio',
  summary: "The caller's studies with their enrolment. Someone who administers studies gets them all",
  method: 'GET',
  path: '/org/:orgId/portfolio',
  permission: inAnyRole('PORTFOLIO:VIEW'),
  query: studyQuerySchema.omit({ showDisabledStudies: true }),
  output: pageOf(summarySchema),
});

export const getSitePortfolio = defineEndpoint({
  name: 'getSitePortfolio',
  summary: 'The portfolio of one site where the caller is on the staff of a study',
  method: 'GET',
  path: '/org/:orgId/site-study/:siteId/portfolio',
  permission: inAnyRole('PORTFOLIO:VIEW'),
  query: studyQuerySchema.omit({ showDisabledStudies: true, siteId: true }),
  output: pageOf(summarySchema),
});

export const getSetupProgress = defineEndpoint({
  name: 'getSetupProgress',
  summary: "Which steps toward the organisation's first participant are done",
  method: 'GET',
  path: '/org/:orgId/admin/setup-progress',
  permission: MAY_VIEW_STUDIES,
  output: z.object({
    /** The study that is furthest along. */
    studyId: z.string().nullable(),
    done: z.record(z.enum(['site', 'study', 'publish', 'invite', 'staff', 'participant']), z.boolean()),
  }),
});
