import { sql as raw } from 'kysely';
import type { SiteQuery } from '#contract/sites.ts';
import { findRegion } from '#domain/places/regions.ts';
import { readSort, type Page } from '#domain/platform/paging.ts';
import { foldText } from '#domain/platform/text.ts';
import type { Site } from '#domain/sites/site.ts';
import type { Sql } from '#server/platform/database/tables.ts';

const STUDIES_AT_SITE = raw`study_sites ss join studies s on s.id = ss.study_id
  where ss.org_id = sites.org_id and ss.site_id = sites.id and s.deleted_at is null`;

/** All that are not deleted, or the one asked for. */
export function readSites(sql: Sql, siteId?: string): Promise<Site[]> {
  return sql
    .selectFrom('sites')
    .selectAll()
    .select([
      'id as siteUuid',
      'id as siteId',
      raw<
        Site['studies']
      >`(select coalesce(json_agg(json_build_object('studyId', s.id, 'trialId', s.trial_id, 'trialName', s.trial_name)
        order by s.trial_name), '[]') from ${STUDIES_AT_SITE})`.as('studies'),
      raw<number>`(select count(*) from ${STUDIES_AT_SITE})`.as('studyCount'),
      raw<boolean>`exists (select from study_sites ss join enrolments e on (e.study_id, e.site_id) = (ss.study_id, ss.site_id)
        where ss.site_id = sites.id and e.screening_number is not null)`.as('isCodeFixed'),
    ])
    .where('deletedAt', 'is', null)
    .$if(siteId !== undefined, (query) => query.where('id', '=', siteId ?? ''))
    .execute();
}

function searchTextOf({ name, code, city, province, postalCode, contactPerson, mainContact }: Site): string {
  const region = findRegion(province ?? '');
  return foldText(
    [name, code, city, province, region?.en, region?.fr, postalCode, contactPerson, mainContact].join(' '),
  );
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** Searched and sorted here, where accents can be ignored: an organisation has at most `MAX_SITES`. */
export async function findSites(sql: Sql, { search = '', sort, page, size }: SiteQuery): Promise<Page<Site>> {
  const words = foldText(search).split(/\s+/);
  const { field, direction } = readSort(sort);
  const order = (one: Site, other: Site): number =>
    collator.compare(String(one[field] ?? ''), String(other[field] ?? '')) * (direction === 'asc' ? 1 : -1) ||
    collator.compare(one.name, other.name);
  const sites = (await readSites(sql)).filter((site) => words.every((word) => searchTextOf(site).includes(word)));
  return { content: sites.sort(order).slice(page * size, (page + 1) * size), totalElements: sites.length, size };
}
