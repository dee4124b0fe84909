import { inOrganisation } from '#domain/access/permissions.ts';
import { pageOf } from '#domain/platform/paging.ts';
import { userQuerySchema, userSchema } from '#domain/users/user.ts';
import { defineEndpoint } from './endpoint.ts';

export const listUsers = defineEndpoint({
  name: 'listUsers',
  summary: "The organisation's staff, found by name or e-mail address",
  method: 'GET',
  path: '/org/:orgId/admin/users',
  permission: inOrganisation('ADMIN_USERS:VIEW', 'ADMIN_STUDY:VIEW'),
  query: userQuerySchema,
  output: pageOf(userSchema),
});
