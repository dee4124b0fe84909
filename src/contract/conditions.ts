import * as z from 'zod';
import { inAdmin } from '#domain/access/permissions.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import { MAX_SEARCH_LENGTH } from '#domain/participants/limits.ts';
import { defineEndpoint } from './endpoint.ts';

export const MAX_CODES_MEGABYTES = 40;

export const searchConditions = defineEndpoint({
  name: 'searchConditions',
  summary: 'Medical conditions by lay name, synonym or ICD-10-CM code',
  method: 'GET',
  path: '/public/conditions/search',
  permission: 'public',
  query: z.object({ term: z.string().max(MAX_SEARCH_LENGTH), language: z.enum(['en', 'fr']).default('en') }),
  output: z.array(
    z.object({ id: z.string(), friendlyName: z.string(), icdTenCodes: z.array(z.object({ code: z.string() })) }),
  ),
});

const codeListSchema = z.object({
  starterCount: z.number(),
  loaded: z.object({ total: z.number(), fileName: z.string(), loadedAt: z.string() }).nullable(),
});
export type CodeList = z.infer<typeof codeListSchema>;

export const getCodeList = defineEndpoint({
  name: 'getCodeList',
  summary: 'What condition search has to search',
  method: 'GET',
  path: '/org/:orgId/condition-codes',
  permission: inAdmin('ADMIN_ORGANIZATION:VIEW'),
  output: codeListSchema,
});

export const loadCodeList = defineEndpoint({
  name: 'loadCodeList',
  summary:
    "Load an official ICD-10-CM zip or text file. The list is shared, so only the server's first organisation may",
  method: 'POST',
  path: '/org/:orgId/condition-codes',
  permission: inAdmin('ADMIN_ORGANIZATION:CONTRIBUTE', 'ADMIN_ORGANIZATION:OWN'),
  upload: { maxBytes: MAX_CODES_MEGABYTES * MEGABYTE },
  output: z.object({ count: z.number() }),
});
