import { sql as raw, type RawBuilder } from 'kysely';
import * as contract from '#contract/deviations.ts';
import { MAX_EXPORT_ROWS } from '#domain/participants/limits.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { MAY_SEE_CONDUCT } from '#domain/visits/rights.ts';
import { daysOutside } from '#domain/visits/windows.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { isLocked } from '../participants/restriction.ts';
import { todayFor } from '../participants/store.ts';
import { userName } from '../submissions/assignments.ts';
import { isWhereAllowed } from '../visits/encounter-store.ts';

const FACTS = ['siteName', 'subjectId', 'visitName', 'kind', 'earliestDate', 'latestDate', 'visitDate'] as const;
const RECORD = ['recordedBy', 'recordedAt', 'withdrawnAt'] as const;

const onSiteClocks = (column: string): RawBuilder<string> =>
  raw`to_char(${raw.ref(column)} at time zone site.time_zone, 'YYYY-MM-DD HH24:MI')`;

async function readLog(
  { sql, member, audit }: RequestScope,
  { studyId, siteId }: { studyId: string; siteId?: string },
  action: 'list' | 'export',
): Promise<contract.Deviation[]> {
  const { rows } = await raw<contract.Deviation & { participantId: string }>`
    select d.id as deviation_id, d.participant_id, site.name as site_name, e.subject_id, v.name as visit_name, d.kind,
      d.earliest_date, d.latest_date, d.visit_date, case when not ${isLocked(member)} then d.reason end as reason,
      ${userName('d.created_by')} as recorded_by, ${onSiteClocks('d.created_at')} as recorded_at, ${onSiteClocks('d.withdrawn_at')} as withdrawn_at
    from protocol_deviations d join encounters n on n.id = d.encounter_id join visits v on v.id = n.visit_id
    join enrolments e on e.id = d.card_id join participants p on p.id = d.participant_id join sites site on site.id = d.site_id
    where d.study_id = ${studyId} and ${siteId ? raw`d.site_id = ${siteId}` : raw`true`} and ${isWhereAllowed(member, MAY_SEE_CONDUCT, 'd')}
    order by d.created_at, d.id limit ${MAX_EXPORT_ROWS + 1}`.execute(sql);
  if (rows.length > MAX_EXPORT_ROWS) throw new Problem(422, 'TooManyRows', { max: MAX_EXPORT_ROWS });
  const seenParticipantIds = [...new Set(rows.map(({ participantId }) => participantId))];
  audit({ action, recordType: 'deviation_log', studyId, siteId, seenParticipantIds });
  return rows.map((row) => ({ ...row, daysOutsideWindow: daysOutside(row, row.visitDate) }));
}

export const deviationRoutes: Route[] = [
  route(contract.listDeviations, (scope, { params, query }) => readLog(scope, { ...params, ...query }, 'list')),

  route(contract.exportDeviations, async (scope, { params, query }) => {
    const rows = (await readLog(scope, { ...params, ...query }, 'export')).map((entry) => [
      ...FACTS.map((column) => entry[column] ?? ''),
      ...[-entry.daysOutsideWindow, entry.daysOutsideWindow].map((days) => (days > 0 ? String(days) : '')),
      entry.reason ?? '(restricted)',
      ...RECORD.map((column) => entry[column] ?? ''),
    ]);
    return {
      fileName: `protocol-deviations-${todayFor(scope.member)}.csv`,
      content: writeCsv([[...FACTS, 'daysEarly', 'daysLate', 'reason', ...RECORD], ...rows]),
    };
  }),
];
