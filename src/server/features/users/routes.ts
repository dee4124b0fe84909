import * as contract from '#contract/users.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { isFederated, mailLink } from '../accounts/links.ts';
import { todayFor } from '../participants/store.ts';
import { lockManagedUser, mayManage } from './access.ts';
import { editUser } from './edit.ts';
import { usersCsv } from './export.ts';
import { invite } from './invite.ts';
import { findUsers, readUser } from './list.ts';
import { readPlaces } from './places.ts';
import { deactivate, moveUser, STATUS_REFUSALS } from './status.ts';

const MAX_EXPORTED_USERS = 50_000;

async function describeUser(
  scope: RequestScope,
  userId: string,
  delivery: contract.Delivery | null = null,
): Promise<contract.MailedUser> {
  const user = await readUser(scope.sql, userId);
  const type = isFederated(scope.server) ? 'FEDERATED' : 'IN_APP';
  return { ...user, type, mayManage: await mayManage(scope, userId), delivery };
}

export const userRoutes: Route[] = [
  route(contract.listUsers, ({ sql }, { query }) => findUsers(sql, query, query)),
  route(contract.listUserPlaces, ({ sql }) => readPlaces(sql)),
  route(contract.getUser, (scope, { params }) => describeUser(scope, params.userId)),

  route(contract.exportUsers, async ({ sql, member, audit }, { query }) => {
    const { content, totalElements } = await findUsers(sql, query, { page: 0, size: MAX_EXPORTED_USERS });
    if (totalElements > MAX_EXPORTED_USERS) throw new Problem(422, 'UserExportTooLarge', { max: MAX_EXPORTED_USERS });
    audit({ action: 'export', recordType: 'users', details: { rows: totalElements } });
    return { fileName: `users-${todayFor(member)}.csv`, content: usersCsv(content) };
  }),

  route(contract.inviteUser, async (scope, { body: { language, ...user } }) => {
    const { userId, delivery } = await invite(scope, user, language);
    return describeUser(scope, userId, delivery);
  }),

  route(contract.updateUser, async (scope, { params: { userId }, body: { version, ...changes } }) => {
    await editUser(scope, await lockManagedUser(scope, userId), version, changes);
    return describeUser(scope, userId);
  }),

  route(contract.changeUserStatus, async (scope, { params: { userId }, body: { event, language } }) => {
    const user = await lockManagedUser(scope, userId);
    if (event === 'deactivate') return deactivate(scope, user).then(() => describeUser(scope, userId));
    const isInvited = (await moveUser(scope.sql, user, event)) === 'invited';
    return describeUser(scope, userId, isInvited ? await mailLink(scope, userId, 'invitation', language) : null);
  }),

  route(contract.resendInvitation, async (scope, { params: { userId }, body }) => {
    await moveUser(scope.sql, await lockManagedUser(scope, userId), 'resend');
    return describeUser(scope, userId, await mailLink(scope, userId, 'invitation', body.language));
  }),

  route(contract.sendSignInLink, async (scope, { params: { userId }, body }) => {
    const { status } = await lockManagedUser(scope, userId);
    if (status !== 'active') throw new Problem(409, STATUS_REFUSALS[status]);
    return describeUser(scope, userId, await mailLink(scope, userId, 'sent', body.language));
  }),
];
