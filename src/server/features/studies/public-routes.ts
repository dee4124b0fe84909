import { sql as raw } from 'kysely';
import type { OutputOf } from '#contract/endpoint.ts';
import { browseStudies, getPublicStudy, previewStudy } from '#contract/public-studies.ts';
import type { PublicFace } from '#domain/organisation/public-face.ts';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { publicStudyPath } from '#domain/studies/addresses.ts';
import type { PublicStudy } from '#domain/studies/public-study.ts';
import { actAsOrganisation } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { findByCustomUrl } from '../organisation/public-face.ts';
import { CONDITION_NAMES, matchesWords } from './search.ts';
import { readStudy } from './store.ts';

const IS_PUBLIC = raw<boolean>`status <> 'DRAFT' and is_listed and is_active and not archived and studies.deleted_at is null`;
const OF_STUDY = raw`from study_sites ss join sites on sites.id = ss.site_id where ss.study_id = studies.id`;

/** Internal tags are not searched: a match would give them away. */
const SEARCHED = raw`trial_name, trial_full_name, trial_id, introduction, array_to_string(search_tags || intervention, ' '),
  ${CONDITION_NAMES}, (select string_agg(concat_ws(' ', sites.name, case when not is_virtual then sites.city end), ' ') ${OF_STUDY})`;

/** A virtual site's address may be someone's home, and no visitor goes there. */
const NO_ADDRESS = { streetAddress: null, city: null, province: null, postalCode: null };

async function readPublicStudy(sql: Sql, studyId: string): Promise<PublicStudy> {
  const locations = await sql
    .selectFrom('studySites as ss')
    .innerJoin('sites', 'sites.id', 'ss.siteId')
    .select(['sites.name', 'isVirtual', 'streetAddress', 'city', 'province', 'postalCode'])
    .select(['ss.state', 'ss.contactName', 'ss.contactPhone', 'ss.contactEmail'])
    .where('ss.studyId', '=', studyId)
    .orderBy('sites.name')
    .execute();
  return {
    ...(await readStudy(sql, studyId)),
    locations: locations.map((location) => (location.isVirtual ? { ...location, ...NO_ADDRESS } : location)),
  };
}

async function enter(sql: Sql, customUrl: string, operation: string): Promise<{ orgId: string; face: PublicFace }> {
  const { orgId, face } = found(await findByCustomUrl(sql, customUrl));
  await actAsOrganisation(sql, orgId, operation);
  return { orgId, face };
}

/** Refuses unless the study is public, and narrows the transaction to its organisation. */
export async function enterPublicStudy(sql: Sql, studyId: string, operation: string): ReturnType<typeof enter> {
  const { rows } = await raw<{ customUrl: string }>`select custom_url from organisations
    where id = (select org_id from studies where id = ${studyId} and ${IS_PUBLIC})`.execute(sql);
  return enter(sql, found(rows[0]).customUrl, operation);
}

export const publicStudyRoutes: Route[] = [
  route(browseStudies, ({ database }, { params, query: { page, size, search } }) =>
    database.transaction(async ({ sql }) => {
      const { face: organisation } = await enter(sql, params.customUrl, browseStudies.name);
      const matching = raw`from studies where ${IS_PUBLIC} and ${matchesWords(search, SEARCHED)}`;
      const { rows: content } = await raw<OutputOf<typeof browseStudies>['content'][number]>`
        select *, id as study_id, array(select sites.name ${OF_STUDY} order by 1) as site_names ${matching}
        order by status <> 'RECRUITING', status <> 'NOT_YET_RECRUITING', lower(trial_name), id
        limit ${size} offset ${page * size}`.execute(sql);
      const totals = await raw<{ total: number }>`select count(*) as total ${matching}`.execute(sql);
      return { organisation, content, totalElements: totals.rows[0]?.total ?? 0, size };
    }),
  ),

  route(getPublicStudy, ({ database }, { params: { studyId } }) =>
    database.transaction(async ({ sql }) => {
      const { face: organisation } = await enterPublicStudy(sql, studyId, getPublicStudy.name);
      return { organisation, study: await readPublicStudy(sql, studyId) };
    }),
  ),

  route(previewStudy, async ({ sql, server }, { params: { studyId } }) => ({
    study: await readPublicStudy(sql, studyId),
    address: `${server.publicUrl}${BASE_PATH}${publicStudyPath(studyId)}`,
  })),
];
