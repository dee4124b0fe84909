import { sql as raw } from 'kysely';
import type { SiteQuery } from '#contract/sites.ts';
import { findRegion } from '#domain/places/regions.ts';
import { readSort, type Page } from '#domain/platform/paging.ts';
import { foldText } from '#domain/platform/text.ts';
import type { Site } from '#domain/sites/site.ts';
import type { Sql } from '#server/platform/database/tables.ts';

/** All that are not deleted, or the one asked for. */
export function readSites(sql: Sql, siteId?: string): Promise<Site[]> {
  return sql
    .selectFrom('sites')
    .selectAll()
    .select([
      'id as siteUuid',
      'id as siteId',
      raw<number>`(select count(*) from study_sites where org_id = sites.org_id and site_id = sites.id)`.as(
        'studyCount',
      ),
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
