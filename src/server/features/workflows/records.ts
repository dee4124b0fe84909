import { sql as raw } from 'kysely';
import type { LifecycleRecord, RecordsQuery } from '#contract/workflows.ts';
import { allows, type StudySite } from '#domain/access/permissions.ts';
import { readSort, type Page } from '#domain/platform/paging.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { isLocked } from '../participants/restriction.ts';
import { isInPlaces } from './places.ts';
import type { Source } from './sources.ts';

type Row = StudySite & Omit<LifecycleRecord, 'link'> & { id: string; participantId: string | null };

export async function listRecords(
  { sql, member, audit }: RequestScope,
  source: Source,
  state: string,
  query: RecordsQuery,
): Promise<Page<LifecycleRecord>> {
  const { page, size, sort, studyId, siteId } = query;
  const matching = raw`(${source.records}) records where state = ${state} and ${isInPlaces(member, query, source.spansSites)}`;
  const order = readSort(sort).direction === 'desc' ? raw`entered_at` : raw`entered_at desc`;
  const { rows } = await raw<Row>`
    select r.id, r.study_id, r.site_id, r.participant_id, r.reference, studies.trial_name as study_name, coalesce(sites.name, '') as site_name,
      greatest(0, floor(date_part('epoch', now() - r.entered_at) / 86400))::int as days_in_state,
      case when r.participant_id is null then studies.trial_name else p.first_name || ' ' || p.last_name end as name
    from (select * from ${matching} order by ${order}, id limit ${size} offset ${page * size}) r
      join studies on studies.id = r.study_id left join sites on sites.id = r.site_id
      left join participants p on p.id = r.participant_id and not ${isLocked(member)}
    order by ${order}, r.id`.execute(sql);
  const totals = await raw<{ total: number }>`select count(*) as total from ${matching}`.execute(sql);
  const named = new Set(rows.filter((row) => row.name !== null && allows(member.grants, source.opensWith, row)));
  audit({
    action: 'list',
    recordType: source.recordType,
    studyId,
    siteId,
    seenParticipantIds: [...new Set([...named].flatMap(({ participantId }) => participantId ?? []))],
    details: { state },
  });
  const content = rows.map((row) =>
    named.has(row) ? { ...row, link: source.linkTo(row) } : { ...row, name: null, link: null },
  );
  return { content, totalElements: totals.rows[0]?.total ?? 0, size };
}
