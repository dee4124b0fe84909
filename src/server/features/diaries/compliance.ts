import { sql as raw, type RawBuilder } from 'kysely';
import * as contract from '#contract/diaries.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { MAX_EXPORTED_ENTRIES, RECENT_ENTRIES } from '#domain/diaries/diary.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { isLocked } from '../participants/restriction.ts';
import { todayFor } from '../participants/store.ts';

const recordType = 'diary_entries';
const CSV_COLUMNS = [
  'site',
  'subjectId',
  'diary',
  'frequency',
  'period',
  'opensOn',
  'closesOn',
  'status',
  'submittedAt',
] as const;
type CsvRow = Record<(typeof CSV_COLUMNS)[number] | 'participantId', string | null>;
type Totals = Pick<contract.ComplianceRow, 'submitted' | 'late' | 'missed'>;

const COUNTS = raw`count(*) filter (where y.status = 'submitted') as submitted, count(*) filter (where y.status = 'late') as late,
  count(*) filter (where y.status = 'missed') as missed`;

const entriesAt = ({ studyId, siteId }: StudySite): RawBuilder<unknown> =>
  raw`diary_entries y join enrolments e on e.id = y.card_id and y.study_id = ${studyId} and y.site_id = ${siteId} and not e.is_superseded
    join participants p on p.id = e.participant_id and p.deleted_at is null`;

export const complianceRoutes: Route[] = [
  route(contract.getDiaryCompliance, async ({ sql, member, audit }, { params, query: { page, size } }) => {
    const counted = raw`(select y.card_id, y.diary_id, ${COUNTS} from ${entriesAt(params)} group by 1, 2) counted`;
    const { rows: content } = await raw<contract.ComplianceRow>`
      select counted.*, e.participant_id, e.subject_id, e.state = 'enrolled' as is_enrolled, f.name as form_name, d.frequency,
        case when not ${isLocked(member)} then p.first_name || ' ' || p.last_name end as participant_name,
        (select json_agg(json_build_object('opensOn', opens_on, 'closesOn', closes_on, 'status', status, 'submissionId',
            (select id from submissions where id = submission_id and unassigned_at is null)) order by number)
          from (select * from diary_entries where card_id = e.id and diary_id = d.id order by number desc limit ${RECENT_ENTRIES}) latest) as recent
      from ${counted} join enrolments e on e.id = counted.card_id join participants p on p.id = e.participant_id
        join diaries d on d.id = counted.diary_id join forms f on f.id = d.form_id
      order by submitted::numeric / nullif(submitted + late + missed, 0), e.subject_id, e.id, d.created_at
      limit ${size} offset ${page * size}`.execute(sql);
    const { rows } = await raw<Totals & { totalElements: number }>`
      select ${COUNTS}, count(distinct (y.card_id, y.diary_id)) as total_elements from ${entriesAt(params)}`.execute(
      sql,
    );
    const { totalElements, ...totals } = found(rows[0]);
    audit({ action: 'list', recordType, ...params, seenParticipantIds: content.map((row) => row.participantId) });
    return { content, totalElements, size, totals };
  }),

  route(contract.exportDiaryCompliance, async ({ sql, member, audit }, { params }) => {
    const { rows } = await raw<CsvRow>`
      select e.participant_id, site.code as site, e.subject_id, f.name as diary, d.frequency, y.number::text as period, y.opens_on, y.closes_on,
        upper(y.status) as status, to_char(s.submitted_at at time zone site.time_zone, 'YYYY-MM-DD HH24:MI') as submitted_at
      from ${entriesAt(params)} join sites site on site.id = y.site_id join diaries d on d.id = y.diary_id join forms f on f.id = d.form_id
        left join submissions s on s.id = y.submission_id
      order by e.subject_id, e.id, d.created_at, y.number limit ${MAX_EXPORTED_ENTRIES + 1}`.execute(sql);
    if (rows.length > MAX_EXPORTED_ENTRIES)
      throw new Problem(422, 'TooManyDiaryEntries', { max: MAX_EXPORTED_ENTRIES });
    const seenParticipantIds = [...new Set(rows.flatMap(({ participantId }) => participantId ?? []))];
    audit({ action: 'export', recordType, ...params, seenParticipantIds });
    return {
      fileName: `diary-compliance-${todayFor(member)}.csv`,
      content: writeCsv([CSV_COLUMNS, ...rows.map((row) => CSV_COLUMNS.map((column) => row[column] ?? ''))]),
    };
  }),
];
