// Sends every endpoint wrong input that is made from its contract, then reads the log of all that.
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startPostgres } from '../../scripts/support/postgres.ts';
import { boardOf } from '../support/board.ts';
import { BIRTH_DATE, consented, enterWith, invited, registered } from '../support/digital.ts';
import { endpoints, plantFor, recordsKey, SECRET_PERSON } from '../support/endpoint-samples.ts';
import { FUZZ_DEPTH, FUZZ_SEED } from '../support/fuzz.ts';
import { send, succeeded } from '../support/http.ts';
import { nextMailTo } from '../support/mail.ts';
import { providerClient } from '../support/provider-client.ts';
import { addStudy } from '../support/study.ts';
import { addPerson, createTenantOn, control, PASSWORD } from '../support/tenant.ts';
import { startTestServer } from '../support/test-server.ts';
import { addPlan } from '../support/visits.ts';
import { requestsFor, sendRequest, type Request } from '../support/wrong-requests.ts';
import { MARKER } from '../support/wrong-values.ts';

const CASES = 5 * FUZZ_DEPTH;
const ONLY = new RegExp(process.env.FUZZ_ENDPOINTS ?? '');

let postgres: Awaited<ReturnType<typeof startPostgres>>;
let server: Awaited<ReturnType<typeof startTestServer>>;
let log = '';
const sql = (text: string) => control(server.address, '/sql', { text });

beforeAll(async () => {
  postgres = await startPostgres();
  const settings = { DATABASE_URL: postgres.url, LOG_LEVEL: 'debug', REQUESTS_PER_MINUTE: '1000000' };
  server = await startTestServer(settings, (text) => (log += text));
  // A write that is marked `undone` runs whole and fails at its commit, as a 409. So each finds the records as they were planted.
  await sql(`create function undo() returns trigger language plpgsql as $$ begin raise unique_violation; end $$`);
  await sql(`create constraint trigger undo after insert on audit_events initially deferred for each row
    when (new.correlation_id like 'undone-%' and new.action in ('create', 'update', 'delete')) execute function undo()`);
});
afterAll(async () => {
  await server?.stop();
  postgres?.stop();
});

const secrets = new Set([
  ...Object.values(SECRET_PERSON).flat(),
  MARKER,
  'Xanthopoulou',
  'Bélanger',
  BIRTH_DATE,
  PASSWORD,
]);

/** Some calls are refused at once unless the person has come far enough, so those that got nowhere try the next stage. */
const STAGES = ['lead', 'consented', 'enrolled'] as const;

async function plant(endpoint: any, stage: (typeof STAGES)[number]) {
  const tenant = await createTenantOn(server.address);
  const { admin, orgId } = tenant;
  const isStaff = typeof endpoint.permission !== 'string';
  if (stage === 'enrolled') await addPlan(tenant);
  const join = stage === 'lead' ? registered : consented;
  const person: any =
    (!isStaff || stage !== 'lead') &&
    (await join(tenant, { lastName: MARKER, healthCardNumber: stage === 'enrolled' ? '9876543217' : null }));
  const given: any = { orgId, ...(person && { link: person.link, dob: BIRTH_DATE }) };
  if (person) Object.assign(given, { cardId: person.card.cardId, participantId: person.card.participantId });
  if (stage === 'enrolled') {
    const board = boardOf(tenant);
    await succeeded(board.send(await board.read(person.card), 'enrol'));
  }
  if (endpoint.permission === 'public') {
    given.customUrl = (await succeeded(admin.get('~'))).customUrl;
    const page = `${server.address.url}/api/public/org/${given.customUrl}/agreement`;
    const study = await addStudy(tenant, {}, [tenant.siteId]);
    await succeeded(study.send('publish'));
    Object.assign(given, { statementId: (await succeeded(send(page))).statement.id, studyId: study.studyId });
    Object.assign(given, {
      email: `${MARKER}@example.org`,
      firstName: 'Ines',
      lastName: MARKER,
      submissionId: randomUUID(),
    });
  }
  const ids: any = { ...(await plantFor(endpoint, tenant, given)), ...given };
  const token: string = isStaff ? admin.token : person.token;
  for (const secret of [token, person.link, person.email]) if (secret) secrets.add(secret);
  return { ids, token };
}

const groups = new Map<string, any[]>();
for (const endpoint of endpoints.filter(({ name }) => ONLY.test(name))) {
  const key = `${typeof endpoint.permission === 'string' ? endpoint.permission : 'staff'} ${recordsKey(endpoint)}`;
  groups.set(key, [...(groups.get(key) ?? []), endpoint]);
}
const reached = new Set<string>();
let sent = 0;

