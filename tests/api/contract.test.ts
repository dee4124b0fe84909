// Walks every endpoint that the server registers, so a new one is covered without a line being added here.
import fs from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import {
  areas,
  endpoints,
  merged,
  plantFor,
  plantRecords,
  recordsKey,
  requestFor,
  SECRET_PERSON,
} from '../support/endpoint-samples.ts';
import { apiClient, send, succeeded } from '../support/http.ts';
import { inBrowser } from '../support/signing.ts';
import type { Tenant } from '../support/tenant.ts';

const guarded = endpoints.filter(({ permission }) => typeof permission !== 'string');

const changesTo = (tenant: Tenant, since: number) =>
  tenant.sql(
    `select action, record_type from audit_events where org_id = current_org() and id > $1
       and (action in ('update', 'delete') or (action = 'create' and (site_id = $2 or participant_id in (select id from participants where home_site_id = $2))))`,
    since,
    tenant.siteId,
  );

const sharedByReads = new Map<string, { tenant: Tenant; ids: Record<string, string> }>();
async function organisationFor(endpoint: any) {
  const key = endpoint.method === 'GET' ? recordsKey(endpoint) : endpoint.name;
  if (!sharedByReads.has(key)) {
    const tenant = await createTenant();
    sharedByReads.set(key, { tenant, ids: await plantFor(endpoint, tenant) });
  }
  return sharedByReads.get(key)!;
}

let strangers: Tenant;
beforeAll(async () => {
  strangers = await createTenant();
});

describe.each(guarded.map((endpoint) => [endpoint.name, endpoint] as const))('%s', (_, endpoint: any) => {
  test('gives nothing to nobody, another organisation, another site, or a role without the permission', async () => {
    const { tenant, ids } = await organisationFor(endpoint);
    const [{ latest }] = await tenant.sql('select max(id) as latest from audit_events');
    const attempt = async (client: ReturnType<typeof apiClient>, orgId: string, alsoSecret: string[] = []) => {
      const { path, body } = requestFor(endpoint, ids, orgId);
      const reply = await client.request(endpoint.method, path, body);
      const sent = path + JSON.stringify(body);
      const secrets = [
        ...Object.values(SECRET_PERSON).flat(),
        'Xanthopoulou',
        ids.participantId,
        ids.cardId,
        ids.batchId,
        ...alsoSecret,
      ];
      expect(secrets.filter((secret) => !sent.includes(secret) && reply.text.includes(secret))).toEqual([]);
      expect(reply.status, reply.text).toBeLessThan(500);
      expect(await changesTo(tenant, latest)).toEqual([]);
      return reply;
    };

    const { path, body } = requestFor(endpoint, ids, tenant.orgId);
    expect((await send(`${server.url}/api${path}`, endpoint.method, body)).body).toMatchObject({
      status: 401,
      code: 'NotAuthenticated',
    });
    const forged = `${tenant.admin.token.slice(0, -4)}AAAA`;
    expect((await attempt(apiClient(server.url, tenant.orgId, forged), tenant.orgId)).status).toBe(401);

    const ofTheOrganisation = [tenant.recruiter.email, tenant.studyId, tenant.siteId];
    const asStranger = await attempt(strangers.admin, tenant.orgId, ofTheOrganisation);
    if (endpoint.path.includes(':orgId'))
      expect(asStranger.body).toMatchObject({ status: 403, code: 'NotInOrganisation' });
    await attempt(strangers.admin, strangers.orgId, ofTheOrganisation);

    // The admin area spans every site.
    if (!endpoint.permission.alsoNeeds && !areas.some(({ sharedBySites }) => sharedBySites?.includes(endpoint.name))) {
      const asOtherSite = await attempt(tenant.otherSite, tenant.orgId);
      if (/:(siteId|participantId|cardId|batchId)/.test(endpoint.path))
        expect([403, 404]).toContain(asOtherSite.status);
    }

    const asPowerless = await attempt(tenant.powerless, tenant.orgId);
    if (endpoint.permission.anyOf.length > 0) expect(asPowerless.status).toBe(403);

    // The refusals above mean something only if the same request gets through for someone who may make it.
    const asAdministrator = await tenant.admin.request(endpoint.method, path, body);
    if (areas.some(({ refusesScripts }) => refusesScripts?.includes(endpoint.name)))
      expect(asAdministrator.body.code).toBe('ScriptCannotSign');
    else expect([200, 201, 409], asAdministrator.text).toContain(asAdministrator.status);
  });
});

