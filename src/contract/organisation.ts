import * as z from 'zod';
import { colourInput } from '#domain/organisation/colours.ts';
import { mayEditOrganisation, mayViewOrganisation } from '#domain/organisation/rights.ts';
import { settingsSchema } from '#domain/organisation/settings.ts';
import { failsWith } from '#domain/platform/faults.ts';
import { version } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';
import { getOrganisation } from './session.ts';

const MAX_FLAGS = 100;

const { webPageTitle, logoFile, faviconFile, ...topLevelSettings } = settingsSchema.shape;

const themeChanges = z.strictObject({
  navigation: z
    .strictObject({ backgroundColor: colourInput, selectedState: colourInput, labelColor: colourInput })
    .partial(),
  mainButton: z.strictObject({ backgroundColor: colourInput, labelColor: colourInput }).partial(),
  outlinedButton: z.strictObject({ outlineColor: colourInput, labelColor: colourInput }).partial(),
});

const organisationChanges = z
  .strictObject({
    ...topLevelSettings,
    details: z.strictObject({ webPageTitle, logoFile, faviconFile }).partial(),
    theme: themeChanges.partial(),
  })
  .partial()
  .extend({ version });
export type OrganisationChanges = z.output<typeof organisationChanges>;

export const updateOrganisation = defineEndpoint({
  name: 'updateOrganisation',
  summary: "Change some of the organisation's details or colours. Answers 409 if one of them changed since `version`",
  method: 'PATCH',
  path: '/org/:orgId',
  permission: mayEditOrganisation,
  body: organisationChanges,
  output: getOrganisation.output,
});

export const releaseFeatures = defineEndpoint({
  name: 'releaseFeatures',
  summary: 'Replace the list of released flags. With `version`, answers 409 if the list changed since',
  method: 'PATCH',
  path: '/admin/org/:orgId/feature-flags',
  permission: mayEditOrganisation,
  body: z.strictObject({
    releaseToggles: z
      .array(z.string().refine((name) => /^[\w.-]{1,64}$/.test(name), failsWith('FlagNameInvalid')))
      .max(MAX_FLAGS),
    version: version.optional(),
  }),
  output: getOrganisation.output,
});

const usageSchema = z.object({
  countedAt: z.string(),
  activeUsers: z.number(),
  /** Not archived. */
  studies: z.number(),
  archivedStudies: z.number(),
  sites: z.number(),
  participants: z.number(),
  files: z.number(),
  storageBytes: z.number(),
});
export type Usage = z.infer<typeof usageSchema>;

export const getUsage = defineEndpoint({
  name: 'getUsage',
  summary: 'How much the organisation uses now',
  method: 'GET',
  path: '/org/:orgId/usage',
  permission: mayViewOrganisation,
  output: usageSchema,
});

export const exportUsage = defineEndpoint({
  name: 'exportUsage',
  summary: 'The same counts as CSV',
  method: 'GET',
  path: '/org/:orgId/usage/export',
  permission: mayViewOrganisation,
  output: { download: 'text/csv' },
});
