import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { nextMailTo } from '../support/mail.ts';
import { PNG } from '../support/sample-files.ts';
import { addPerson, type Staff } from '../support/tenant.ts';

const faultsOf = (reply: any) => reply.body.errors.map(({ field, code }: any) => `${field} ${code}`);
const change = async (admin: Staff, fields: object) =>
  admin.patch('~', { version: (await admin.get('~')).data.version, ...fields });

test('each organisation gets a custom URL of its own, and cannot take another’s', async () => {
  const tail = randomUUID().slice(0, 8);
  const named = () => createTenant((plan) => (plan.name = `L’Hôpital du Nord & Cie ${tail}`));
  const tenants = await Promise.all([named(), named()]);
  const urls = await Promise.all(tenants.map(async ({ admin }) => (await admin.get('~')).data.customUrl));
  expect(urls.toSorted()).toEqual([`l-hopital-du-nord-cie-${tail}`, `l-hopital-du-nord-cie-${tail}-2`]);
  expect(faultsOf(await change(tenants[0].admin, { customUrl: urls[1].toUpperCase() }))).toEqual([
    'customUrl CustomUrlTaken',
  ]);
});

test('details and colours change one by one, merge, and name what is wrong', async () => {
  const { admin, recruiter } = await createTenant();
  await succeeded(admin.patch('~', { version: 1, details: { webPageTitle: 'Harbour' } }));
  await succeeded(admin.patch('~', { version: 1, theme: { navigation: { backgroundColor: '0a3' } } }));
  expect((await recruiter.get('~')).data).toMatchObject({
    version: 3,
    details: { webPageTitle: 'Harbour', logoFile: null },
    theme: {
      navigation: { backgroundColor: '#00AA33', selectedState: '#27305C' },
      mainButton: { backgroundColor: '#F9D247' },
    },
  });
  expect((await admin.patch('~', { version: 1, details: { webPageTitle: 'Other' } })).body).toMatchObject({
    status: 409,
    code: 'EditConflict',
  });
  const bad = {
    name: ' ',
    customUrl: 'a/b',
    termsOfUseUrl: 'javascript:void(0)',
    privacyPolicyUrl: 'https://me:pw@example.org',
    details: { webPageTitle: '' },
    theme: { mainButton: { labelColor: 'red' } },
  };
  expect(faultsOf(await change(admin, bad))).toEqual([
    'name OrganisationNameRequired',
    'customUrl CustomUrlInvalid',
    'termsOfUseUrl LinkInvalid',
    'privacyPolicyUrl LinkInvalid',
    'details.webPageTitle WebPageTitleRequired',
    'theme.mainButton.labelColor ColourInvalid',
  ]);
});

test('a logo is the address of an image that this organisation uploaded', async () => {
  const [{ admin }, other] = await Promise.all([createTenant(), createTenant()]);
  const { url: logoFile } = await succeeded(admin.post('~/file', fileForm(PNG, 'logo.png')));
  expect((await change(admin, { details: { logoFile } })).data.details.logoFile).toBe(logoFile);
  expect(faultsOf(await change(other.admin, { details: { logoFile } }))).toEqual(['logoFile NotFound']);
  expect(faultsOf(await change(admin, { details: { faviconFile: 'https://example.org/a.png' } }))).toEqual([
    'faviconFile ImageNotUploaded',
  ]);
});

test('the agreement link is our own page, another address, or none', async () => {
  const { admin } = await createTenant();
  const linkAfter = async (fields: object) => {
    const { agreementLink, agreementToContactUrl } = await succeeded(change(admin, fields));
    return [agreementLink, agreementToContactUrl];
  };
  const customUrl = randomUUID();
  const own = ['own', `${server.url}/crm/agreement/${customUrl}`];
  expect(await linkAfter({ customUrl })).toEqual(own);
  expect(faultsOf(await change(admin, { agreementLink: 'other' }))).toEqual(['agreementToContactUrl Required']);
  expect(await linkAfter({ agreementToContactUrl: 'https://example.org/a' })).toEqual([
    'other',
    'https://example.org/a',
  ]);
  expect(await linkAfter({ agreementToContactUrl: '' })).toEqual(['none', null]);
  expect(await linkAfter({ agreementLink: 'own' })).toEqual(own);
});

test('flags are replaced as a list, whether or not a screen reads them', async () => {
  const { admin, recruiter, orgId } = await createTenant();
  const release = (body: object) => admin.patch(`/admin/org/${orgId}/feature-flags`, body);
  await succeeded(release({ releaseToggles: ['decimal-doses', 'CLIENT_NSHA', 'decimal-doses'] }));
  expect((await recruiter.get('~')).data.releaseToggles).toEqual(['decimal-doses', 'CLIENT_NSHA']);
  expect((await release({ releaseToggles: [], version: 1 })).body.code).toBe('EditConflict');
  expect(faultsOf(await release({ releaseToggles: ['two words'] }))).toEqual(['releaseToggles.0 FlagNameInvalid']);
});

