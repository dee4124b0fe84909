import { sql as raw } from 'kysely';
import type { Role } from '#contract/roles.ts';
import { covers } from '#domain/access/granting.ts';
import { abilityFaults, type RoleFields } from '#domain/access/role.ts';
import type { FieldFault } from '#domain/platform/faults.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { describeFault, found, Problem } from '#server/platform/http/problem.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { lockPeople, requireAdministratorRemains } from './administrators.ts';
import { grantable } from './grant.ts';

export async function readRoles(scope: Scope): Promise<Role[]> {
  const most = await grantable(scope);
  const roles = await scope.sql
    .selectFrom('roles')
    .select(['id as roleId', 'name as roleName', 'abilities', 'seesAllParticipants', 'isDefault', 'version'])
    .select(raw<number>`(select count(*) from users where role_id = roles.id and is_active)`.as('userCount'))
    .orderBy(raw`lower(name)`)
    .execute();
  return roles.map((role) => ({ ...role, mayGrant: covers(most, role) }));
}

export const readRole = async (scope: Scope, roleId: string): Promise<Role> =>
  found((await readRoles(scope)).find((role) => role.roleId === roleId));

const refusal = (status: number, fault: FieldFault): Problem =>
  new Problem(status, fault.code, undefined, { errors: [describeFault(fault)] });

/** Checks the role as it would be, and takes the default from the role that has it. */
async function prepareFor(scope: Scope, role: RoleFields, roleId?: string): Promise<void> {
  const [fault] = abilityFaults(role.abilities);
  if (fault) throw refusal(400, fault);
  if (!covers(await grantable(scope), role)) throw new Problem(403, 'GrantsMoreThanHeld');
  const others = (await readRoles(scope)).filter((other) => other.roleId !== roleId);
  if (others.some(({ roleName }) => roleName.toLowerCase() === role.roleName.toLowerCase()))
    throw refusal(409, { field: 'roleName', code: 'RoleAlreadyExists' });
  const rival = role.isDefault && others.find(({ isDefault }) => isDefault);
  if (!rival) return;
  await mergeEdit(scope.sql, rival.roleId, rival, rival.version, { isDefault: false });
  await scope.sql
    .updateTable('roles')
    .set({ isDefault: false, version: rival.version + 1 })
    .where('id', '=', rival.roleId)
    .execute();
}

const columnsOf = ({ roleName, abilities, seesAllParticipants, isDefault }: RoleFields) =>
  ({ name: roleName, abilities: JSON.stringify(abilities), seesAllParticipants, isDefault }) as const;

export async function addRole(scope: Scope, role: RoleFields): Promise<Role> {
  await lockPeople(scope.sql);
  await prepareFor(scope, role);
  const { id } = await scope.sql.insertInto('roles').values(columnsOf(role)).returning('id').executeTakeFirstOrThrow();
  return readRole(scope, id);
}

export async function editRole(
  scope: Scope,
  roleId: string,
  version: number | undefined,
  changes: Partial<RoleFields>,
): Promise<Role> {
  await lockPeople(scope.sql);
  const current = await readRole(scope, roleId);
  if (!current.mayGrant) throw new Problem(403, 'RoleHoldsMore');
  const changed = await mergeEdit(scope.sql, roleId, current, version ?? current.version, changes);
  if (Object.keys(changed).length === 0) return current;
  if (changed.isDefault === false) throw refusal(409, { field: 'isDefault', code: 'DefaultRoleNeeded' });
  const role = { ...current, ...changed };
  await prepareFor(scope, role, roleId);
  await scope.sql
    .updateTable('roles')
    .set({ ...columnsOf(role), version: current.version + 1 })
    .where('id', '=', roleId)
    .execute();
  await requireAdministratorRemains(scope);
  return readRole(scope, roleId);
}
