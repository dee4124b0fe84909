import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { addApprovedForm, approveForm, onePage } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { assignTo, formsAs, signAs, submitted, TO_ENROLLED } from '../support/submissions.ts';
import type { Staff, Tenant } from '../support/tenant.ts';

const QUESTIONS = [
  { type: 'text', name: 'change', inputType: 'number', title: 'Weight change', unit: 'kg' },
  { type: 'comment', name: 'note' },
  { type: 'text', name: 'kin', title: 'Next of kin', isIdentifying: true },
  { type: 'expression', name: 'kinCopy', expression: '{kin}' },
  { type: 'text', name: 'employer' },
  {
    type: 'radiogroup',
    name: 'site',
    choices: [
      { value: 1, text: 'Arm' },
      { value: 2, text: 'Leg' },
    ],
  },
  { type: 'checkbox', name: 'signs', choices: ['cough', 'rash'] },
  { type: 'matrix', name: 'pain', rows: ['day', 'night'], columns: [0, 1] },
  {
    type: 'paneldynamic',
    name: 'drugs',
    templateElements: [
      { type: 'text', name: 'drug' },
      { type: 'text', name: 'doctor', isIdentifying: true },
    ],
  },
];
const NOTE = '=1+1, "<b>"\n& more';
const ANSWERS = {
  change: -2.5,
  note: NOTE,
  kin: 'Odile',
  employer: 'Harbourworks',
  site: 2,
  signs: ['rash'],
  pain: { night: 0 },
  drugs: [{ drug: 'Aspirin', doctor: 'Okafor' }, { drug: 'Insulin' }],
};
const IDENTIFYING = /Odile|Harbourworks|Okafor|Bélanger|1980-04-12/g;

let tenant: Tenant;
let first: any;

/** Halifax has a corrected, signed form on 0.1 and a restricted profile; Auckland has a draft on 0.2. */
beforeAll(async () => {
  tenant = await createTenant();
  const { admin } = tenant;
  const forms = formsAs(admin);
  const form = await addApprovedForm(tenant, { name: 'Week 1 / visit', json: onePage(...QUESTIONS) });
  first = await submitted(tenant, await assignTo(tenant, await boardOf(tenant).addCard({}, ...TO_ENROLLED), form), {
    ...ANSWERS,
    change: 25,
  });
  await succeeded(signAs(tenant, admin, first));
  first = await succeeded(forms.save(await succeeded(forms.read(first)), { change: -2.5 }, 'Misread the chart'));
  await succeeded(signAs(tenant, admin, first));

  const secret = await boardOf(tenant).addCard({ firstName: 'Quorra', email: null });
  const hers = await submitted(tenant, await assignTo(tenant, secret, form), {
    change: 8,
    kin: 'Quorra',
    drugs: [{ drug: 'Quorra' }],
  });
  await succeeded(forms.save(hers, { change: 7, note: 'Quorra rang' }, 'Quorra said so'));
  await tenant.sql('update participants set restricted_profile = true where id = $1', secret.participantId);

  const changes: any = { employer: { isIdentifying: true }, change: { unit: 'lb' } };
  const json = onePage(
    { type: 'boolean', name: 'fasting' },
    ...QUESTIONS.map((one) => ({ ...one, ...changes[one.name] })),
  );
  const edited = await succeeded(admin.patch(`~/form/${form.formId}`, { version: form.version, json }));
  await approveForm(tenant, await succeeded(admin.post(`~/form/${form.formId}/submit`, { version: edited.version })));
  const far = await boardOf(tenant, tenant.otherSiteId, admin).addCard({
    firstName: 'Aroha',
    lastName: 'Ngata',
    email: null,
  });
  await succeeded(forms.save(await assignTo(tenant, far, form), { fasting: false }));
}, 120_000);

const address = (query: string) => `~/study/${tenant.studyId}/export?${query}`;
const odm = async (query = '', staff: Staff = tenant.admin) =>
  (await staff.get(address(`format=odm${query}`))).text.replaceAll('\n', '');

async function csv(query = '', { token }: Staff = tenant.admin): Promise<Record<string, any[]>> {
  const url = address(`format=csv${query}`).replace('~', `${tenant.url}/api/org/${tenant.orgId}`);
  const reply = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
  const files = Object.entries(unzipSync(new Uint8Array(await reply.arrayBuffer())));
  return Object.fromEntries(
    files.map(([name, bytes]) => [name, parse(strFromU8(bytes), { bom: true, columns: true })]),
  );
}

