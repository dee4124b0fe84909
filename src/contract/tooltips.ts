import * as z from 'zod';
import { anyMember } from '#domain/access/permissions.ts';
import { CONTENT_LANGUAGES } from '#domain/organisation/content-languages.ts';
import { mayEditOrganisation, mayOwnOrganisation } from '#domain/organisation/rights.ts';
import { tooltipFieldsSchema, tooltipSchema } from '#domain/organisation/tooltip.ts';
import { version } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const language = z.enum(CONTENT_LANGUAGES).default('en_CA');
const ofLanguage = z.object({ language });
const publication = z.object({ language: z.enum(CONTENT_LANGUAGES), published: z.boolean() });

export const listTooltips = defineEndpoint({
  name: 'listTooltips',
  summary: "A language's tooltips. Until they are published, only those who manage the organisation get any",
  method: 'GET',
  path: '/org/:orgId/tooltips',
  permission: anyMember,
  query: ofLanguage,
  output: z.array(tooltipSchema),
});

export const getTooltip = defineEndpoint({
  name: 'getTooltip',
  summary: 'One tooltip',
  method: 'GET',
  path: '/org/:orgId/tooltips/:tooltipId',
  permission: anyMember,
  output: tooltipSchema,
});

export const addTooltip = defineEndpoint({
  name: 'addTooltip',
  summary: 'Add a tooltip. It shows at once if its language is published',
  method: 'POST',
  path: '/org/:orgId/tooltip',
  permission: mayEditOrganisation,
  body: tooltipFieldsSchema.extend({ language }),
  output: tooltipSchema,
  status: 201,
});

export const updateTooltip = defineEndpoint({
  name: 'updateTooltip',
  summary: 'Change some fields. Answers 409 if one of them changed since `version`',
  method: 'PATCH',
  path: '/org/:orgId/tooltip/:tooltipId',
  permission: mayEditOrganisation,
  body: tooltipFieldsSchema.partial().extend({ version }),
  output: tooltipSchema,
});

export const deleteTooltip = defineEndpoint({
  name: 'deleteTooltip',
  summary: 'Hide a tooltip and keep its history',
  method: 'DELETE',
  path: '/org/:orgId/tooltip/:tooltipId',
  permission: mayOwnOrganisation,
  output: z.object({ id: z.string() }),
});

export const publishTooltips = defineEndpoint({
  name: 'publishTooltips',
  summary: "Show all of a language's tooltips to staff",
  method: 'POST',
  path: '/org/:orgId/tooltips/publish',
  permission: mayEditOrganisation,
  query: ofLanguage,
  output: publication,
});

export const unpublishTooltips = defineEndpoint({
  name: 'unpublishTooltips',
  summary: "Stop showing a language's tooltips",
  method: 'POST',
  path: '/org/:orgId/tooltips/unpublish',
  permission: mayEditOrganisation,
  query: ofLanguage,
  output: publication,
});
