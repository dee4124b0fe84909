import { beforeEach, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { addConsentForm, enableDigital, registered } from '../support/digital.ts';
import { succeeded } from '../support/http.ts';
import { addStudy } from '../support/study.ts';
import type { Tenant } from '../support/tenant.ts';

let tenant: Tenant;
let dct: string;
beforeEach(async () => {
  tenant = await createTenant();
  dct = `~/study/${tenant.studyId}/dct`;
});

const addArticle = (title: string, path = dct) =>
  succeeded(tenant.admin.post(`${path}/education`, { title, body: 'Text' }));
const titles = (articles: any[]) => articles.map(({ title }) => title);

test('only a digital study has support information and articles', async () => {
  const { admin } = tenant;
  for (const reply of [
    await admin.get(`${dct}/support`),
    await admin.patch(`${dct}/support`, { version: 1, hours: '9 to 5' }),
    await admin.post(`${dct}/education`, { title: 'Visits', body: 'Text' }),
    await admin.get(`${dct}/preview`),
  ])
    expect(reply.body).toMatchObject({ status: 409, code: 'StudyNotDigital' });
});

test("participants get the study's contact until support has its own", async () => {
  const { portal } = await registered(tenant);
  await tenant.sql(`update studies set contact_phone = '902-555-0100' where id = $1`, tenant.studyId);
  await succeeded(tenant.admin.patch(`${dct}/support`, { version: 1, hours: ' Weekdays\r\n9 to 5 ' }));
  expect(await succeeded(portal.get('/p/support'))).toMatchObject({
    contactPhone: '902-555-0100',
    hours: 'Weekdays\n9 to 5',
  });
  await succeeded(tenant.admin.patch(`${dct}/support`, { version: 2, contactEmail: 'help@example.org' }));
  expect(await succeeded(portal.get('/p/support'))).toMatchObject({
    contactPhone: null,
    contactEmail: 'help@example.org',
  });
});

test('edits to support merge field by field, from the very first, and are audited', async () => {
  await enableDigital(tenant);
  const edit = (fields: object) => tenant.admin.patch(`${dct}/support`, { version: 1, ...fields });
  await succeeded(edit({ hours: 'Mornings' }));
  expect((await edit({ hoursFr: 'Le matin' })).data).toMatchObject({
    version: 3,
    hours: 'Mornings',
    hoursFr: 'Le matin',
  });
  expect((await edit({ hours: 'Evenings' })).body).toMatchObject({ status: 409, code: 'EditConflict' });
  expect((await edit({ contactPhone: '555' })).body.errors).toMatchObject([
    { field: 'contactPhone', code: 'StudyContactPhoneInvalid' },
  ]);
  expect(
    await tenant.sql(
      `select action from audit_events where record_type = 'study_support' and study_id = $1 order by id`,
      tenant.studyId,
    ),
  ).toEqual([{ action: 'create' }, { action: 'update' }]);
});

test("participants read their own study's articles, in the order that staff gave", async () => {
  const { admin } = tenant;
  const { portal } = await registered(tenant);
  const other = await addStudy(tenant);
  await succeeded(admin.post(`${other.path}/enableDct`));
  const foreign = await addArticle('Of another study', `${other.path}/dct`);
  const [first, second, third] = [await addArticle('A'), await addArticle('B'), await addArticle('C')];
  await succeeded(admin.put(`${dct}/education/${third.articleId}/position`, { position: 0 }));
  await succeeded(admin.delete(`${dct}/education/${first.articleId}`));
  await succeeded(admin.patch(`${dct}/education/${second.articleId}`, { version: 1, title: 'B, again' }));
  await addArticle('D');
  expect(titles(await succeeded(portal.get('/p/education')))).toEqual(['C', 'B, again', 'D']);
  expect((await admin.delete(`${dct}/education/${foreign.articleId}`)).status).toBe(404);
  expect((await admin.patch(`${dct}/education/${second.articleId}`, { version: 1, title: 'Late' })).body.code).toBe(
    'EditConflict',
  );
});

test('an article needs text, a web address as its link, and room', async () => {
  await enableDigital(tenant);
  const add = async (fields: object) =>
    (await tenant.admin.post(`${dct}/education`, { title: 'A', body: 'Text', ...fields })).body;
  expect((await add({ body: ' \n' })).errors).toMatchObject([{ field: 'body', code: 'ArticleTextRequired' }]);
  expect((await add({ body: 'x'.repeat(20_001) })).errors).toMatchObject([{ field: 'body' }]);
  expect((await add({ link: 'javascript:alert(1)' })).errors).toMatchObject([{ field: 'link', code: 'LinkInvalid' }]);
  await tenant.sql(
    `insert into education_articles (study_id, title, body, position) select $1, 'A', 'Text', n from generate_series(0, 49) n`,
    tenant.studyId,
  );
  expect(await add({})).toMatchObject({ status: 422, code: 'TooManyArticles' });
});

test('the preview holds what a participant is shown', async () => {
  const { portal } = await registered(tenant);
  await addConsentForm(tenant);
  await addArticle('Visits');
  expect(await succeeded(tenant.admin.get(`${dct}/preview`))).toEqual({
    support: await succeeded(portal.get('/p/support')),
    diaries: [],
    articles: [expect.objectContaining({ title: 'Visits' })],
    consent: { ...(await succeeded(portal.get('/p/consent'))).current, label: '1.0' },
  });
});
