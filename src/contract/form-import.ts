import * as z from 'zod';
import { MAX_IMPORT_MEGABYTES } from '#domain/form-import/limits.ts';
import { storedDefinition } from '#domain/forms/definition.ts';
import { mayEditForms } from '#domain/forms/rights.ts';
import { flag, id } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const fault = z.object({
  code: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});

const reportSchema = z.object({
  /** `formId` is null in a dry run. */
  forms: z.array(z.object({ name: z.string(), json: storedDefinition, formId: z.string().nullable() })),
  /** `field` is empty for what concerns the whole file. */
  warnings: z.array(
    fault.extend({ form: z.string(), field: z.string(), message: z.string(), cause: fault.optional() }),
  ),
});
export type FormImportReport = z.infer<typeof reportSchema>;

export const importForms = defineEndpoint({
  name: 'importForms',
  summary:
    'Add the forms of a SurveyJS JSON file or a REDCap data dictionary as drafts, and list what was not translated',
  method: 'POST',
  path: '/org/:orgId/forms/import',
  permission: mayEditForms,
  upload: { maxBytes: MAX_IMPORT_MEGABYTES * 1024 * 1024 },
  // Strict, or a misspelt `dryRun` would import for real.
  query: z.strictObject({
    dryRun: flag.default(false),
    studyId: id.optional().describe('Without it, the forms go to the library'),
  }),
  output: reportSchema,
});
