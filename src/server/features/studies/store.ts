import { sql as raw } from 'kysely';
import type { Study, StudyListQuery } from '#contract/studies.ts';
import { readSort, type Page } from '#domain/platform/paging.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { isStaffOf } from '../participants/visibility.ts';

export async function listStudies(
  { sql, member }: Scope,
  { page, size, sort }: StudyListQuery,
  which: 'mine' | 'all',
): Promise<Page<Study>> {
  const { field, direction } = readSort(sort);
  const studySites = raw`study_sites ss join sites on sites.id = ss.site_id
    where ss.study_id = studies.id and ${which === 'all' ? raw`true` : isStaffOf(member, 'ss')}`;
  const studies = sql
    .selectFrom('studies')
    .$if(which === 'mine', (query) => query.where(raw<boolean>`exists (select from ${studySites})`));
  const content = await studies
    .select([
      'id as studyUuid',
      'id as studyId',
      'trialId',
      'trialName',
      'trialFullName',
      'status',
      'phase',
      'noOfParticipants',
      'archived',
    ])
    .select(
      raw<Study['siteDetailsList']>`(select coalesce(json_agg(json_build_object(
        'siteUuid', sites.id, 'siteName', sites.name, 'timeZone', sites.time_zone) order by sites.name), '[]') from ${studySites})`.as(
        'siteDetailsList',
      ),
    )
    .orderBy(raw`lower(${raw.ref(field)})`, direction)
    .orderBy('id')
    .limit(size)
    .offset(page * size)
    .execute();
  const { total } = await studies.select(raw<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  return { content, totalElements: total, size };
}
