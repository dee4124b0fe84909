import * as z from 'zod';
import { abilitiesSchema } from '#domain/access/abilities.ts';
import { anyMember, grantsSchema } from '#domain/access/permissions.ts';
import { AGREEMENT_LINKS, detailsSchema, themeSchema } from '#domain/organisation/branding.ts';
import { id } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

export const getHealth = defineEndpoint({
  name: 'getHealth',
  summary: 'Whether the server and its database answer',
  method: 'GET',
  path: '/health',
  permission: 'public',
  output: z.object({ status: z.literal('ok'), version: z.string() }),
});

export const getReadiness = defineEndpoint({
  name: 'getReadiness',
  summary: 'Whether a load balancer should send requests here: 503 while the node stops, or has no database',
  method: 'GET',
  path: '/ready',
  permission: 'public',
  output: z.object({ status: z.literal('ready') }),
});

const authenticationSchema = z.object({
  protocolMode: z.enum(['OIDC', 'AAD']),
  clientId: z.string(),
  authority: z.string(),
  knownAuthorities: z.array(z.string()),
  authorityMetadata: z.string().optional(),
  redirectUri: z.string(),
  postLogoutRedirectUri: z.string(),
  scopes: z.array(z.string()),
});
export type Authentication = z.infer<typeof authenticationSchema>;

export const getDeployment = defineEndpoint({
  name: 'getDeployment',
  summary: "This host's authentication and domain settings",
  method: 'GET',
  path: '/public/deployment',
  permission: 'public',
  output: z.object({
    authentication: authenticationSchema,
    domain: z.object({
      publicUrl: z.string(),
      idleMinutes: z.number(),
      idleWarningMinutes: z.number(),
      supportUrl: z.string().nullable(),
      postLogoutUrl: z.string().nullable(),
      analytics: z.object({ url: z.string(), site: z.string() }).nullable(),
      isDemo: z.boolean(),
      serverVersion: z.string(),
    }),
  }),
});

export const getMe = defineEndpoint({
  name: 'getMe',
  summary: 'The signed-in person, in the organisation chosen by orgId or else in their first',
  method: 'GET',
  path: '/me',
  permission: anyMember,
  query: z.object({ orgId: id.optional() }),
  output: z.object({
    userId: z.string(),
    email: z.string(),
    fullName: z.string(),
    orgId: z.string(),
    roleName: z.string(),
    /** Of the person's home site: it decides what "today" is outside a study site. */
    timeZone: z.string(),
    grants: grantsSchema,
    organisations: z.array(z.object({ orgId: z.string(), name: z.string() })),
  }),
});

export const getOrganisation = defineEndpoint({
  name: 'getOrganisation',
  summary: "The organisation's name, branding and released features",
  method: 'GET',
  path: '/org/:orgId',
  permission: anyMember,
  output: z.object({
    orgId: z.string(),
    name: z.string(),
    theme: themeSchema,
    details: detailsSchema,
    releaseToggles: z.array(z.string()),
    customUrl: z.string(),
    termsOfUseUrl: z.string().nullable(),
    privacyPolicyUrl: z.string().nullable(),
    agreementLink: z.enum(AGREEMENT_LINKS),
    /** Where the choice in `agreementLink` leads. */
    agreementToContactUrl: z.string().nullable(),
    publishedTooltipLanguages: z.array(z.string()),
    isDemo: z.boolean(),
    version: z.number(),
  }),
});

export const getAbilities = defineEndpoint({
  name: 'getAbilities',
  summary: "What any of a user's roles allows. Another user's needs View on ADMIN_USERS",
  method: 'GET',
  path: '/org/:orgId/user/:userId/abilities',
  permission: anyMember,
  output: abilitiesSchema,
});
