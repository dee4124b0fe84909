import * as z from 'zod';
import { ACCESS_KINDS, MAY_SEE_ACCESS } from '#domain/participants/access-report.ts';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { UNLOCK_CODES } from '#domain/signatures/signable.ts';
import { defineEndpoint } from './endpoint.ts';

const text = z.string().nullable();
const path = '/org/:orgId/participant/:participantId/access-report';
const filters = z.object({ kind: z.enum(ACCESS_KINDS).optional(), sort: sortField(['time']).default('time,desc') });
export type AccessFilters = z.infer<typeof filters>;

const accessSchema = z.object({
  id: z.number(),
  time: z.string(),
  userName: text,
  userEmail: text,
  kind: z.enum(ACCESS_KINDS),
  recordType: text,
  /** The call that was made. */
  operation: text,
  studyName: text,
  siteName: text,
  unlockCode: z.enum(UNLOCK_CODES).nullable(),
  /** Null while the profile is locked to the caller. */
  reason: text,
});
export type Access = z.infer<typeof accessSchema>;

export const getAccessReport = defineEndpoint({
  name: 'getAccessReport',
  summary: "Every view, change, unlock, export and refusal of one person's record",
  method: 'GET',
  path,
  permission: MAY_SEE_ACCESS,
  query: filters.extend(pagingFields),
  output: pageOf(accessSchema),
});

export const exportAccessReport = defineEndpoint({
  name: 'exportAccessReport',
  summary: 'The same report as CSV, with times in UTC',
  method: 'GET',
  path: `${path}/csv`,
  permission: MAY_SEE_ACCESS,
  query: filters,
  output: { download: 'text/csv' },
});
