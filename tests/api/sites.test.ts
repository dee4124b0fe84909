import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { succeeded } from '../support/http.ts';

const namesIn = (reply: any) => reply.data.content.map(({ name }: any) => name);

test('the list searches without accents, sorts and pages', async () => {
  const { admin } = await createTenant();
  await succeeded(admin.post('~/site/addSite', { name: 'Hôpital de Lévis', city: 'Lévis', province: 'Québec' }));
  expect(namesIn(await admin.get('~/sites'))).toEqual(['Auckland', 'Halifax', 'Hôpital de Lévis']);
  expect(namesIn(await admin.get('~/sites?search=LEVIS%20quebec'))).toEqual(['Hôpital de Lévis']);
  expect(namesIn(await admin.get('~/sites?search=%25'))).toEqual([]);
  const last = await admin.get('~/sites?sort=name,desc&size=2&page=1');
  expect([namesIn(last), last.data.totalElements]).toEqual([['Auckland'], 3]);
});

const faultsOf = (reply: any) => reply.body.errors.map(({ field, code }: any) => `${field} ${code}`);

test('a site keeps every field, tidied, and can be sent back as it was read', async () => {
  const { admin } = await createTenant();
  const location = {
    placeId: 'p1',
    formattedAddress: '1 Main St, Omaha',
    street: '1 Main St',
    lat: 41.25,
    lng: -95.93,
    city: 'Omaha',
    state: 'NE',
    country: 'US',
    postalCode: '68104',
  };
  const site = await succeeded(
    admin.post('~/site/addSite', {
      name: '  Omaha  Heart Clinic ',
      timeZone: 'america/chicago',
      isVirtual: true,
      streetAddress: '1 Main St',
      city: 'Omaha',
      province: 'Nebraska',
      country: 'USA',
      postalCode: '68104',
      location,
      contactPerson: 'Ada Lee',
      contactNumber: '(402) 555-0142',
      contactEmail: 'ada@example.org',
      mainContact: 'Front desk',
    }),
  );
  expect(await succeeded(admin.get(`~/site/${site.siteUuid}`))).toEqual({
    siteUuid: site.siteUuid,
    siteId: site.siteUuid,
    version: 1,
    name: 'Omaha Heart Clinic',
    code: 'OHC',
    timeZone: 'America/Chicago',
    isVirtual: true,
    streetAddress: '1 Main St',
    city: 'Omaha',
    province: 'NE',
    country: 'US',
    postalCode: '68104',
    location,
    contactPerson: 'Ada Lee',
    contactNumber: '+14025550142',
    contactEmail: 'ada@example.org',
    mainContact: 'Front desk',
    studies: [],
    studyCount: 0,
    isCodeFixed: false,
  });
  expect((await admin.put('~/site', site)).data).toEqual(site);
  expect((await admin.put('~/site', { ...site, location: null })).data).toEqual({
    ...site,
    location: null,
    version: 2,
  });
});

test('each bad value is named', async () => {
  const { admin } = await createTenant();
  const add = async (fields: object) => faultsOf(await admin.post('~/site/addSite', { name: 'New', ...fields }));
  expect(await add({ name: ' ', code: 'A-1', timeZone: '+02:00', location: { lat: 91 } })).toEqual([
    'name SiteNameRequired',
    'code SiteCodeInvalid',
    'timeZone TimeZoneUnknown',
    'location.lat NumberTooLarge',
  ]);
  expect(await add({ name: 'HÂLIFAX' })).toEqual(['name SiteNameTaken']);
  expect(await add({ code: 'hfx' })).toEqual(['code SiteCodeTaken']);
  expect(await add({ country: 'US', province: 'NS' })).toEqual(['province ProvinceNotInCountry']);
  const atOnce = await Promise.all(['Moncton', 'MONCTON'].map((name) => admin.post('~/site/addSite', { name })));
  expect(atOnce.map(({ status }) => status).sort()).toEqual([201, 409]);
});

test('edits to different fields merge, and a stale edit to the same field is refused', async () => {
  const { admin, siteId: siteUuid } = await createTenant();
  const edit = (fields: object) => admin.put('~/site', { siteUuid, version: 1, ...fields });
  await succeeded(edit({ city: 'Dartmouth' }));
  expect((await edit({ contactPerson: 'Ada' })).data).toMatchObject({
    city: 'Dartmouth',
    contactPerson: 'Ada',
    version: 3,
  });
  expect((await edit({ city: 'Bedford' })).body).toMatchObject({
    status: 409,
    conflicts: [{ field: 'city', theirs: 'Dartmouth', yours: 'Bedford' }],
  });
  expect(faultsOf(await edit({ name: 'auckland' }))).toEqual(['name SiteNameTaken']);
});

test('the code can change until a subject id has used it', async () => {
  const tenant = await createTenant();
  const recode = (code: string, version: number) =>
    tenant.admin.put('~/site', { siteUuid: tenant.siteId, version, code });
  await succeeded(recode('hal', 1));
  expect((await boardOf(tenant).addCard({}, 'contact', 'prescreen', 'screen')).subjectId).toBe('HAL-001');
  expect(faultsOf(await recode('HFX', 2))).toEqual(['code SiteCodeFixed']);
});

test('deleting hides a site and frees its name, but not while it is in use', async () => {
  const { admin, siteId, sql } = await createTenant();
  expect((await admin.delete(`~/site/${siteId}`)).body).toMatchObject({
    status: 409,
    code: 'SiteInUse',
    params: { studies: 1, users: 6, participants: 0 },
  });
  const { siteUuid } = await succeeded(admin.post('~/site/addSite', { name: 'Moncton' }));
  await succeeded(admin.delete(`~/site/${siteUuid}`));
  expect((await admin.get(`~/site/${siteUuid}`)).status).toBe(404);
  expect((await admin.put('~/site', { siteUuid, version: 2, city: 'Dieppe' })).status).toBe(404);
  expect(namesIn(await admin.get('~/sites'))).toEqual(['Auckland', 'Halifax']);
  expect(
    await sql(
      'select action from audit_events where record_id = $1 and actor_id = $2 order by id',
      siteUuid,
      admin.userId,
    ),
  ).toEqual([{ action: 'create' }, { action: 'update' }]);
  expect((await admin.post('~/site/addSite', { name: 'Moncton' })).status).toBe(201);
});

test('someone who manages only users reads sites, and changes none', async () => {
  const { powerless, siteId } = await createTenant((plan) => {
    plan.roles[1].abilities = { ADMIN_MENU: ['VIEW'], ADMIN_USERS: ['VIEW', 'OWN'] };
  });
  const replies = await Promise.all([
    powerless.get('~/sites'),
    powerless.post('~/site/addSite', { name: 'X' }),
    powerless.delete(`~/site/${siteId}`),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([200, 403, 403]);
});

test('the export follows the search, and a name stays text in a spreadsheet', async () => {
  const { admin } = await createTenant();
  await succeeded(admin.post('~/site/addSite', { name: '=SUM(1,2)' }));
  const rows = parse((await admin.get('~/sites/export?search=sum')).text, { columns: true, bom: true });
  expect(rows).toMatchObject([{ name: "'=SUM(1,2)", timeZone: 'America/Halifax', studyCount: '0' }]);
});
