import { sql as raw } from 'kysely';
import { uniteAbilities } from '#domain/access/abilities.ts';
import { covers, holdsAll } from '#domain/access/granting.ts';
import { rolesGoverning, type Grants } from '#domain/access/permissions.ts';
import type { User } from '#domain/users/user.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { lockPeople } from '../roles/administrators.ts';
import { grantable } from '../roles/grant.ts';
import { readUser } from './list.ts';

/** Whether the caller holds all that the user does, in the organisation and at its study sites. */
export async function mayManage(scope: Scope, userId: string): Promise<boolean> {
  const { grants } = found(
    await scope.sql
      .selectFrom('users')
      .select(raw<Grants>`grants_of(users)`.as('grants'))
      .where('id', '=', userId)
      .executeTakeFirst(),
  );
  const most = await grantable(scope);
  return (
    covers(most, grants) &&
    grants.studySites.every(({ abilities, ...place }) =>
      holdsAll(
        uniteAbilities([most.abilities, ...rolesGoverning(scope.member.grants, 'studySite', place)]),
        abilities ?? {},
      ),
    )
  );
}

export async function lockManagedUser(scope: Scope, userId: string): Promise<User> {
  await lockPeople(scope.sql);
  await scope.sql.selectFrom('users').select('id').where('id', '=', userId).forNoKeyUpdate().execute();
  if (!(await mayManage(scope, userId))) throw new Problem(403, 'UserHoldsMore');
  return readUser(scope.sql, userId);
}
