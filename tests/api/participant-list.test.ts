import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { succeeded } from '../support/http.ts';
import { addPerson, type Tenant } from '../support/tenant.ts';

let tenant: Tenant;
let marie: any;

beforeAll(async () => {
  tenant = await createTenant();
  const { recruiter, studyId, siteId } = tenant;
  const add = (fields: object) => succeeded(recruiter.post('~/participants/addParticipant', fields));
  marie = await addPerson(recruiter, {
    participantClientId: 'C-001017',
    tags: ['Evenings'],
    conditions: [{ displayName: 'Type 2 diabetes with neuropathy', code: 'E11.4', codeSystem: 'icd10' }],
  });
  await add({ firstName: 'Jean-Luc', lastName: "O'Brien", dob: '1950-01-01', gender: 'male', deceased: true });
  await add({ firstName: 'Åsa', lastName: 'Østby', email: 'asa@example.org' });
  await add({ firstName: '=SUM(A1)', lastName: 'abbott', dob: '2001-06-06', tags: ['Parking'] });
  await add({ firstName: 'Private', lastName: 'Zed', dob: '1970-07-07', gender: 'male', restrictedProfile: true });
  const [{ cardId }] = await succeeded(
    recruiter.post('~/participants/addParticipantToStudy', [{ participantId: marie.participantId, studyId, siteId }]),
  );
  await succeeded(
    recruiter.post(`~/study/${studyId}/study-site/${siteId}/recruitment/moveCard`, {
      cardId,
      version: 1,
      event: 'screen',
    }),
  );
});

const lastNames = async (query: object) =>
  (await succeeded(tenant.recruiter.post('~/participants/search', query))).content.map((row: any) => row.lastName);

test.each([
  ['belanger', 'Bélanger'],
  ['BÉLANGER, marie', 'Bélanger'],
  ['be\u0301lang', 'Bélanger'],
  ['(902) 555-0142', 'Bélanger'],
  ['+1 902 555 0142', 'Bélanger'],
  ['0142', 'Bélanger'],
  ['Marie.Belanger@example.org', 'Bélanger'],
  ['1234-567-890', 'Bélanger'],
  ['c001017', 'Bélanger'],
  ['hfx-001', 'Bélanger'],
  ['obrien', "O'Brien"],
  ['o’brien jean luc', "O'Brien"],
  ['ostby', 'Østby'],
])('searching for %s finds %s', async (search, lastName) => {
  expect(await lastNames({ search })).toEqual([lastName]);
});

test('search finds by id, takes wildcards as text, and works in a query string too', async () => {
  expect(await lastNames({ search: marie.participantId })).toEqual(['Bélanger']);
  expect(await lastNames({ search: '%' })).toEqual([]);
  expect((await tenant.recruiter.get('~/participants?search=belanger')).data).toMatchObject({
    totalElements: 1,
    size: 10,
  });
});

test('sorting ignores accents and case, and puts unknown dates last', async () => {
  expect(await lastNames({})).toEqual(['abbott', 'Bélanger', "O'Brien", 'Østby', '']);
  expect(await lastNames({ sort: 'dob,desc' })).toEqual([
    'abbott',
    'Bélanger',
    "O'Brien",
    expect.any(String),
    expect.any(String),
  ]);
  expect(await lastNames({ sort: 'dateAdded' })).toEqual(['Bélanger', "O'Brien", 'Østby', 'abbott', '']);
});

test('pages count from 0, and a page past the end still gives the total', async () => {
  expect(await lastNames({ size: 2, page: 1 })).toEqual(["O'Brien", 'Østby']);
  expect((await tenant.recruiter.get('~/participants?size=2&page=9')).data).toEqual({
    content: [],
    totalElements: 5,
    size: 2,
  });
  expect(
    (await tenant.recruiter.get('~/participants?size=1001&sort=shoe')).body.errors
      .map(({ field }: any) => field)
      .sort(),
  ).toEqual(['size', 'sort']);
});

test('filters', async () => {
  expect(await lastNames({ studyId: tenant.studyId })).toEqual(['Bélanger']);
  expect(await lastNames({ assigned: false, gender: 'male' })).toEqual(["O'Brien"]);
  expect(await lastNames({ incomplete: false })).toEqual(['Bélanger']);
  expect(await lastNames({ deceased: true })).toEqual(["O'Brien"]);
  expect(await lastNames({ tag: 'Parking' })).toEqual(['abbott']);
  expect(await lastNames({ condition: 'e11' })).toEqual(['Bélanger']);
  expect(await lastNames({ condition: 'diabetes' })).toEqual(['Bélanger']);
  expect(await lastNames({ homeSiteId: tenant.otherSiteId })).toEqual([]);
  expect((await tenant.recruiter.get('~/participant/tags')).data).toEqual(['Evenings', 'Parking']);
});

describe('the export', () => {
  test('holds the filtered rows, keeps formulas as text, and leaves a restricted profile unidentified', async () => {
    const { text, headers } = await tenant.recruiter.post('~/participants/export', {});
    expect(headers.get('content-disposition')).toMatch(/^attachment; filename="participants-\d{4}-\d\d-\d\d\.csv"$/);
    expect(parse(text, { columns: true, bom: true })).toMatchObject([
      { firstName: "'=SUM(A1)" },
      {
        lastName: 'Bélanger',
        primaryMobile: "'+19025550142",
        conditions: 'Type 2 diabetes with neuropathy [E11.4]',
        studies: 'AURORA',
      },
      { lastName: "O'Brien", deceased: 'true' },
      { lastName: 'Østby' },
      { firstName: '', lastName: '', dob: '', gender: 'male' },
    ]);
    expect(
      parse((await tenant.recruiter.post('~/participants/export', { tag: 'Parking' })).text, { bom: true }),
    ).toHaveLength(2);
  });
});

test.each([
  ['high blood', 'High blood pressure', 'I10'],
  ['copd', 'Chronic obstructive pulmonary disease', 'J44'],
  ['diabete type 2', 'Type 2 diabetes', 'E11'],
  ['j45', 'Asthma', 'J45'],
])('the condition search answers %s with %s', async (term, friendlyName, code) => {
  const { data } = await tenant.recruiter.get(`/public/conditions/search?term=${term}`);
  expect(data[0]).toEqual({ id: code, friendlyName, icdTenCodes: [{ code }] });
});
