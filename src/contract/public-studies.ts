import * as z from 'zod';
import { publicFaceSchema } from '#domain/organisation/public-face.ts';
import { MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { MAX_SEARCH_LENGTH } from '#domain/studies/limits.ts';
import { publicStudySchema, publicSummarySchema } from '#domain/studies/public-study.ts';
import { pagingFields } from '#domain/platform/paging.ts';
import { defineEndpoint } from './endpoint.ts';

const MAX_PUBLIC_PAGE_SIZE = 50;

export const browseStudies = defineEndpoint({
  name: 'browseStudies',
  summary: "An organisation's public studies, those that recruit first",
  method: 'GET',
  path: '/public/org/:customUrl/studies',
  permission: 'public',
  query: z.object({
    page: pagingFields.page,
    size: z.coerce.number<number>().int().min(1).max(MAX_PUBLIC_PAGE_SIZE).default(12),
    search: z.string().max(MAX_SEARCH_LENGTH).default(''),
  }),
  output: z.object({
    organisation: publicFaceSchema,
    content: z.array(publicSummarySchema.extend({ siteNames: z.array(z.string()) })),
    totalElements: z.number(),
    size: z.number(),
  }),
});

export const getPublicStudy = defineEndpoint({
  name: 'getPublicStudy',
  summary: "A public study's page",
  method: 'GET',
  path: '/public/study/:studyId',
  permission: 'public',
  output: z.object({ organisation: publicFaceSchema, study: publicStudySchema }),
});

export const previewStudy = defineEndpoint({
  name: 'previewStudy',
  summary: "What a study's public page shows, or would show, and its address",
  method: 'GET',
  path: '/org/:orgId/study/:studyId/preview',
  permission: MAY_VIEW_STUDIES,
  output: z.object({ study: publicStudySchema, address: z.string() }),
});
