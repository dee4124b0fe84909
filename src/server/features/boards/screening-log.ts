import { sql as raw, type RawBuilder } from 'kysely';
import * as contract from '#contract/screening-log.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { MAX_EXPORT_ROWS } from '#domain/participants/limits.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { todayFor } from '../participants/store.ts';

const CSV_COLUMNS = [
  'subjectId',
  'identifiedOn',
  'screenedOn',
  'outcome',
  'closedOn',
  'failureCode',
  'notEnrolledReason',
  'source',
] as const;

const optionIn = (column: string): RawBuilder<unknown> =>
  raw`(select json_build_object('kind', kind, 'title', title) from board_options where id = ${raw.ref(column)})`;

async function readLog(
  { sql, audit }: RequestScope,
  { studyId, siteId }: StudySite,
  withPrescreening: boolean,
  action: 'list' | 'export',
): Promise<contract.LogEntry[]> {
  const { rows } = await raw<contract.LogEntry & { participantId: string }>`
    select e.participant_id, e.subject_id, (e.created_at at time zone s.time_zone)::date as identified_on,
      (select (min(at) at time zone s.time_zone)::date from lifecycle_transitions
        where record_id = e.id and to_state in ('screening', 'enrolled')) as screened_on,
      case when e.state = 'enrolled' then 'ENROLLED' when e.screening_failure then 'SCREEN_FAILURE'
        when e.state = 'notEnrolled' then 'NOT_ENROLLED' else 'IN_SCREENING' end as outcome,
      (case when e.state in ('enrolled', 'notEnrolled') then e.stage_entered_at when e.screening_failure then (
        select max(a.at) from audit_events a where a.participant_id = e.participant_id and a.record_id = e.id
          and a.new_values ->> 'screening_failure' = 'true') end at time zone s.time_zone)::date as closed_on,
      e.screening_failure_code as failure_code, ${optionIn('e.not_enrolled_reason_id')} as not_enrolled_reason, ${optionIn('e.source_id')} as source
    from enrolments e join sites s on s.id = e.site_id
    where e.study_id = ${studyId} and e.site_id = ${siteId}
      and (e.screening_number is not null or (${withPrescreening} and (e.screening_failure or e.state = 'notEnrolled')))
    order by e.screening_number, e.created_at limit ${MAX_EXPORT_ROWS + 1}`.execute(sql);
  if (rows.length > MAX_EXPORT_ROWS) throw new Problem(422, 'ExportTooLarge', { max: MAX_EXPORT_ROWS });
  audit({
    action,
    recordType: 'screening_log',
    studyId,
    siteId,
    seenParticipantIds: rows.map(({ participantId }) => participantId),
  });
  return rows;
}

export const screeningLogRoutes: Route[] = [
  route(contract.getScreeningLog, (scope, { params, query }) => readLog(scope, params, query.withPrescreening, 'list')),

  route(contract.exportScreeningLog, async (scope, { params, query }) => {
    const entries = await readLog(scope, params, query.withPrescreening, 'export');
    const place = await scope.sql
      .selectFrom(['studies', 'sites'])
      .select(['studies.trialId', 'sites.code'])
      .where('studies.id', '=', params.studyId)
      .where('sites.id', '=', params.siteId)
      .executeTakeFirstOrThrow();
    const cellOf = (value: contract.LogEntry[keyof contract.LogEntry]): string =>
      typeof value === 'string' ? value : (value?.title ?? '');
    const rows = entries.map((entry) => [
      place.trialId ?? '',
      place.code,
      ...CSV_COLUMNS.map((column) => cellOf(entry[column])),
    ]);
    return {
      fileName: `screening-log-${place.code}-${todayFor(scope.member)}.csv`,
      content: writeCsv([['study', 'site', ...CSV_COLUMNS], ...rows]),
    };
  }),
];
