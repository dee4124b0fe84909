import * as z from 'zod';
import { casebookSchema } from '#domain/exports/casebook.ts';
import { mayExportData } from '#domain/exports/rights.ts';
import { flag } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const identifiers = flag
  .default(false)
  .describe('Adds names, birth dates and the questions marked as identifying. It needs Own on Participants');

const exportQuery = z.object({
  format: z.enum(['csv', 'odm']).default('csv'),
  identifiers,
  history: flag.default(false).describe('For ODM: every change, in place of the present values'),
});
export type ExportQuery = z.infer<typeof exportQuery>;

export const exportStudyData = defineEndpoint({
  name: 'exportStudyData',
  summary: "The answers at the caller's sites: a zip of CSV files with a codebook, or CDISC ODM 1.3.2 XML",
  method: 'GET',
  path: '/org/:orgId/study/:studyId/export',
  permission: mayExportData,
  query: exportQuery,
  output: { download: 'application/zip' },
});

export const getCasebook = defineEndpoint({
  name: 'getCasebook',
  summary: "One participant's forms in words, with each answer's history and the signatures",
  method: 'GET',
  path: '/org/:orgId/study/:studyId/participant/:participantId/casebook',
  permission: mayExportData,
  query: z.object({ identifiers, language: z.enum(['en', 'fr']).default('en') }),
  output: casebookSchema,
});
