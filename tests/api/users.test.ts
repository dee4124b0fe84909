import { once } from 'node:events';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { createTenant, server } from '../support/api.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { invite, newAddress, NEW_PASSWORD, nextLinkTo, publicCall, withManager } from '../support/people.ts';

test('users are searched without accents, filtered, sorted, paged and exported as text', async () => {
  const { admin, roleIds, otherSiteId } = await createTenant();
  await succeeded(
    admin.post('~/admin/user', {
      firstName: '=Zoé',
      lastName: 'Côté',
      email: ' Zoe@Example.org ',
      phone: '902-555-0142',
      lmsRole: 'LEARNER',
    }),
  );
  const names = async (query: string) =>
    (await succeeded(admin.get(`~/admin/users?${query}`))).content.map(({ lastName }: any) => lastName);
  expect(await names('search=COTE+zoe')).toEqual(['Côté']);
  expect(await names('search=%25')).toEqual([]);
  expect(await names('status=invited')).toEqual(['Côté']);
  expect(await names(`roleId=${roleIds.Recruiter}&sort=lastName,desc`)).toEqual(['recruiter', 'Côté']);
  expect(await names(`homeSiteId=${otherSiteId}`)).toEqual(['otherSite']);
  expect(await names('size=2&page=1')).toEqual(['coordinator', 'Côté']);
  expect((await admin.get('~/admin/users/export?status=invited')).text.split('\r\n')[1]).toBe(
    "'=Zoé,Côté,zoe@example.org,'+19025550142,Recruiter,LEARNER,,invited,",
  );
  expect(
    (await admin.post('~/admin/user', { firstName: 'A', lastName: 'B', email: 'ZOE@example.org' })).body.code,
  ).toBe('UserAlreadyExists');
});

test('last active is written once in five minutes, and is not audited', async () => {
  const { admin, recruiter, sql } = await createTenant();
  const lastActive = async () => (await succeeded(admin.get(`~/admin/user/${recruiter.userId}`))).lastActive;
  const visit = () => recruiter.get('/me').then(lastActive);
  expect(await lastActive()).toBeNull();
  const first = await visit();
  expect(await visit()).toBe(first);
  await sql("update user_activity set at = at - interval '6 minutes' where user_id = $1", recruiter.userId);
  expect((await visit()) > first).toBe(true);
  expect(await sql("select from audit_events where record_id = $1 and action = 'update'", recruiter.userId)).toEqual(
    [],
  );
});

test('edits merge, study sites give access, and a stale list cannot undo a change made from the study', async () => {
  const { admin, recruiter, studyId, siteId, otherSiteId, sql } = await createTenant();
  const path = `~/admin/user/${recruiter.userId}`;
  const { version } = await succeeded(admin.get(path));
  await succeeded(admin.patch(path, { version, lmsRole: 'INSTRUCTOR' }));
  const moved = await succeeded(admin.patch(path, { version, studySites: [{ studyId, siteId: otherSiteId }] }));
  expect(moved.lmsRole).toBe('INSTRUCTOR');
  expect((await recruiter.get('/me')).data.grants.studySites).toEqual([
    { studyId, siteId: otherSiteId, abilities: null },
  ]);
  await sql('delete from study_site_staff where user_id = $1', recruiter.userId);
  const both = [siteId, otherSiteId].map((id) => ({ studyId, siteId: id }));
  expect((await admin.patch(path, { version: moved.version, studySites: both })).body.code).toBe('EditConflict');
  expect((await admin.patch(path, { version, email: 'mine@example.org' })).body.errors).toMatchObject([
    { code: 'FieldUnknown' },
  ]);
});

