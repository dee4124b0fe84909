import * as contract from '#contract/sites.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { MAX_SITES, type Site } from '#domain/sites/site.ts';
import { found } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { editSite, hideSite, insertSite } from './edit.ts';
import { findSites, readSites } from './store.ts';

const EXPORTED = [
  'siteUuid',
  'name',
  'code',
  'timeZone',
  'isVirtual',
  'streetAddress',
  'city',
  'province',
  'country',
  'postalCode',
  'contactPerson',
  'contactNumber',
  'contactEmail',
  'mainContact',
  'studyCount',
] as const;

const rowOf = (site: Site): string[] =>
  [...EXPORTED.map((field) => site[field]), site.location?.lat, site.location?.lng].map((value) => String(value ?? ''));

export const siteRoutes: Route[] = [
  route(contract.listSites, ({ sql }, { query }) => findSites(sql, query)),

  route(contract.exportSites, async ({ sql, member, audit }, { query }) => {
    const { content } = await findSites(sql, { ...query, page: 0, size: MAX_SITES });
    audit({ action: 'export', recordType: 'sites' });
    return {
      fileName: `sites-${dateIn(member.timeZone, new Date())}.csv`,
      content: writeCsv([[...EXPORTED, 'lat', 'lng'], ...content.map(rowOf)]),
    };
  }),

  route(contract.getSite, async ({ sql }, { params }) => found((await readSites(sql, params.siteId))[0])),
  route(contract.addSite, (scope, { body }) => insertSite(scope, body)),

  route(contract.updateSite, ({ sql }, { body }) => {
    const {
      siteUuid,
      version,
      siteId: _siteId,
      studies: _studies,
      studyCount: _studyCount,
      isCodeFixed: _isCodeFixed,
      ...changes
    } = body;
    return editSite(sql, siteUuid, version, changes);
  }),

  route(contract.deleteSite, async ({ sql }, { params: { siteId } }) => {
    await hideSite(sql, siteId);
    return { siteUuid: siteId };
  }),
];