test('a name in a restricted profile is in no reply of any call until it is unlocked', async () => {
  const tenant = await createTenant();
  const ids: Record<string, string> = await plantRecords(tenant);
  const { participantId, cardId, secret } = ids as any;
  for (const [name, plant] of Object.entries(merged('records'))) ids[name] = await plant(tenant, ids);
  const record = `~/participant/${participantId}`;
  await succeeded(
    tenant.admin.put(`${boardOf(tenant).path}/updateCard`, {
      cardId,
      screeningFailure: true,
      screeningFailureReason: secret,
    }),
  );
  const { version } = await succeeded(tenant.admin.get(record));
  await succeeded(tenant.admin.patch(record, { version, allergies: secret, restrictedProfile: true, reason: secret }));
  const [admin, colleague] = await Promise.all([
    inBrowser(tenant, tenant.admin),
    inBrowser(tenant, tenant.coordinator),
  ]);
  await colleague.unlock(participantId);

  const leaks = async (calls: typeof endpoints) => {
    const leaking: string[] = [];
    for (const endpoint of calls) {
      // With the sample search and without it, so that a list is neither empty nor unsearched.
      for (const search of ['Quorra', '']) {
        const { path, body } = requestFor(endpoint, { ...ids, search, size: 500 } as any, tenant.orgId);
        const { text, headers } = await admin.call(endpoint.method, path, body);
        const [sent, reply] = [path + JSON.stringify(body), text + headers.get('content-disposition')];
        if (
          Object.values(SECRET_PERSON)
            .flat()
            .some((value) => !sent.includes(value) && reply.includes(value))
        )
          leaking.push(endpoint.name);
      }
    }
    return [...new Set(leaking)];
  };
  const reads = guarded.filter(({ method, name }) => method === 'GET' || /^(search|export|match)/.test(name));
  expect(await leaks(reads)).toEqual([]);

  await admin.unlock(participantId);
  expect(await leaks(reads)).toEqual(
    expect.arrayContaining([
      'listParticipants',
      'exportParticipants',
      'getParticipant',
      'getRecruitmentBoard',
      'listAuditRecords',
      'listContacts',
    ]),
  );
  await tenant.sql('update profile_unlocks set expires_at = now() where org_id = current_org()');
  // Writes about the person go first, before another can remove what they need.
  const isAboutThem = ({ path }: any) => Number(/participant|recruitment|record/.test(path));
  const writes = guarded
    .filter((endpoint) => !reads.includes(endpoint))
    .toSorted((one, other) => isAboutThem(other) - isAboutThem(one));
  expect(await leaks(writes)).toEqual([]);
}, 180_000);

test('only these calls are public', () => {
  const open = endpoints.filter(({ permission }) => permission === 'public').map(({ name }) => name);
  expect(open.sort()).toEqual(areas.flatMap(({ publicCalls = [] }) => publicCalls).sort());
});

test('every endpoint of the contract is served', async () => {
  const modules = await Promise.all(
    fs.readdirSync('src/contract').map((file) => import(`../../src/contract/${file.slice(0, -3)}.ts`)),
  );
  const declared = modules
    .flatMap((exports) => Object.values<any>(exports).flat())
    // The libraries each export their calls as one group.
    .flatMap((value) => (value?.list?.method ? Object.values<any>(value) : [value]))
    .filter((value) => value?.method && value?.permission);
  expect(declared.map(({ name }) => name).sort()).toEqual(endpoints.map(({ name }) => name).sort());
});

test('the OpenAPI document lists every call, and marks the public ones', async () => {
  const { body } = await send(`${server.url}/api/openapi.json`);
  const listed = Object.values<any>(body.paths).flatMap((methods) => Object.values<any>(methods));
  expect(listed.map(({ operationId }) => operationId).sort()).toEqual(
    ['getOpenApi', ...endpoints.map(({ name }) => name)].sort(),
  );
  for (const { path, method, permission } of endpoints) {
    const { security } = body.paths[`/api${path.replace(/:(\w+)/g, '{$1}')}`][method.toLowerCase()];
    expect(security).toEqual(permission === 'public' ? [] : [{ bearer: [] }]);
  }
});