test('a deactivated user’s next request fails and their live connection closes', async () => {
  const { admin, recruiter } = await createTenant();
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/api/websockets/stomp`);
  await once(socket, 'open');
  socket.send(`CONNECT\naccept-version:1.2\nAuthorization:Bearer ${recruiter.token}\n\n\0`);
  await once(socket, 'message');
  const ending = Promise.all([once(socket, 'message'), once(socket, 'close')]);
  await succeeded(admin.post(`~/admin/user/${recruiter.userId}/status`, { event: 'deactivate' }));
  expect((await recruiter.get('/me')).body.code).toBe('AccountDeactivated');
  expect(String((await ending)[0])).toContain('message:AccountDeactivated');
  await succeeded(admin.post(`~/admin/user/${recruiter.userId}/status`, { event: 'reactivate' }));
  expect((await recruiter.get('/me')).status).toBe(200);
}, 15_000);

const LIFECYCLE = {
  invited: { accept: 'active', resend: 'invited', deactivate: 'deactivated', reactivate: 'refused' },
  active: { accept: 'refused', resend: 'refused', deactivate: 'deactivated', reactivate: 'refused' },
  'deactivated before joining': { accept: 'refused', resend: 'refused', deactivate: 'refused', reactivate: 'invited' },
  'deactivated after joining': { accept: 'refused', resend: 'refused', deactivate: 'refused', reactivate: 'active' },
};

test.concurrent.each(Object.entries(LIFECYCLE))('every event, for a user who is %s', async (state, expected) => {
  const { admin } = await createTenant();
  const outcomeOf = async (event: string) => {
    const { userId, token } = await invite(server, admin);
    const path = `~/admin/user/${userId}`;
    const fire = (type: string) => {
      if (type === 'accept') return publicCall(server, 'account/set-up', { token, newPassword: NEW_PASSWORD });
      return type === 'resend' ? admin.post(`${path}/invitation`, {}) : admin.post(`${path}/status`, { event: type });
    };
    if (/^active|after/.test(state)) await succeeded(fire('accept'));
    if (state.startsWith('deactivated')) await succeeded(fire('deactivate'));
    const reply = await fire(event);
    return [event, [409, 410].includes(reply.status) ? 'refused' : (await admin.get(path)).data.status];
  };
  expect(Object.fromEntries(await Promise.all(Object.keys(expected).map(outcomeOf)))).toEqual(expected);
});

test('an import previews, then invites the good rows once', async () => {
  const { admin, recruiter, siteId } = await createTenant();
  const email = newAddress();
  const file = fileForm(
    [
      'Courriel;Prénom;Nom;Rôle;Site',
      `${email};Nadia;Côté;coordonnateur;halifax`,
      `${email.toUpperCase()};N;C;;`,
      `${recruiter.email};R;R;;`,
      'x@example.org;X;Y;Wizard;Mars',
      'nobody;;Y;;',
    ].join('\r\n'),
  );
  const preview = await succeeded(admin.post('~/admin/users/import?dryRun=true', file));
  expect(preview.rows.map(({ status, errors }: any) => [status, ...errors.map(({ code }: any) => code)])).toEqual([
    ['new'],
    ['duplicate'],
    ['duplicate'],
    ['invalid', 'ImportRoleUnknown', 'ImportSiteUnknown'],
    ['invalid', 'FirstNameRequired', 'EmailInvalid'],
  ]);
  const invited = async () => (await succeeded(admin.get('~/admin/users?status=invited'))).content;
  expect(await invited()).toEqual([]);
  expect((await admin.post('~/admin/users/import?language=fr', file)).data).toMatchObject({
    imported: 1,
    delivery: 'queued',
  });
  expect((await admin.post('~/admin/users/import', file)).data.imported).toBe(0);
  expect(await invited()).toMatchObject([{ email, roleName: 'Coordinator', homeSiteId: siteId }]);
  expect((await nextLinkTo(server, email)).text).toContain('Bonjour Nadia');
});

test('an import holds 50 rows, gives no more than its sender holds, and can be cancelled before or after', async () => {
  const { admin, monitor: manager } = await createTenant(withManager);
  const people = (count: number) =>
    fileForm(
      ['firstName,lastName,email', ...Array.from({ length: count }, (_, n) => `A,B,p${n}@example.org`)].join('\n'),
    );
  expect((await admin.post('~/admin/users/import', people(51))).body).toMatchObject({
    code: 'ImportTooManyRows',
    params: { max: 50, parts: 2 },
  });
  expect((await admin.post('~/admin/users/import?dryRun=true', people(50))).data.counts.imported).toBe(50);
  expect((await manager.post('~/admin/users/import', people(1))).data.rows[0].errors).toMatchObject([
    { code: 'GrantsMoreThanHeld' },
  ]);
  const cancel = (attemptKey: string) => succeeded(admin.post('~/admin/users/import/cancel', { attemptKey }));
  await cancel('early');
  expect((await admin.post('~/admin/users/import?attemptKey=early', people(2))).body.code).toBe('ImportCancelled');
  await succeeded(admin.post('~/admin/users/import?attemptKey=late', people(2)));
  expect(await cancel('late')).toEqual({ withdrawn: 2 });
  expect((await admin.post('~/admin/users/import', people(2))).data.imported).toBe(2);
});

test('one study at a site does not open its other participants, and a narrowed role is not got around', async () => {
  const tenant = await createTenant((plan) => {
    withManager(plan);
    plan.roles.at(-1).abilities.PARTICIPANTS = ['VIEW', 'OWN'];
    plan.users.find(({ role }: any) => role === 'Manager').studySites.push({ study: 'T-1', site: 'AKL' });
  });
  const { admin, monitor: manager, powerless, roleIds, studyId, siteId, otherSiteId, sql } = tenant;
  const edit = async (userId: string, changes: object) => {
    const path = `~/admin/user/${userId}`;
    return manager.patch(path, { version: (await succeeded(admin.get(path))).version, ...changes });
  };
  const add = (roleId: string, at: string) =>
    manager.post('~/admin/user', {
      firstName: 'A',
      lastName: 'B',
      email: newAddress(),
      roleId,
      studySites: [{ studyId, siteId: at }],
    });
  expect((await edit(manager.userId, { homeSiteId: otherSiteId })).body.code).toBe('PlaceNotHeld');

  await sql(
    'update study_site_staff set role_id = $1 where user_id = $2 and site_id = $3',
    roleIds.Nothing,
    manager.userId,
    siteId,
  );
  const elsewhere = await succeeded(add(roleIds.Manager, otherSiteId));
  await succeeded(add(roleIds.Nothing, siteId));
  for (const refused of [
    await add(roleIds.Manager, siteId),
    await edit(elsewhere.userId, { studySites: [{ studyId, siteId }] }),
    await edit(powerless.userId, { roleId: roleIds.Manager }),
  ])
    expect(refused.body).toMatchObject({ status: 403, code: 'GrantsMoreThanHeld' });
});
