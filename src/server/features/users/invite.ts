import { sql as raw } from 'kysely';
import type { Delivery } from '#contract/users.ts';
import type { MailLanguage, NewUser } from '#domain/users/user-input.ts';
import { userStatusLifecycle } from '#machines/lifecycles/user-status.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { describeFault, Problem } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { mailLink } from '../accounts/links.ts';
import { lockPeople } from '../roles/administrators.ts';
import { requireMayGrant } from '../roles/grant.ts';
import { lockManagedUser } from './access.ts';
import { editUser } from './edit.ts';
import { moveStudySites, requireHeldAt, requireMayPlace } from './places.ts';
import { moveUser } from './status.ts';

type Invited = NewUser & { roleId: string };

/** True of a row of `users` whose invitation was withdrawn. Its address may be invited afresh. */
export const WAS_WITHDRAWN = raw<boolean>`(not is_active and not has_joined)`;

export async function insertInvited(sql: Sql, { studySites = [], ...user }: Invited): Promise<string> {
  const { id } = await sql
    .insertInto('users')
    .values({ ...user, accountId: raw`account_for(${user.email})`, hasJoined: false })
    .returning('id')
    .executeTakeFirstOrThrow();
  await moveStudySites(sql, id, [], studySites);
  await recordTransitions(sql, userStatusLifecycle, [{ recordId: id, ...CREATION, to: 'invited' }]);
  return id;
}

async function inviteAfresh(scope: RequestScope, userId: string, fields: Invited): Promise<string> {
  const user = await lockManagedUser(scope, userId);
  await editUser(scope, user, user.version, {
    phone: null,
    lmsRole: null,
    homeSiteId: null,
    studySites: [],
    ...fields,
  });
  await moveUser(scope.sql, user, 'reactivate');
  return userId;
}

export async function invite(
  scope: RequestScope,
  given: NewUser,
  language: MailLanguage,
): Promise<{ userId: string; delivery: Delivery }> {
  const { sql } = scope;
  await lockPeople(sql);
  const earlier = await sql
    .selectFrom('users')
    .select(['id', WAS_WITHDRAWN.as('wasWithdrawn')])
    .where('email', '=', given.email)
    .executeTakeFirst();
  if (earlier && !earlier.wasWithdrawn) {
    const errors = [describeFault({ field: 'email', code: 'UserAlreadyExists' })];
    throw new Problem(409, 'UserAlreadyExists', undefined, { errors });
  }
  const roleId =
    given.roleId ??
    (await sql.selectFrom('roles').select('id').where('isDefault', '=', true).executeTakeFirstOrThrow()).id;
  await requireMayGrant(scope, roleId);
  await requireMayPlace(scope, given);
  const user = { ...given, roleId };
  const userId = earlier ? await inviteAfresh(scope, earlier.id, user) : await insertInvited(sql, user);
  await requireHeldAt(scope, userId, given.studySites ?? []);
  return { userId, delivery: await mailLink(scope, userId, 'invitation', language) };
}