test.each(STAGES.flatMap((stage) => [...groups].map(([key, all]) => ({ stage, key, all }))))(
  'wrong input gets a problem and never a 500: $stage, $key',
  async ({ stage, all }) => {
    const group = all.filter(({ name }) => !reached.has(name));
    if (group.length === 0) return;
    const { ids, token } = await plant(group[0], stage);
    const faults: string[] = [];
    const attempt = async (endpoint: any, request: Request, fate: 'undone' | 'kept') => {
      const id = `${fate}-${randomUUID()}`;
      const headers = { authorization: `Bearer ${token}`, 'correlation-id': id };
      const { status, type, text } = await sendRequest(server.address.url, endpoint, request, headers).catch(
        (error) => ({
          status: 500,
          type: '',
          text: String(error.cause ?? error),
        }),
      );
      sent++;
      if (status < 300 || text.includes('"code":"Conflict"')) reached.add(endpoint.name);
      // A service that is not set up, or is down, is a 502 or 503 with a code of its own.
      const isFailure = status === 500 || text.includes('"code":"Unavailable"');
      if (status < 400 || (!isFailure && type?.includes('application/problem+json'))) return;
      await new Promise((resolve) => setTimeout(resolve, 50));
      const cause = log.split('\n').find((line) => line.includes(id) && line.includes('"err"'));
      faults.push(
        `${endpoint.name}, ${request.what}: ${status} ${cause?.slice(cause.indexOf('"err"')).slice(0, 500) ?? text}`,
      );
    };

    const planned = [];
    for (const endpoint of group) {
      const requests = await requestsFor(endpoint, ids, CASES, FUZZ_SEED * 1000 + endpoints.indexOf(endpoint));
      const waiting = [requests.good, ...requests.accepted, ...requests.refused];
      const sendRest = async () => {
        while (waiting.length > 0) await attempt(endpoint, waiting.pop()!, 'undone');
      };
      await Promise.all([sendRest(), sendRest()]);
      planned.push({ endpoint, ...requests });
    }
    // What was odd but allowed is now stored, and must not break a later read.
    const reads = planned.filter(({ endpoint }) => endpoint.method === 'GET');
    for (const { endpoint, accepted } of planned.filter(({ endpoint }) => !['GET', 'DELETE'].includes(endpoint.method)))
      for (const request of accepted.slice(0, Math.ceil(CASES / 8))) await attempt(endpoint, request, 'kept');
    for (const { endpoint, good } of reads) await attempt(endpoint, good, 'kept');
    expect(faults).toEqual([]);
  },
  180_000 + CASES * 10_000,
);

test('the requests got through to the handlers', () => {
  const tried = [...groups.values()].flat().length;
  process.stdout.write(`${sent} requests went to ${tried} endpoints, and reached the handlers of ${reached.size}.\n`);
  expect(reached.size / tried).toBeGreaterThan(0.8);
});

test('the log of all that, of sign-ins and links, and of failing mail and queries holds no value, password or token', async () => {
  const { url } = server.address;
  const tenant = await createTenantOn(server.address);
  const { admin, studyId, siteId } = tenant;

  const provider = providerClient(url);
  expect((await provider.submit(admin.email, MARKER)).alert).toBeTruthy();
  expect((await provider.submit(`${MARKER}@example.org`)).alert).toBeTruthy();
  const { code, next } = await provider.submit(admin.email);
  await fetch(next);
  const tokens = await provider.redeem(code);
  await provider.refresh(tokens);
  await provider.redeem(code);
  await provider.authorise({ redirect_uri: `${url}/${MARKER}`, login_hint: MARKER });
  await provider.signOut(tokens);
  for (const path of ['/api', '/oidc', '/oidc/sign-in', '/crm', '/p', ''])
    await fetch(`${url}${path}/${MARKER}?token=${MARKER}`, { redirect: 'manual' });

  const { email, link } = await invited(tenant, { lastName: MARKER });
  const mailed = (await nextMailTo(server.address, email)).link.split('#')[1]!;
  expect((await enterWith(tenant, link, '1999-09-09')).status).toBeGreaterThanOrEqual(400);
  const session = await succeeded(enterWith(tenant, mailed));

  const feed = (await succeeded(admin.post(`~/study/${studyId}/study-site/${siteId}/calendar/feed`))).url;
  expect([(await send(feed)).status, (await send(`${feed}a`)).status]).toEqual([200, expect.toBeOneOf([400, 404])]);

  await invited(tenant, { email: `later-${MARKER}@example.org`, healthCardNumber: null });
  await expect.poll(() => log, { timeout: 20_000 }).toContain('"msg":"job failed"');

  await sql(
    `create function fail() returns trigger language plpgsql as $$ begin perform new.last_name::int; return new; end $$`,
  );
  await sql(`create trigger fail before insert on participants for each row execute function fail()`);
  await expect(addPerson(admin, { lastName: MARKER })).rejects.toThrow('SystemError');
  await expect.poll(() => log).toContain('"code":"22P02"');

  const given = [
    code!,
    tokens.refresh_token,
    email,
    link,
    mailed,
    session.token,
    new URL(feed).searchParams.get('token')!,
  ];
  const wanted = [...secrets, ...given, '1999-09-09'].map((secret) => secret.toLowerCase());
  const lowerCase = log.toLowerCase();
  expect(wanted.filter((secret) => lowerCase.includes(secret))).toEqual([]);
  expect(log).not.toMatch(/eyJ[\w-]+\./);
});
