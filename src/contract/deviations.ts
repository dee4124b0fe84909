import * as z from 'zod';
import { inStudy } from '#domain/access/permissions.ts';
import { id } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const path = '/org/:orgId/study/:studyId/deviations';
const permission = inStudy('STUDY_CONDUCT:VIEW');
const query = z.object({ siteId: id.optional().describe("Without it, all of the caller's sites") });
const text = z.string().nullable();

const deviationSchema = z.object({
  deviationId: z.string(),
  siteName: z.string(),
  subjectId: text,
  visitName: z.string(),
  kind: z.enum(['booked', 'completed']),
  earliestDate: z.string(),
  latestDate: z.string(),
  visitDate: z.string(),
  /** Negative if early. */
  daysOutsideWindow: z.number(),
  /** Null while a restricted profile is locked. */
  reason: text,
  recordedBy: text,
  /** These two are on the site's clocks. */
  recordedAt: z.string(),
  withdrawnAt: text,
});
export type Deviation = z.infer<typeof deviationSchema>;

export const listDeviations = defineEndpoint({
  name: 'listDeviations',
  summary: "A study's visits outside their windows, oldest first, with those that were withdrawn",
  method: 'GET',
  path,
  permission,
  query,
  output: z.array(deviationSchema),
});

export const exportDeviations = defineEndpoint({
  name: 'exportDeviations',
  summary: 'The same log as CSV',
  method: 'GET',
  path: `${path}/csv`,
  permission,
  query,
  output: { download: 'text/csv' },
});
