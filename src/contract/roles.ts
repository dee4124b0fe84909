import * as z from 'zod';
import { inOrganisation } from '#domain/access/permissions.ts';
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
  permission: inOrganisation('ADMIN_ROLES:VIEW', 'ADMIN_USERS:VIEW', 'ADMIN_STUDY:VIEW'),
  output: z.array(roleNameSchema),
});
