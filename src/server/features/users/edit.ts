import type { UserFields } from '#domain/users/user-input.ts';
import type { User } from '#domain/users/user.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { requireAdministratorRemains } from '../roles/administrators.ts';
import { requireMayGrant } from '../roles/grant.ts';
import { moveStudySites, requireHeldAt, requireMayPlace, without } from './places.ts';

/** `user` comes from `lockManagedUser`. */
export async function editUser(scope: Scope, user: User, version: number, changes: Partial<UserFields>): Promise<void> {
  const { sql } = scope;
  const changed = await mergeEdit(sql, user.userId, user, version, changes);
  if (Object.keys(changed).length === 0) return;
  const { studySites = user.studySites, ...columns } = changed;
  if (columns.roleId) await requireMayGrant(scope, columns.roleId);
  const added = without(studySites, user.studySites);
  await requireMayPlace(scope, { homeSiteId: columns.homeSiteId, studySites: added });
  await sql
    .updateTable('users')
    .set({ ...columns, version: user.version + 1 })
    .where('id', '=', user.userId)
    .execute();
  await moveStudySites(sql, user.userId, user.studySites, studySites);
  await requireHeldAt(scope, user.userId, columns.roleId ? studySites : added);
  if (columns.roleId) await requireAdministratorRemains(scope);
}
