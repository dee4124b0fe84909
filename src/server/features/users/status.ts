import { sql as raw } from 'kysely';
import type { EventFrom } from 'xstate';
import type { User, UserStatus } from '#domain/users/user.ts';
import { userStatusLifecycle } from '#machines/lifecycles/user-status.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { advance } from '#server/platform/lifecycle.ts';
import { accessChannel } from '#server/platform/live-updates.ts';
import { withdrawLinks } from '../accounts/links.ts';
import { requireAdministratorRemains } from '../roles/administrators.ts';

type Moving = Pick<User, 'userId' | 'status' | 'hasJoined'>;

export const STATUS_REFUSALS = {
  invited: 'UserStillInvited',
  active: 'UserAlreadyActive',
  deactivated: 'UserIsDeactivated',
} as const;

/** The caller holds `lockPeople`. */
export async function moveUser(
  sql: Sql,
  { userId, status, hasJoined }: Moving,
  type: EventFrom<typeof userStatusLifecycle>['type'],
): Promise<UserStatus> {
  const next = await advance(sql, userStatusLifecycle, {
    recordId: userId,
    from: status,
    facts: { hasJoined },
    event: { type },
    explainRefusal: () => ({ code: STATUS_REFUSALS[status] }),
  });
  await sql
    .updateTable('users')
    .set({ isActive: next !== 'deactivated', hasJoined: hasJoined || next === 'active', version: raw`version + 1` })
    .where('id', '=', userId)
    .execute();
  return next;
}

export async function deactivate(scope: RequestScope, user: Moving): Promise<void> {
  const { sql, publish } = scope;
  await moveUser(sql, user, 'deactivate');
  await requireAdministratorRemains(scope);
  await withdrawLinks(sql, user.userId);
  const { accountId } = await sql
    .selectFrom('users')
    .select('accountId')
    .where('id', '=', user.userId)
    .executeTakeFirstOrThrow();
  publish(accessChannel(accountId), null);
}
