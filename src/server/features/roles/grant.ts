import { covers, grantableBy, type Powers } from '#domain/access/granting.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { administratorRoles } from './administrators.ts';

export const grantable = async (scope: Scope): Promise<Powers> =>
  grantableBy(scope.member.grants, await administratorRoles(scope));

/** Refuses to give anyone a role that holds more than the caller does. `field` is where the request named the role. */
export async function requireMayGrant(scope: Scope, roleId: string, field = 'roleId'): Promise<void> {
  const role = await scope.sql.selectFrom('roles').selectAll().where('id', '=', roleId).executeTakeFirst();
  if (!role) throw invalidInput([{ field, code: 'RoleUnknown' }]);
  if (!covers(await grantable(scope), role)) throw new Problem(403, 'GrantsMoreThanHeld');
}
