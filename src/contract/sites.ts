import * as z from 'zod';
import { inAdmin } from '#domain/access/permissions.ts';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { id, version } from '#domain/platform/values.ts';
import { mayDeleteSites, mayEditSites, mayViewSites } from '#domain/sites/rights.ts';
import { MAX_SITE_NAME_LENGTH, siteFieldsSchema, siteSchema } from '#domain/sites/site.ts';
import { defineEndpoint } from './endpoint.ts';

export const SITE_SORTS = ['name', 'code', 'city', 'timeZone', 'studyCount'] as const;

const siteFilters = z.object({
  search: z.string().max(MAX_SITE_NAME_LENGTH).optional(),
  sort: sortField(SITE_SORTS).default('name'),
});
const siteQuery = siteFilters.extend(pagingFields);
export type SiteQuery = z.infer<typeof siteQuery>;

/** A site that was read can be sent back as it is. */
const ignored = z.unknown().optional();
const siteChanges = siteFieldsSchema
  .partial()
  .extend({ siteId: ignored, studies: ignored, studyCount: ignored, isCodeFixed: ignored });

export const listSites = defineEndpoint({
  name: 'listSites',
  summary: "The organisation's sites, for those who manage sites, studies or users",
  method: 'GET',
  path: '/org/:orgId/sites',
  permission: inAdmin('ADMIN_SITES:VIEW', 'ADMIN_STUDY:VIEW', 'ADMIN_USERS:VIEW'),
  query: siteQuery,
  output: pageOf(siteSchema),
});

export const exportSites = defineEndpoint({
  name: 'exportSites',
  summary: 'The filtered list as CSV',
  method: 'GET',
  path: '/org/:orgId/sites/export',
  permission: mayViewSites,
  query: siteFilters,
  output: { download: 'text/csv' },
});

export const getSite = defineEndpoint({
  name: 'getSite',
  summary: 'One site',
  method: 'GET',
  path: '/org/:orgId/site/:siteId',
  permission: listSites.permission,
  output: siteSchema,
});

export const addSite = defineEndpoint({
  name: 'addSite',
  summary: "Add a site. The code defaults to one made from the name, and the time zone to the caller's",
  method: 'POST',
  path: '/org/:orgId/site/addSite',
  permission: mayEditSites,
  body: siteFieldsSchema.partial().required({ name: true }),
  output: siteSchema,
  status: 201,
});

export const updateSite = defineEndpoint({
  name: 'updateSite',
  summary: 'Change the fields that are sent. Answers 409 if one of them changed since `version`',
  method: 'PUT',
  path: '/org/:orgId/site',
  permission: mayEditSites,
  body: siteChanges.extend({ siteUuid: id, version }),
  output: siteSchema,
});

export const deleteSite = defineEndpoint({
  name: 'deleteSite',
  summary: 'Hide a site and keep its history. Refused while a study, a user or a participant has it',
  method: 'DELETE',
  path: '/org/:orgId/site/:siteId',
  permission: mayDeleteSites,
  output: z.object({ siteUuid: z.string() }),
});