test('staff get a language’s tooltips only while it is published', async () => {
  const { admin, recruiter } = await createTenant();
  const add = (term: string, language?: string) =>
    admin.post('~/tooltip', { term, title: 'Title', definition: 'Meaning', language });
  const seen = async (query = '') => (await recruiter.get(`~/tooltips${query}`)).data.map(({ title }: any) => title);
  const { id, language } = await succeeded(add('Pre-screening'));
  await succeeded(add('Pre-screening', 'fr_CA'));
  expect(language).toBe('en_CA');
  expect(faultsOf(await add('prescreening'))).toEqual(['term TooltipTermTaken']);
  expect(faultsOf(await admin.post('~/tooltip', { term: '', title: ' ', definition: '\n' }))).toEqual([
    'term TooltipTermRequired',
    'title TooltipTitleRequired',
    'definition TooltipDefinitionRequired',
  ]);
  expect([await seen(), (await recruiter.get(`~/tooltips/${id}`)).status]).toEqual([[], 404]);
  await succeeded(admin.post('~/tooltips/publish'));
  await succeeded(admin.patch(`~/tooltip/${id}`, { version: 1, title: 'Before consent' }));
  expect([await seen(), await seen('?language=fr_CA')]).toEqual([['Before consent'], []]);
  await succeeded(admin.post('~/tooltips/unpublish?language=en_CA'));
  expect(await seen()).toEqual([]);
  await succeeded(admin.delete(`~/tooltip/${id}`));
  expect((await admin.get('~/tooltips')).data).toEqual([]);
});

test('a consent statement is a draft, then in force and fixed, then history', async () => {
  const { admin, recruiter, sql } = await createTenant();
  const type = 'AGREEMENT_TO_CONTACT';
  const current = (language: string) =>
    succeeded(recruiter.get(`~/consent-statements/current?type=${type}&language=${language}`));
  const add = (fields: object) => admin.post('~/consent-statement', { type, text: 'New words', ...fields });
  expect((await current('en_CA')).text).toContain('I can withdraw');
  expect(faultsOf(await add({ statementVersion: '1' }))).toEqual(['statementVersion StatementVersionTaken']);
  await succeeded(add({ statementVersion: '1', type: 'STAFF_ATTESTATION' }));
  const { id } = await succeeded(add({ statementVersion: '2' }));
  const path = `~/consent-statement/${id}`;
  await succeeded(admin.patch(path, { version: 1, text: 'Newer words' }));
  expect((await admin.post(`${path}/putInForce`, { version: 1 })).body.code).toBe('StatementChanged');
  expect((await current('en_CA')).statementVersion).toBe('1');

  const { inForceFrom } = await succeeded(admin.post(`${path}/putInForce`, { version: 2 }));
  expect(await current('en_CA')).toMatchObject({ id, text: 'Newer words', putInForceBy: 'Test admin' });
  expect(await current('fr_CA')).toMatchObject({ statementVersion: '1', text: expect.stringContaining('J’accepte') });
  expect((await admin.get(`~/consent-statements?type=${type}`)).data).toMatchObject([
    { status: 'inForce', inForceUntil: null },
    { status: 'replaced', inForceUntil: inForceFrom },
  ]);
  const refusals = await Promise.all([
    admin.patch(path, { version: 3, text: 'x' }),
    admin.delete(path),
    admin.post(`${path}/putInForce`, { version: 3 }),
  ]);
  expect(refusals.map(({ body }) => body.code)).toEqual(Array(3).fill('StatementFixed'));
  await expect(sql("update consent_statements set text = 'x' where id = $1", id)).rejects.toThrow('is not allowed');
});

test('a report is kept, is mailed to administrators alone, and is limited to ten an hour', async () => {
  const { admin, otherSite, recruiter, sql } = await createTenant();
  const report = (message: string) => recruiter.post('~/feedback', { kind: 'bug', message, screen: '/recruitment' });
  expect((await report('The board is <b>slow</b>')).data.isMailed).toBe(true);
  expect(await nextMailTo(server, admin.email)).toMatchObject({
    subject: 'Bug report from Test recruiter',
    text: expect.stringContaining('The board is <b>slow</b>'),
  });
  expect(await sql('select recipient from mail where org_id = current_org() order by 1')).toEqual([
    { recipient: admin.email },
    { recipient: otherSite.email },
  ]);
  expect((await admin.get('~/feedback')).data.content).toMatchObject([
    { kind: 'bug', screen: '/recruitment', email: recruiter.email },
  ]);
  await sql(
    "insert into feedback (user_id, kind, message, server_version) select $1, 'bug', 'x', '0' from generate_series(1, 9)",
    recruiter.userId,
  );
  expect((await report('Again')).body).toMatchObject({ status: 429, code: 'TooMuchFeedback' });
});

test('usage counts what this organisation has now, on screen and in CSV', async () => {
  const { admin, monitor, sql } = await createTenant();
  const [, gone] = await Promise.all([
    addPerson(admin),
    addPerson(admin),
    admin.post('~/file', fileForm(PNG, 'a.png')),
  ]);
  await succeeded(admin.delete('~/participants', [gone.participantId]));
  await sql('update users set is_active = false where id = $1', monitor.userId);
  const counts = {
    activeUsers: 6,
    studies: 1,
    archivedStudies: 0,
    sites: 2,
    participants: 1,
    files: 1,
    storageBytes: PNG.length,
  };
  expect((await admin.get('~/usage')).data).toMatchObject(counts);
  expect(parse((await admin.get('~/usage/export')).text, { columns: true, bom: true, cast: true })).toMatchObject([
    counts,
  ]);
});

test('analytics is off, and the page may reach only its own server, unless it is configured', async () => {
  const reply = await (await createTenant()).admin.get('/public/deployment');
  expect(reply.data.domain.analytics).toBeNull();
  expect(reply.headers.get('content-security-policy')).toContain("connect-src 'self';");
});
