import { expect, test } from 'vitest';
import { PAGE_KEYS } from '#domain/access/abilities.ts';
import { createTenant } from '../support/api.ts';
import { succeeded } from '../support/http.ts';
import { withManager, withOneAdministrator } from '../support/people.ts';
import { addPerson } from '../support/tenant.ts';

const READER = { PORTFOLIO: ['VIEW'] };
const LAST_ADMINISTRATOR = {
  status: 409,
  code: 'OrgConfigurationError',
  detail: 'At least one role admin is necessary on an organization',
};

test("a role is checked in the specification's words", async () => {
  const { admin } = await createTenant();
  const add = async (role: object) =>
    (await admin.post('~/admin/role', { roleName: 'Nurse', abilities: READER, ...role })).body;
  expect(await add({ abilities: { PORTFOLIO: [] } })).toMatchObject({
    code: 'NoPermissionChecked',
    detail: 'At least one permission is required',
  });
  expect((await add({ roleName: ' ' })).errors).toMatchObject([
    { field: 'roleName', message: 'Role name is required' },
  ]);
  expect(await add({ roleName: ' recruiter ' })).toMatchObject({ status: 409, detail: 'Role already exists' });
  expect((await add({ abilities: { NO_SUCH_PAGE: ['VIEW'] } })).status).toBe(400);
  const { data } = await add({ abilities: { SCREENING: ['MEDICAL_REVIEW', 'VIEW', 'VIEW'] }, isDefault: true });
  expect((await succeeded(admin.get(`~/admin/role/${data.roleId}`))).abilities).toEqual({
    SCREENING: ['VIEW', 'MEDICAL_REVIEW'],
  });
  const names = await succeeded(admin.get('~/admin/roleNames'));
  expect(names.filter(({ isDefault }: any) => isDefault).map(({ roleName }: any) => roleName)).toEqual(['Nurse']);
});

test('the matrix has every page key, at five levels', async () => {
  const { admin, orgId } = await createTenant();
  const subjects = await succeeded(admin.get(`/values/admin/org/${orgId}/ability/subjects`));
  expect(subjects.map(({ subject }: any) => subject).sort()).toEqual(PAGE_KEYS.toSorted());
  expect(subjects).toContainEqual({
    subject: 'SCREENING',
    name: 'Recruitment',
    levels: ['VIEW', 'CONTRIBUTE', 'OWN', 'REVIEW', 'MEDICAL_REVIEW'],
  });
});

test('an edit holds from the next request, Participant Owner lifts the limit, and a stale edit is refused', async () => {
  const { admin, recruiter, otherSite, roleIds } = await createTenant();
  const edit = (changes: object) => admin.patch(`~/admin/role/${roleIds.Recruiter}`, { version: 1, ...changes });
  await addPerson(otherSite);
  expect((await recruiter.get('~/participants')).data.totalElements).toBe(0);
  await succeeded(edit({ seesAllParticipants: true }));
  expect((await recruiter.get('~/participants')).data.totalElements).toBe(1);
  await succeeded(edit({ abilities: READER }));
  expect((await recruiter.get('~/participants')).status).toBe(403);
  expect((await edit({ abilities: { REPORTS: ['VIEW'] } })).body.code).toBe('EditConflict');
});

test('nobody gives more than they hold, or changes a role or a person who holds more', async () => {
  const { monitor: manager, admin, powerless, roleIds, studyId, otherSiteId } = await createTenant(withManager);
  const editUser = async ({ userId }: any, changes: object) => {
    const { version } = await succeeded(manager.get(`~/admin/user/${userId}`));
    return manager.patch(`~/admin/user/${userId}`, { version, ...changes });
  };
  const invitee = { firstName: 'A', lastName: 'B', email: 'a@example.org' };
  const attempts = {
    GrantsMoreThanHeld: [
      manager.post('~/admin/role', { roleName: 'X', abilities: { PORTFOLIO: ['OWN'] } }),
      manager.post('~/admin/role', { roleName: 'X', abilities: READER, seesAllParticipants: true }),
      manager.patch(`~/admin/role/${roleIds.Manager}`, { abilities: { PARTICIPANTS: ['VIEW'] } }),
      manager.post('~/admin/user', invitee),
      editUser(manager, { roleId: roleIds.Administrator }),
    ],
    RoleHoldsMore: [manager.patch(`~/admin/role/${roleIds.Recruiter}`, { abilities: READER })],
    UserHoldsMore: [
      editUser(admin, { roleId: roleIds.Nothing }),
      manager.post(`~/admin/user/${admin.userId}/status`, { event: 'deactivate' }),
      manager.post(`~/admin/user/${admin.userId}/sign-in-link`, {}),
    ],
    PlaceNotHeld: [
      editUser(manager, { homeSiteId: otherSiteId }),
      editUser(manager, { studySites: [{ studyId, siteId: otherSiteId }] }),
    ],
  };
  for (const [code, replies] of Object.entries(attempts))
    for (const { body } of await Promise.all(replies)) expect(body).toMatchObject({ status: 403, code });
  expect((await editUser(powerless, { roleId: roleIds.Manager })).data.roleName).toBe('Manager');
});

test('the last administrator survives a role edit, a role change and a deactivation', async () => {
  const { admin, roleIds } = await createTenant(withOneAdministrator);
  // Someone who has not accepted cannot stand in.
  await succeeded(
    admin.post('~/admin/user', { firstName: 'A', lastName: 'B', email: 'a@example.org', roleId: roleIds.Everything }),
  );
  const self = `~/admin/user/${admin.userId}`;
  const { version } = await succeeded(admin.get(self));
  expect((await admin.patch(`~/admin/role/${roleIds.Administrator}`, { abilities: READER })).body).toMatchObject(
    LAST_ADMINISTRATOR,
  );
  expect((await admin.patch(self, { version, roleId: roleIds.Recruiter })).body).toMatchObject(LAST_ADMINISTRATOR);
  expect((await admin.post(`${self}/status`, { event: 'deactivate' })).body).toMatchObject(LAST_ADMINISTRATOR);
  expect((await admin.get(self)).data).toMatchObject({ status: 'active', roleName: 'Administrator', version });
});

test.each(['deactivation', 'role edit'])('of two administrators who step down at once, one stays: %s', async (way) => {
  const { admin, otherSite, roleIds } = await createTenant();
  const replies = await Promise.all([
    admin.post(`~/admin/user/${admin.userId}/status`, { event: 'deactivate' }),
    way === 'deactivation'
      ? otherSite.post(`~/admin/user/${otherSite.userId}/status`, { event: 'deactivate' })
      : otherSite.patch(`~/admin/role/${roleIds.Everything}`, { abilities: READER }),
  ]);
  expect(replies.map(({ body }) => body.code ?? 'done').sort()).toEqual(['OrgConfigurationError', 'done']);
});

test('an administrator can restore a tick only when no other administrator holds it', async () => {
  const restore = async (adjust?: (plan: any) => void) => {
    const { admin, roleIds } = await createTenant(adjust);
    const path = `~/admin/role/${roleIds.Administrator}`;
    const { abilities } = await succeeded(admin.get(path));
    await succeeded(admin.patch(path, { abilities: { ...abilities, REPORTS: [] } }));
    return (await admin.patch(path, { abilities })).status;
  };
  expect([await restore(withOneAdministrator), await restore()]).toEqual([200, 403]);
});
