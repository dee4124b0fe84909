import { sql as raw, type RawBuilder } from 'kysely';
import type { AuditFilters } from '#contract/activity.ts';
import { isCalendarDate } from '#domain/platform/calendar-date.ts';
import type { Member } from '#server/platform/access/member.ts';
import { invalidInput } from '#server/platform/http/problem.ts';

/** Conditions on `audit_events a`. The participant and the study are left to the rules of who sees what. */
export function* filterConditions(
  { timeZone }: Member,
  { siteId, userId, recordType, action, startTime, endTime }: AuditFilters,
): Generator<RawBuilder<unknown>> {
  if (siteId) yield raw`a.site_id = ${siteId}`;
  if (userId) yield raw`a.actor_id = ${userId}`;
  if (recordType) yield raw`a.record_type = ${recordType}`;
  if (action) yield raw`a.action = ${action}`;
  if (
    startTime &&
    endTime &&
    isCalendarDate(startTime) === isCalendarDate(endTime) &&
    Date.parse(endTime) < Date.parse(startTime)
  )
    throw invalidInput([{ field: 'endTime', code: 'AuditRangeReversed' }]);
  const midnight = (day: string, later: number): RawBuilder<unknown> =>
    raw`((${day}::date + ${raw.lit(later)})::timestamp at time zone ${timeZone})`;
  const instant = (text: string, later: number): RawBuilder<unknown> =>
    raw`to_timestamp(${(Date.parse(text) + later) / 1000}::float8)`;
  if (startTime) yield raw`a.at >= ${isCalendarDate(startTime) ? midnight(startTime, 0) : instant(startTime, 0)}`;
  if (endTime) yield raw`a.at < ${isCalendarDate(endTime) ? midnight(endTime, 1) : instant(endTime, 1)}`;
}
