import * as contract from '#contract/roles.ts';
import { covers } from '#domain/access/granting.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { grantable } from './grant.ts';

export const roleRoutes: Route[] = [
  route(contract.listRoleNames, async (scope) => {
    const most = await grantable(scope);
    const roles = await scope.sql.selectFrom('roles').selectAll().orderBy('name').execute();
    return roles.map((role) => ({ ...role, roleId: role.id, roleName: role.name, mayGrant: covers(most, role) }));
  }),
];
