import * as z from 'zod';
import { abilitiesSchema, LEVELS, PAGE_KEYS } from '#domain/access/abilities.ts';
import { inAdmin } from '#domain/access/permissions.ts';
import { roleFieldsSchema } from '#domain/access/role.ts';
import { version } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const roleNameSchema = z.object({
  roleId: z.string(),
  roleName: z.string(),
  isDefault: z.boolean(),
  /** Whether the caller holds all that the role does, and so may give it to someone. */
  mayGrant: z.boolean(),
});
export type RoleName = z.infer<typeof roleNameSchema>;

export const listRoleNames = defineEndpoint({
  name: 'listRoleNames',
  summary: 'The name of every role, for choosing one',
  method: 'GET',
  path: '/org/:orgId/admin/roleNames',
  permission: inAdmin('ADMIN_ROLES:VIEW', 'ADMIN_USERS:VIEW', 'ADMIN_STUDY:VIEW'),
  output: z.array(roleNameSchema),
});

const mayView = inAdmin('ADMIN_ROLES:VIEW');
const mayEdit = inAdmin('ADMIN_ROLES:CONTRIBUTE', 'ADMIN_ROLES:OWN');
const powersSchema = z.object({ abilities: abilitiesSchema, seesAllParticipants: z.boolean() });

const roleSchema = roleNameSchema.extend({
  ...powersSchema.shape,
  /** Those who have it as their organisation role, and are not deactivated. */
  userCount: z.number(),
  version: z.number(),
});
export type Role = z.infer<typeof roleSchema>;

export const listRoles = defineEndpoint({
  name: 'listRoles',
  summary: 'Every role, with its abilities',
  method: 'GET',
  path: '/org/:orgId/admin/roles',
  permission: mayView,
  output: z.array(roleSchema),
});

export const getRole = defineEndpoint({
  name: 'getRole',
  summary: 'One role',
  method: 'GET',
  path: '/org/:orgId/admin/role/:roleId',
  permission: mayView,
  output: roleSchema,
});

export const addRole = defineEndpoint({
  name: 'addRole',
  summary: 'Create a role that holds no more than the caller does',
  method: 'POST',
  path: '/org/:orgId/admin/role',
  permission: mayEdit,
  body: roleFieldsSchema.partial({ seesAllParticipants: true, isDefault: true }),
  output: roleSchema,
  status: 201,
});

export const updateRole = defineEndpoint({
  name: 'updateRole',
  summary: 'Change a role. With a version, 409 if one of the same fields changed since',
  method: 'PATCH',
  path: '/org/:orgId/admin/role/:roleId',
  permission: mayEdit,
  body: roleFieldsSchema.extend({ version }).partial(),
  output: roleSchema,
});

export const listAbilitySubjects = defineEndpoint({
  name: 'listAbilitySubjects',
  summary: 'The rows of the ability matrix',
  method: 'GET',
  path: '/values/admin/org/:orgId/ability/subjects',
  permission: mayView,
  output: z.array(z.object({ subject: z.enum(PAGE_KEYS), name: z.string(), levels: z.array(z.enum(LEVELS)) })),
});

export const getGrantable = defineEndpoint({
  name: 'getGrantable',
  summary: 'The most that the caller may put in a role',
  method: 'GET',
  path: '/org/:orgId/admin/grantable',
  permission: mayView,
  output: powersSchema,
});