test('CSV has a row for each form across versions, a table for each repeating section, and a codebook', async () => {
  const files = await csv();
  expect(Object.keys(files)).toEqual(['codebook.csv', 'week-1-visit.csv', 'week-1-visit.drugs.csv']);
  const rows = files['week-1-visit.csv']!;
  expect(rows).toHaveLength(3);
  expect(rows[0]).toMatchObject({
    subjectId: 'HFX-001',
    site: 'HFX',
    formVersion: '0.1',
    signedBy: 'Test admin',
    fasting: '',
    change: '-2.5',
    note: `'${NOTE}`,
    _site: '2',
    'signs.cough': '0',
    'signs.rash': '1',
    'pain.day': '',
    'pain.night': '0',
  });
  expect(rows.find(({ site }) => site === 'AKL')).toMatchObject({
    formVersion: '0.2',
    state: 'draft',
    fasting: '0',
    'signs.rash': '',
  });
  expect(files['week-1-visit.drugs.csv']!.slice(0, 2)).toMatchObject([
    { row: '1', drug: 'Aspirin' },
    { row: '2', drug: 'Insulin' },
  ]);
  const described = (name: string) => files['codebook.csv']!.filter(({ column }) => column === name);
  expect(described('change')).toMatchObject([
    { versions: '0.1', unit: 'kg' },
    { versions: '0.2', unit: 'lb' },
  ]);
  expect(described('_site')).toMatchObject([{ versions: '0.1 0.2', choices: '1 = Arm | 2 = Leg' }]);
});

