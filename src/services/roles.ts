import { queryOptions } from '@tanstack/react-query';
import * as contract from '#contract/roles.ts';
import type { RoleFields } from '#domain/access/role.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

export const roleNamesQuery = queryOptions({
  queryKey: ['roles', 'names'],
  queryFn: ({ signal }) => call(contract.listRoleNames, { signal }),
});

export const rolesQuery = queryOptions({
  queryKey: ['roles', 'all'],
  queryFn: async ({ signal }) => {
    const [roles, grantable] = await Promise.all([
      call(contract.listRoles, { signal }),
      call(contract.getGrantable, { signal }),
    ]);
    return { roles, grantable };
  },
});

/** The signed-in person's abilities are read again too, since the role may be theirs. */
const refreshAfter = (write: Promise<contract.Role>): Promise<contract.Role> =>
  write.finally(() => refresh('roles', 'users', 'session'));

export const addRole = (body: RoleFields, idempotencyKey: string): Promise<contract.Role> =>
  refreshAfter(call(contract.addRole, { body, idempotencyKey }));

export const updateRole = (
  roleId: string,
  body: Partial<RoleFields> & { version: number },
  idempotencyKey: string,
): Promise<contract.Role> => refreshAfter(call(contract.updateRole, { params: { roleId }, body, idempotencyKey }));
