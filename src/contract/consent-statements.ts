import * as z from 'zod';
import { anyMember } from '#domain/access/permissions.ts';
import { STATEMENT_TYPES, statementFieldsSchema, statementSchema } from '#domain/organisation/consent-statement.ts';
import { CONTENT_LANGUAGES } from '#domain/organisation/content-languages.ts';
import { mayEditOrganisation, mayOwnOrganisation, mayViewOrganisation } from '#domain/organisation/rights.ts';
import { version } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const series = z.object({ type: z.enum(STATEMENT_TYPES), language: z.enum(CONTENT_LANGUAGES).default('en_CA') });
export type StatementSeries = z.infer<typeof series>;

export const listConsentStatements = defineEndpoint({
  name: 'listConsentStatements',
  summary: 'Every version of one type in one language: drafts, the one in force, then those that it replaced',
  method: 'GET',
  path: '/org/:orgId/consent-statements',
  permission: mayViewOrganisation,
  query: series,
  output: z.array(statementSchema),
});

export const getCurrentConsentStatement = defineEndpoint({
  name: 'getCurrentConsentStatement',
  summary: 'The version in force, or null',
  method: 'GET',
  path: '/org/:orgId/consent-statements/current',
  permission: anyMember,
  query: series,
  output: statementSchema.nullable(),
});

export const addConsentStatement = defineEndpoint({
  name: 'addConsentStatement',
  summary: 'Add a version, as a draft',
  method: 'POST',
  path: '/org/:orgId/consent-statement',
  permission: mayEditOrganisation,
  body: statementFieldsSchema.extend(series.shape),
  output: statementSchema,
  status: 201,
});

export const updateConsentStatement = defineEndpoint({
  name: 'updateConsentStatement',
  summary: 'Change a draft',
  method: 'PATCH',
  path: '/org/:orgId/consent-statement/:statementId',
  permission: mayEditOrganisation,
  body: statementFieldsSchema.partial().extend({ version }),
  output: statementSchema,
});

export const putConsentStatementInForce = defineEndpoint({
  name: 'putConsentStatementInForce',
  summary: 'Fix a draft for good, in place of the version in force. Refused if it changed since `version`',
  method: 'POST',
  path: '/org/:orgId/consent-statement/:statementId/putInForce',
  permission: mayEditOrganisation,
  body: z.strictObject({ version }),
  output: statementSchema,
});

export const deleteConsentStatement = defineEndpoint({
  name: 'deleteConsentStatement',
  summary: 'Hide a draft',
  method: 'DELETE',
  path: '/org/:orgId/consent-statement/:statementId',
  permission: mayOwnOrganisation,
  output: z.object({ id: z.string() }),
});