test('ODM gives each value its audit record, and each form its signature', async () => {
  const xml = await odm();
  const user = `<UserRef UserOID="U.${tenant.admin.userId}"/><LocationRef LocationOID="L.${tenant.siteId}"/>`;
  expect(xml).toMatch(
    RegExp(
      `v0.1.change" Value="-2.5"><AuditRecord>${user}<DateTimeStamp>[^<]+Z</DateTimeStamp><ReasonForChange>Misread the chart<`,
    ),
  );
  expect(xml).toContain(`<Signature>${user}`);
  expect(xml).toMatch(/Signed by Test admin at \S+; superseded at/);
  expect(xml).toContain('Value="=1+1, &#34;&#60;b&#62;&#34;&#10;&#38; more"');
  expect(xml).toMatch(/ItemGroupRepeatKey="2"><ItemData ItemOID="[^"]+drug" Value="Insulin"/);
  const history = [...(await odm('&history=true')).matchAll(/\.change" TransactionType="(\w+)" Value="([^"]+)"/g)];
  // The restricted profile's earlier value stays out.
  expect(history.map(([, type, value]) => `${type} ${value}`)).toEqual(['Insert 25', 'Update -2.5', 'Insert 7']);
});

const casebook = (query = '', staff: Staff = tenant.admin) =>
  staff.get(`~/study/${tenant.studyId}/participant/${first.participantId}/casebook?${query}`);

test('identifying details leave only when asked for and permitted, and never those of a restricted profile', async () => {
  const everything = async (query: string) => [
    JSON.stringify(await csv(query)),
    await odm(query),
    await odm(`${query}&history=true`),
    (await casebook(query)).text,
  ];
  for (const text of await everything('')) expect(text.match(IDENTIFYING) ?? text.match(/Quorra/)).toBeNull();
  for (const text of await everything('&identifiers=true')) {
    expect(new Set(text.match(IDENTIFYING)).size).toBe(5);
    expect(text).not.toContain('Quorra');
  }
  expect((await csv())['week-1-visit.csv']!.filter(({ restricted }) => restricted === '1')).toMatchObject([
    { change: '7', note: '' },
  ]);
  for (const reply of [
    await tenant.monitor.get(address('identifiers=true')),
    await casebook('identifiers=true', tenant.monitor),
  ])
    expect(reply.body).toMatchObject({ status: 403, code: 'ExportIdentifiersNotAllowed' });
});

test('an export keeps to the caller’s sites and permissions, and is audited with whom it held', async () => {
  const held = async (staff: Staff) =>
    (await csv('', staff))['week-1-visit.csv']!.map(({ site, subjectId }) => subjectId || site);
  expect(await held(tenant.otherSite)).toEqual(['AKL']);
  expect(await odm('', tenant.otherSite)).not.toMatch(/HFX|Halifax/);
  expect(await held(tenant.monitor)).toEqual(['HFX-001', 'HFX']);
  // A recruiter sees screening forms only.
  expect(await held(tenant.recruiter)).toEqual(['HFX']);
  expect((await casebook('', tenant.recruiter)).data.forms).toEqual([]);
  expect((await tenant.analyst.get(address(''))).status).toBe(403);
  expect(
    await tenant.sql(
      "select details, seen_participant_ids::text[] as seen from audit_events where action = 'export' and actor_id = $1",
      tenant.monitor.userId,
    ),
  ).toEqual([
    { details: { format: 'csv', identifiers: false, history: false }, seen: [first.participantId, expect.any(String)] },
  ]);
});

test('a casebook is in words, with each answer’s history and every signature', async () => {
  const [form] = (await succeeded(casebook())).forms;
  const entries = Object.fromEntries(form.entries.map((entry: any) => [entry.name, entry]));
  expect(entries).toMatchObject({
    change: {
      label: 'Weight change',
      answer: '-2.5 kg',
      history: [{ answer: '25 kg', by: 'Test admin' }, { reason: 'Misread the chart' }],
    },
    kin: { isWithheld: true, answer: '', history: [] },
    kinCopy: { isWithheld: true },
    site: { answer: 'Leg' },
    signs: { answer: 'rash' },
    pain: { answer: 'night: 0' },
    drugs: { answer: '1. drug: Aspirin\n2. drug: Insulin' },
  });
  expect(form.signatures).toMatchObject([
    { supersededAt: expect.any(String) },
    { signerName: 'Test admin', supersededAt: null },
  ]);
});

test('more people than one batch holds are each exported once', async () => {
  const { studyId, siteId, sql, admin } = (tenant = await createTenant());
  const json = onePage(...Array.from({ length: 700 }, (_, index) => ({ type: 'text', name: `q${index}` })));
  const { formId, formVersionId } = await addApprovedForm(tenant, { name: 'Long', json });
  const people = [];
  for (const firstName of 'ABCDEFG')
    people.push((await boardOf(tenant).addCard({ firstName, email: null })).participantId);
  await sql(
    `insert into submissions (card_id, participant_id, study_id, site_id, form_id, form_version_id, purpose, state)
     select id, participant_id, $1, $2, $3, $4, 'conduct', 'draft' from enrolments where study_id = $1`,
    studyId,
    siteId,
    formId,
    formVersionId,
  );
  expect((await csv('', admin))['long.csv']!.map(({ participantId }) => participantId).sort()).toEqual(people.sort());
  expect((await odm()).match(/<SubjectData /g)).toHaveLength(7);
});

test('a merge never leaves answers behind on the card that it closes', async () => {
  const own = await createTenant();
  const { admin } = own;
  const form = await addApprovedForm(own, { json: onePage({ type: 'comment', name: 'note' }) });
  const [kept, other] = [await boardOf(own).addCard({}, 'contact'), await boardOf(own).addCard()];
  await submitted(own, await assignTo(own, other, form), { note: 'Xylophone' });
  const at = ({ participantId }: any) => `~/participant/${participantId}`;
  const versionOf = async (person: any) => (await succeeded(admin.get(at(person)))).version;
  const merge = async () =>
    admin.post(`${at(kept)}/merge`, {
      version: await versionOf(kept),
      otherId: other.participantId,
      otherVersion: await versionOf(other),
    });
  expect((await merge()).body.code).toBe('MergeCardHasAnswers');
  await succeeded(boardOf(own).send(other, 'prescreen'));
  await succeeded(merge());
  const exported = async () => (await admin.get(`~/study/${own.studyId}/export?format=odm&identifiers=true`)).text;
  expect(await exported()).toMatch(new RegExp(`SubjectKey="${kept.participantId}".*Xylophone`, 's'));
  await succeeded(admin.patch(at(kept), { version: await versionOf(kept), restrictedProfile: true }));
  expect(await exported()).not.toMatch(/Xylophone|Bélanger/);
});
