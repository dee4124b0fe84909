import * as z from 'zod';
import { MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { FAILURE_CODES } from '#domain/boards/failure-codes.ts';
import { flag } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const text = z.string().nullable();
const option = z.object({ kind: text, title: z.string() }).nullable();
const path = '/org/:orgId/study/:studyId/study-site/:siteId/screening-log';
const query = z.object({
  withPrescreening: flag.default(false).describe('Adds those who failed or left before they had a screening number'),
});

const entrySchema = z.object({
  subjectId: text,
  /** On the site's calendar. */
  identifiedOn: z.string(),
  screenedOn: text,
  outcome: z.enum(['IN_SCREENING', 'ENROLLED', 'SCREEN_FAILURE', 'NOT_ENROLLED']),
  closedOn: text,
  failureCode: z.enum(FAILURE_CODES).nullable(),
  notEnrolledReason: option,
  source: option,
});
export type LogEntry = z.infer<typeof entrySchema>;

export const getScreeningLog = defineEndpoint({
  name: 'getScreeningLog',
  summary: "A study site's screening and enrolment log. It holds no identifying detail and no free text",
  method: 'GET',
  path,
  permission: MAY_VIEW_BOARD,
  query,
  output: z.array(entrySchema),
});

export const exportScreeningLog = defineEndpoint({
  name: 'exportScreeningLog',
  summary: 'The same log as CSV',
  method: 'GET',
  path: `${path}/csv`,
  permission: MAY_VIEW_BOARD,
  query,
  output: { download: 'text/csv' },
});
