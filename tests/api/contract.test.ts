// Walks every endpoint that the server registers, so a new one is covered without a line being added here.
import fs from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { routes } from '#server/features/index.ts';
import { createTenant, server } from '../support/api.ts';
import { apiClient, fileForm, send, succeeded } from '../support/http.ts';
import { sampleInput } from '../support/sample-input.ts';
import { addPerson, type Tenant } from '../support/tenant.ts';

const endpoints = routes.map(({ endpoint }) => endpoint);
const guarded = endpoints.filter(({ permission }) => permission !== 'public');

const SECRET_PERSON = {
  firstName: 'Quorra',
  lastName: 'Zzyzxova',
  email: 'hidden.qz@example.org',
  tags: ['tag-of-quorra'],
};
const importFile = (lastName: string) => fileForm(`firstName,lastName,dob\nWilhelmina,${lastName},1961-02-03\n`);

/** A participant on the Halifax board, and a record of every other kind that a path can name. */
async function plantRecords(tenant: Tenant) {
  const { recruiter, studyId, siteId } = tenant;
  const { participantId } = await addPerson(recruiter, SECRET_PERSON);
  const [{ cardId }] = await succeeded(
    recruiter.post('~/participants/addParticipantToStudy', [{ participantId, studyId, siteId }]),
  );
  const { batchId } = await succeeded(recruiter.post('~/participants/import', importFile('Xanthopoulou')));
  return {
    participantId,
    cardId,
    batchId,
    studyId,
    siteId,
    userId: recruiter.userId,
    lifecycle: 'enrolment',
    state: 'lead',
  };
}

/** Values that a schema alone cannot suggest, by endpoint. */
const SAMPLE_VALUES: Record<string, (ids: any) => object> = {
  addParticipant: () => ({ dob: '1990-01-01' }),
  updateParticipant: () => ({ city: 'Changed' }),
  deleteParticipants: ({ participantId }) => ({ '[]': participantId }),
  matchParticipant: () => ({ firstName: 'Quorra', email: SECRET_PERSON.email }),
  updateCard: () => ({ screeningFailure: true }),
  moveCard: () => ({ event: 'contact' }),
  markAsNotEnrolled: () => ({ reason: 'declined' }),
};

function requestFor(endpoint: any, ids: Record<string, string>, orgId: string) {
  const known = { ...ids, version: 1, search: 'Quorra', ...SAMPLE_VALUES[endpoint.name]?.(ids) };
  const path = endpoint.path.replace(/:(\w+)/g, (_: string, name: string) => {
    const value = name === 'orgId' ? orgId : ids[name];
    if (!value) throw new Error(`plantRecords needs a record for :${name}`);
    return value;
  });
  const query = new URLSearchParams(sampleInput(endpoint.query, known)).toString();
  const body = endpoint.upload ? importFile('Vanterpool') : sampleInput(endpoint.body, known);
  return { path: query ? `${path}?${query}` : path, body };
}

const changesTo = (tenant: Tenant, since: number) =>
  tenant.sql(
    `select action, record_type from audit_events where org_id = current_org() and id > $1
       and (action in ('update', 'delete') or (action = 'create' and (site_id = $2 or participant_id in (select id from participants where home_site_id = $2))))`,
    since,
    tenant.siteId,
  );

let strangers: Tenant;
beforeAll(async () => {
  strangers = await createTenant();
});

describe.each(guarded.map((endpoint) => [endpoint.name, endpoint] as const))('%s', (_, endpoint: any) => {
  test('gives nothing to nobody, another organisation, another site, or a role without the permission', async () => {
    const tenant = await createTenant();
    const ids = await plantRecords(tenant);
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

    const asOtherSite = await attempt(tenant.otherSite, tenant.orgId);
    if (/:(siteId|participantId|cardId|batchId)/.test(endpoint.path)) expect([403, 404]).toContain(asOtherSite.status);

    const asPowerless = await attempt(tenant.powerless, tenant.orgId);
    if (endpoint.permission.anyOf.length > 0) expect(asPowerless.status).toBe(403);

    // The refusals above mean something only if the same request gets through for someone who may make it.
    const asAdministrator = await tenant.admin.request(endpoint.method, path, body);
    expect([200, 201, 409], asAdministrator.text).toContain(asAdministrator.status);
  });
});

test.each(guarded.filter(({ body, upload }) => body && !upload).map((endpoint) => [endpoint.name, endpoint] as const))(
  '%s answers a body of the wrong shape with a problem, never a 500',
  async (_, endpoint) => {
    const tenant = await createTenant();
    const { path, body } = requestFor(endpoint, await plantRecords(tenant), tenant.orgId);
    const spoil = (value: unknown) =>
      Array.isArray(body) ? [value] : Object.fromEntries(Object.keys(body).map((field) => [field, value]));
    for (const wrong of [
      null,
      7,
      'text',
      spoil({ a: [] }),
      spoil('a\0b'),
      spoil('\ud800'),
      spoil(1e300),
      spoil('x'.repeat(70_000)),
    ]) {
      const reply = await tenant.admin.request(endpoint.method, path, wrong);
      expect(reply.status, reply.text).toBeLessThan(500);
      if (reply.status >= 400) expect(reply.headers.get('content-type')).toContain('application/problem+json');
    }
  },
);

test('only these calls are public', () => {
  const open = endpoints.filter(({ permission }) => permission === 'public').map(({ name }) => name);
  expect(open.sort()).toEqual(['getDeployment', 'getHealth', 'searchConditions']);
});

test('every endpoint of the contract is served', async () => {
  const modules = await Promise.all(
    fs.readdirSync('src/contract').map((file) => import(`../../src/contract/${file.slice(0, -3)}.ts`)),
  );
  const declared = modules
    .flatMap((exports) => Object.values<any>(exports))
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
