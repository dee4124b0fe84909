import * as z from 'zod';
import { chainFaultSchema } from '#domain/audit/history.ts';
import { MAY_READ_AUDIT as permission } from '#domain/audit/rights.ts';
import { auditFilters } from './activity.ts';
import { defineEndpoint } from './endpoint.ts';

export const previewAuditExport = defineEndpoint({
  name: 'previewAuditExport',
  summary: 'How many records an export with these filters would hold',
  method: 'GET',
  path: '/org/:orgId/activity/history/export/preview',
  permission,
  query: auditFilters,
  output: z.object({ recordCount: z.number() }),
});

export const exportAuditHistory = defineEndpoint({
  name: 'exportAuditHistory',
  summary: 'The audit records as CSV, oldest first. A locked profile gives no values and no reason',
  method: 'GET',
  path: '/org/:orgId/activity/history/export/csv',
  permission,
  query: auditFilters,
  output: { download: 'text/csv; charset=utf-8' },
});

const verificationSchema = z.object({
  verifiedAt: z.string(),
  verifiedBy: z.string(),
  verifiedCount: z.number(),
  faultCount: z.number(),
  /** The first few. */
  faults: z.array(chainFaultSchema),
});
const trailSchema = z.object({ lastVerification: verificationSchema.nullable(), sealedCount: z.number() });
export type Trail = z.infer<typeof trailSchema>;

export const getAuditVerification = defineEndpoint({
  name: 'getAuditVerification',
  summary: "How many of the organisation's records are sealed, and what the last verification found",
  method: 'GET',
  path: '/org/:orgId/activity/history/verification',
  permission,
  output: trailSchema,
});

export const verifyAuditHistory = defineEndpoint({
  name: 'verifyAuditHistory',
  summary: "Check every seal of the organisation's trail, and keep the result",
  method: 'POST',
  path: '/org/:orgId/activity/history/verification',
  permission,
  output: trailSchema,
});

const names = z.array(z.object({ id: z.string(), name: z.string() }));

export const listStudyNames = defineEndpoint({
  name: 'listStudyNames',
  summary: 'Every study that the audit history can name, past ones too',
  method: 'GET',
  path: '/values/study/names',
  permission,
  output: names,
});

export const listSiteNames = defineEndpoint({
  name: 'listSiteNames',
  summary: 'Every site that the audit history can name, past ones too',
  method: 'GET',
  path: '/values/site/names',
  permission,
  output: names,
});

export const listUserNames = defineEndpoint({
  name: 'listUserNames',
  summary: 'Every user that the audit history can name, past ones too',
  method: 'GET',
  path: '/values/user/names',
  permission,
  output: names,
});

export const listAuditTypes = defineEndpoint({
  name: 'listAuditTypes',
  summary: "The kinds of record in the organisation's trail, as values of recordType",
  method: 'GET',
  path: '/values/audit/types',
  permission,
  output: z.array(z.string()),
});
