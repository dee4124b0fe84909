import { sql as raw } from 'kysely';
import * as contract from '#contract/access-report.ts';
import { MAX_EXPORT_ROWS } from '#domain/participants/limits.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { readSort, type Page, type Paging } from '#domain/platform/paging.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { recordsOf } from '../duplicates/survivors.ts';
import { maySeeStudySite } from '../participants/visibility.ts';
import { findSubject } from './store.ts';

const KIND = raw`case when a.record_type = 'profile_unlocks' then 'unlock'
  when a.action in ('create', 'update', 'delete') then 'change'
  when a.action in ('refused', 'view-locked', 'hidden-match') then 'refused'
  when a.action in ('list', 'export') then a.action else 'view' end`;

const CSV_COLUMNS = [
  'time',
  'userName',
  'userEmail',
  'kind',
  'recordType',
  'operation',
  'studyName',
  'siteName',
  'unlockCode',
  'reason',
] as const;

/** Everyone's access is listed. A study that the member cannot see is left unnamed, and so is the reason for a change in it. */
async function findAccess(
  scope: RequestScope,
  participantId: string,
  { kind, sort, page, size }: contract.AccessFilters & Paging,
): Promise<Page<contract.Access>> {
  const { sql, member } = scope;
  const { redacted } = found(await findSubject(scope, participantId));
  const ids = await recordsOf(sql, participantId);
  const isInSight = raw`(a.site_id is null or ${maySeeStudySite(member, 'a')})`;
  const { rows } = await raw<contract.Access & { total: number }>`
    select a.id, a.at as time, a.kind, a.record_type, a.operation, a.total, u.first_name || ' ' || u.last_name as user_name, u.email as user_email,
      (select trial_name from studies where id = a.study_id and ${isInSight}) as study_name,
      (select name from sites where id = a.site_id and ${isInSight}) as site_name,
      case when a.kind = 'unlock' then a.new_values ->> 'code' end as unlock_code,
      case when ${redacted} or not ${isInSight} then null when a.kind = 'unlock' then a.new_values ->> 'reason' else a.reason end as reason
    from (
      select a.id, a.at, a.actor_id, a.record_type, a.operation, a.study_id, a.site_id, a.reason, a.new_values, ${KIND} as kind, count(*) over () as total
      from audit_events a
      where (a.participant_id = any (${ids}::uuid[]) or a.seen_participant_ids && ${ids}::uuid[]) and ${kind ? raw`${KIND} = ${kind}` : raw`true`}
      order by a.id ${raw.raw(readSort(sort).direction)} limit ${size} offset ${page * size}
    ) a left join users u on u.id = a.actor_id order by a.id ${raw.raw(readSort(sort).direction)}`.execute(sql);
  return { content: rows, totalElements: rows[0]?.total ?? 0, size };
}

export const accessReportRoutes: Route[] = [
  route(contract.getAccessReport, (scope, { params: { participantId }, query }) => {
    scope.audit({ action: 'view', recordType: 'audit_events', participantId });
    return findAccess(scope, participantId, query);
  }),

  route(contract.exportAccessReport, async (scope, { params: { participantId }, query }) => {
    const { content, totalElements } = await findAccess(scope, participantId, {
      ...query,
      page: 0,
      size: MAX_EXPORT_ROWS,
    });
    if (totalElements > MAX_EXPORT_ROWS) throw new Problem(422, 'ExportTooLarge', { max: MAX_EXPORT_ROWS });
    scope.audit({ action: 'export', recordType: 'audit_events', participantId });
    const rows = content.map((access) => CSV_COLUMNS.map((column) => access[column] ?? ''));
    return { fileName: `access-${participantId}.csv`, content: writeCsv([CSV_COLUMNS, ...rows]) };
  }),
];
