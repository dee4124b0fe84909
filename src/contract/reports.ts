import * as z from 'zod';
import { calendarDate } from '#domain/platform/calendar-date.ts';
import { pageOf, pagingFields } from '#domain/platform/paging.ts';
import { id } from '#domain/platform/values.ts';
import { projectionSchema } from '#domain/reports/projection.ts';
import { MAY_SEE_INSIGHTS, POPULATIONS, REPORT_TYPES } from '#domain/reports/report.ts';
import { MEASURES, TABLE_NAMES, tableSchema } from '#domain/reports/table.ts';
import { defineEndpoint } from './endpoint.ts';

const path = '/org/:orgId/report/:report';
const text = z.string().nullable();

export const reportQuery = z.object({
  studyId: id.optional(),
  siteId: id.optional(),
  from: calendarDate.optional().describe('Of the day on which someone was added or, in `enrolment`, of the event'),
  to: calendarDate.optional(),
  population: z
    .enum(POPULATIONS)
    .optional()
    .describe('For `demographics` and `top-conditions`. By default, candidates'),
});
export type ReportQuery = z.infer<typeof reportQuery>;

const reportSchema = z.object({
  tables: z.array(tableSchema),
  /** Only in `recruitment`. */
  projection: projectionSchema.optional(),
});
export type Report = z.infer<typeof reportSchema>;

export const getReport = defineEndpoint({
  name: 'getReport',
  summary: `Counts for the study sites where the caller may see reports. \`report\` is one of ${REPORT_TYPES.join(', ')}`,
  method: 'GET',
  path,
  permission: MAY_SEE_INSIGHTS,
  query: reportQuery,
  output: reportSchema,
});

const cellQuery = z.object({
  table: z.enum(TABLE_NAMES),
  row: z.string().max(500).optional().describe("A row's key. Without it, the column's total"),
  measure: z.enum(MEASURES),
});
export type Cell = z.infer<typeof cellQuery>;

const countedSchema = z.object({
  /** Null for a restricted profile that is locked. */
  name: text,
  /** A screening number, a course or a role. */
  detail: text,
  place: text,
  /** Null for staff. */
  participantId: text,
  card: z.object({ cardId: z.string(), studyId: z.string(), siteId: z.string(), isEnrolled: z.boolean() }).nullable(),
});
export type Counted = z.infer<typeof countedSchema>;

export const listReportPeople = defineEndpoint({
  name: 'listReportPeople',
  summary: 'The people behind one number of a report. Those whose records the caller cannot open are left out',
  method: 'POST',
  path: `${path}/people`,
  permission: MAY_SEE_INSIGHTS,
  body: reportQuery.extend({ ...cellQuery.shape, ...pagingFields }),
  output: pageOf(countedSchema),
});
