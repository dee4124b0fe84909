import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import en from '#i18n/en/audit.json';
import { FIELD_NAMES } from '#domain/participants/participant.ts';
import { createTenant } from '../support/api.ts';
import { succeeded } from '../support/http.ts';
import { addPerson } from '../support/tenant.ts';

const HISTORY = '~/activity/history';
const rowsOf = ({ text }: { text: string }): any[] => parse(text, { bom: true, columns: true });

test('filters, pages and the export agree, and a day is the reader’s own', async () => {
  const tenant = await createTenant();
  const { admin, recruiter, monitor, studyId, siteId } = tenant;
  // One a minute from 03:00 UTC, which is 23:00 of the day before in Halifax.
  await tenant.sql(
    `insert into audit_events (at, actor_id, action, record_type, study_id, site_id, reason)
     select '2020-01-02T03:00Z'::timestamptz + (n - 1) * interval '1 minute', case when n % 2 = 0 then $1::uuid else $2::uuid end,
       'view', 'casebook', case when n <= 30 then $3::uuid end, case when n <= 10 then $4::uuid end, n::text from generate_series(1, 2100) n`,
    recruiter.userId,
    monitor.userId,
    studyId,
    siteId,
  );
  for (const [filter, count] of Object.entries({
    '': 2100,
    [`userId=${recruiter.userId}`]: 1050,
    [`studyId=${studyId}`]: 30,
    [`siteId=${siteId}`]: 10,
    'endTime=2020-01-01': 60,
    'startTime=2020-01-02&endTime=2020-01-02': 1440,
    'startTime=2020-01-02T03:00:00Z&endTime=2020-01-02T03:01:00Z': 2,
    'action=export': 0,
  })) {
    const query = `?recordType=casebook&${filter}`;
    expect((await admin.get(HISTORY + query)).data.totalElements, filter).toBe(count);
    expect((await admin.get(`${HISTORY}/export/preview${query}`)).data.recordCount, filter).toBe(count);
    const ids = rowsOf(await admin.get(`${HISTORY}/export/csv${query}`)).map(({ id }) => id);
    expect([ids.length, new Set(ids).size], filter).toEqual([count, count]);
  }
  const reasons = async (query: string) =>
    (await admin.get(`${HISTORY}?recordType=casebook&siteId=${siteId}&size=4&${query}`)).data.content
      .map(({ reason }) => reason)
      .join(' ');
  expect(
    await Promise.all(['page=0', 'page=2', 'page=3', 'page=2&sort=eventTime', 'page=1&sort=displayName'].map(reasons)),
  ).toEqual(['10 9 8 7', '2 1', '', '9 10', '9 2 4 6']);
  expect((await admin.get(`${HISTORY}?startTime=2020-02-02&endTime=2020-01-01`)).body.errors[0].code).toBe(
    'AuditRangeReversed',
  );
  expect((await admin.get('/values/audit/types')).data).toEqual(expect.arrayContaining(['casebook', 'users']));
  expect((await admin.get('/values/study/names')).data).toEqual([{ id: studyId, name: 'AURORA' }]);
});

test('an export has old value, new value and reason, until the profile is locked; and it is recorded', async () => {
  const tenant = await createTenant();
  const { admin } = tenant;
  const { participantId } = await addPerson(admin, { allergies: 'Latex' });
  const edit = (fields: object) => succeeded(admin.patch(`~/participant/${participantId}`, fields));
  await edit({ version: 1, allergies: 'Peanuts', reason: 'Misheard' });
  const exported = () => admin.get(`${HISTORY}/export/csv?participantId=${participantId}&action=update`);
  expect(rowsOf(await exported())).toMatchObject([
    { oldValues: '{"allergies":"Latex"}', newValues: '{"allergies":"Peanuts"}', reason: 'Misheard' },
  ]);
  await edit({ version: 2, restrictedProfile: true });
  expect(rowsOf(await exported())[0]).toMatchObject({ oldValues: '', newValues: '', reason: '', redacted: 'true' });
  for (const path of ['/export/csv', '?size=500'])
    expect((await admin.get(HISTORY + path)).text).not.toMatch(/Bélanger|Peanuts|Misheard/);
  expect(
    await tenant.sql(
      `select from audit_events where action = 'export' and $1 = any (seen_participant_ids)`,
      participantId,
    ),
  ).toHaveLength(3);
});

test('an auditor reads the records of a study only as its staff, or with the right to administer studies', async () => {
  const tenant = await createTenant((plan) => {
    plan.roles.push({ name: 'Auditor', abilities: { ADMIN_MENU: ['VIEW'], ADMIN_AUDIT: ['VIEW'] } });
    plan.studies.push({ ...plan.studies[0], trialId: 'T-2', trialName: 'BOREAL' });
    plan.users.find(({ lastName }: any) => lastName === 'monitor').role = 'Auditor';
  });
  const studiesSeenBy = async (staff: typeof tenant.admin) => {
    const { content } = await succeeded(staff.get(`${HISTORY}?recordType=studies&size=100`));
    return new Set(content.map(({ studyName }) => studyName));
  };
  expect(await studiesSeenBy(tenant.monitor)).toEqual(new Set(['AURORA']));
  expect(await studiesSeenBy(tenant.otherSite)).toEqual(new Set(['AURORA', 'BOREAL']));
});

test('a verification is kept, and reports a record that was slipped in', async () => {
  const tenant = await createTenant();
  const { admin } = tenant;
  const path = `${HISTORY}/verification`;
  expect((await admin.get(path)).data.lastVerification).toBeNull();
  await expect.poll(async () => (await admin.get(path)).data.sealedCount, { timeout: 30_000 }).toBeGreaterThan(0);
  expect((await admin.post(path)).data.lastVerification).toMatchObject({ faultCount: 0, verifiedBy: admin.fullName });
  await tenant.sql(`insert into audit_events (action, seal) values ('view', 'forged')`);
  await succeeded(admin.post(path));
  expect((await admin.get(path)).data.lastVerification.faults).toEqual([{ kind: 'unplaced', count: 1 }]);
});

test('every audited table and column has a wording', async () => {
  const { sql } = await createTenant();
  const columns = await sql(
    `select t.tgrelid::regclass::text as type, a.attname::text as name from pg_trigger t join pg_attribute a on a.attrelid = t.tgrelid
     where t.tgname = 'audit_insert' and a.attnum > 0 and not a.attisdropped
       and a.attname <> all (split_part(encode(t.tgargs, 'escape'), '\\000', 1)::name[] || '{id,org_id,version,created_at,updated_at,diagnosis_year}')`,
  );
  expect(columns.length).toBeGreaterThan(300);
  const unworded = columns.filter(({ type, name }) => {
    const field = name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
    return !(type in en.types) || !(field in en.fields || (type === 'participants' && FIELD_NAMES.includes(field)));
  });
  expect(unworded.map(({ type, name }) => `${type}.${name}`).join(' ')).toBe('');
});
