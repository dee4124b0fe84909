import * as z from 'zod';
import { inAnyRole } from '#domain/access/permissions.ts';
import { optionSchema } from '#domain/boards/options.ts';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { isCalendarDate } from '#domain/platform/calendar-date.ts';
import { failsWith } from '#domain/platform/faults.ts';
import { id } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const text = z.string().nullable();

const changeSchema = z.object({ field: z.string(), before: z.unknown(), after: z.unknown() });
export type Change = z.infer<typeof changeSchema>;

const auditRecordSchema = z.object({
  id: z.number(),
  eventTime: z.string(),
  action: z.string(),
  description: z.string(),
  /** The call that caused it. */
  operation: text,
  recordType: text,
  recordId: text,
  participantId: text,
  orgUuid: z.string(),
  userUuid: text,
  /** Who did it. Null for the system, and for the participant. */
  displayName: text,
  /** On their own pages. */
  isByParticipant: z.boolean(),
  studyUuid: text,
  studyName: text,
  siteUuid: text,
  siteName: text,
  /** The form that was filled in, if the record is about one. */
  formName: text,
  /** The visit or the group that it is about. */
  recordName: z.string().nullable(),
  changes: z.array(changeSchema),
  reason: text,
  /** About a restricted profile that is locked to the caller: values and the reason are null. */
  redacted: z.boolean(),
});
export type AuditRecord = z.infer<typeof auditRecordSchema>;

const instant = z.iso.datetime({ offset: true });
const MAX_MOMENT_LENGTH = 64;
const moment = z
  .string()
  .max(MAX_MOMENT_LENGTH)
  .refine(
    (given) => isCalendarDate(given.slice(0, 10)) && (given.length === 10 || instant.safeParse(given).success),
    failsWith('DateInvalid'),
  )
  .describe("An instant, or a whole day (YYYY-MM-DD) in the caller's time zone");
const code = z.string().regex(/^[a-z_-]{1,63}$/);

export const auditFilters = z.object({
  participantId: id.optional(),
  studyId: id.optional(),
  siteId: id.optional(),
  /** Who did it. */
  userId: id.optional(),
  recordType: code.optional(),
  action: code.optional(),
  startTime: moment.optional(),
  endTime: moment.optional(),
});
export type AuditFilters = z.infer<typeof auditFilters>;

const namedRecordSchema = auditRecordSchema.extend({
  /** Null while the profile is locked. */
  participantName: text,
  /** What the record's own id, and the ids among its values, stand for today. */
  names: z.record(z.string(), z.string()),
});
export type NamedAuditRecord = z.infer<typeof namedRecordSchema>;

const timelineQuery = z.object({
  ...pagingFields,
  sort: sortField(['eventTime']).default('eventTime,desc'),
  participantId: id.optional(),
  studyId: id.optional(),
});
const historyQuery = auditFilters.extend({
  ...pagingFields,
  sort: sortField(['eventTime', 'displayName', 'recordType']).default('eventTime,desc'),
});
export type HistoryQuery = z.infer<typeof historyQuery>;

export const listAuditRecords = defineEndpoint({
  name: 'listAuditRecords',
  summary: "Audit records, newest first: one participant's, or with View on ADMIN_AUDIT the organisation's",
  method: 'GET',
  path: '/org/:orgId/activity/history',
  permission: inAnyRole('PARTICIPANTS:VIEW', 'SCREENING:VIEW', 'ADMIN_AUDIT:VIEW'),
  query: historyQuery,
  output: pageOf(namedRecordSchema),
});

export const getParticipantActivity = defineEndpoint({
  name: 'getParticipantActivity',
  summary: "A participant's timeline: changes only, newest first. With studyId, other studies' entries are left out",
  method: 'GET',
  path: '/org/:orgId/activity/history/participant',
  permission: inAnyRole('PARTICIPANTS:VIEW', 'SCREENING:VIEW', 'STUDY_CONDUCT:VIEW'),
  query: timelineQuery.required({ participantId: true }).extend({ size: pagingFields.size.unwrap().default(50) }),
  output: z.object({
    activityHistoryList: z.array(auditRecordSchema.extend({ time: z.string(), isInitialActivity: z.boolean() })),
    totalElements: z.number(),
    /** The statuses, referral sources and reasons that the changes name by id. */
    options: z.array(optionSchema),
    participantFirstName: text,
    participantLastName: text,
  }),
});
