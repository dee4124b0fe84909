import { describe, expect, test } from 'vitest';
import { FIELD_NAMES } from '#domain/participants/participant.ts';
import { createTenant } from '../support/api.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { addPerson, type Staff } from '../support/tenant.ts';

const HEADER = 'First name,Last name,Date of birth,Email\n';
const TWO = `${HEADER}Ada,Okafor,1971-02-03,\nLuc,Côté,1969-07-08,luc@example.org\n`;
const MIXED = `${HEADER}Ada,Okafor,1971-02-03,\nMarie,Belanger,1980-04-12,\n\nLuc,Côté,1969-02-30,\nAda,Okafor,1971-02-03,\n`;

const send = (staff: Staff, content: string | Uint8Array, query = '', fields = {}, headers = {}) =>
  staff.post(`~/participants/import${query}`, fileForm(content, 'people.csv', fields), headers);
const people = async (staff: Staff) => (await staff.get('~/participants?size=1000')).data.content;
const lastNames = async (staff: Staff) => (await people(staff)).map(({ lastName }: any) => lastName);
const undo = (staff: Staff, batchId: string, reason = 'Wrong file') =>
  staff.post(`~/participants/imports/${batchId}/undo`, { reason });
const strangers = (count: number) =>
  HEADER +
  Array.from({ length: count }, (_, n) => {
    const name = String(n).replace(/\d/g, (digit) => `${'bdfgjklmnp'[Number(digit)]}a`.repeat(4));
    return `F${name},L${name},${new Date(Date.UTC(1940, 0, 1 + n * 17)).toISOString().slice(0, 10)},p${n}@example.org\n`;
  }).join('');

describe('importing', () => {
  test('a dry run judges every row on its true line and stores nothing', async () => {
    const { recruiter } = await createTenant();
    const known = await addPerson(recruiter);
    const { data } = await send(recruiter, MIXED, '?dryRun=true');
    expect(data).toMatchObject({
      imported: 0,
      batchId: null,
      counts: { rows: 4, imported: 1, skipped: 2, refused: 1 },
    });
    expect(data.rows).toMatchObject([
      { line: 2, status: 'new', participant: { firstName: 'Ada', dob: '1971-02-03' }, errors: [] },
      {
        line: 3,
        status: 'duplicate',
        matches: [
          { participantId: known.participantId, name: 'Marie Bélanger', reasons: ['sameName', 'sameBirthDate'] },
        ],
      },
      {
        line: 5,
        status: 'invalid',
        errors: [{ field: 'dob', column: 'Date of birth', message: expect.stringContaining('1969-02-30') }],
      },
      { line: 6, status: 'duplicate', matches: [{ line: 2, name: 'Ada Okafor' }] },
    ]);
    expect(await lastNames(recruiter)).toEqual(['Bélanger']);
  });

  test.each([
    ['', {}, ['Bélanger', 'Okafor']],
    ['', { addLines: '[6, 5]' }, ['Bélanger', 'Okafor', 'Okafor']],
    ['?duplicates=add', {}, ['Belanger', 'Bélanger', 'Okafor', 'Okafor']],
  ])('duplicates are added only on request (%s %j)', async (query, fields, expected) => {
    const { recruiter } = await createTenant();
    await addPerson(recruiter);
    const { data } = await send(recruiter, MIXED, query, fields);
    expect(data.imported).toBe(expected.length - 1);
    expect(data.counts.imported + data.counts.skipped + data.counts.refused).toBe(4);
    expect((await lastNames(recruiter)).sort()).toEqual(expected);
  });

  test('people get the importer’s site, their batch and a history', async () => {
    const { recruiter, siteId, sql } = await createTenant();
    await addPerson(recruiter);
    const { data } = await send(recruiter, TWO);
    const listed = (await recruiter.get(`~/participants?importBatchId=${data.batchId}`)).data.content;
    expect(listed).toMatchObject([{ lastName: 'Côté', homeSiteId: siteId }, { lastName: 'Okafor' }]);
    expect(listed[1].participantId).toBe(data.rows[0].participant.participantId);
    expect(
      await sql('select action, operation from audit_events where participant_id = $1', listed[1].participantId),
    ).toEqual([{ action: 'create', operation: 'importParticipants' }]);
  });

  test('a match at another site is skipped without revealing the person', async () => {
    const { recruiter, otherSite } = await createTenant();
    await addPerson(otherSite);
    const { data } = await send(recruiter, MIXED);
    expect(data.rows[1].matches).toEqual([
      { line: null, participantId: null, name: null, siteName: 'Auckland', reasons: [] },
    ]);
  });

  test('two simultaneous imports of one file add its people once', async () => {
    const { recruiter, coordinator } = await createTenant();
    const replies = await Promise.all([send(recruiter, strangers(200)), send(coordinator, strangers(200))]);
    expect(replies.map(({ data }) => data.imported).sort((one, other) => one - other)).toEqual([0, 200]);
  });

  test('a retry with the same key imports once, even with duplicates allowed', async () => {
    const { recruiter } = await createTenant();
    const attempt = () => send(recruiter, TWO, '?duplicates=add', {}, { 'idempotency-key': 'once' });
    expect((await attempt()).data).toEqual((await attempt()).data);
    expect(await lastNames(recruiter)).toEqual(['Côté', 'Okafor']);
  });

  test('our own export reads back unchanged', async () => {
    const [source, target] = [await createTenant(), await createTenant()];
    const original = await addPerson(source.recruiter, {
      lastName: '=Bélanger, "Jr"',
      participantClientId: '001017',
      allergies: '-Penicillin\nLatex',
      weight: 61.5,
      weightUnit: 'KG',
      deceasedOn: '2020-01-02',
      preferredContactType: 'SMS',
      tags: ['vip, north', 'b'],
      conditions: [
        { displayName: 'Type 2 diabetes', code: 'E11.9', codeSystem: 'icd10' },
        { displayName: 'Sore knee' },
      ],
    });
    await succeeded(send(target.recruiter, (await source.recruiter.post('~/participants/export', {})).text));
    const [copy] = await people(target.recruiter);
    for (const field of FIELD_NAMES) expect(copy[field], field).toEqual(original[field]);
  });

  test('a social security number is neither stored nor sent back, even when asked for', async () => {
    const { recruiter } = await createTenant();
    const file = 'FIRST,LAST,BIRTHDATE,SSN\nAda,Okafor,1971-02-03,999-49-3983\nLuc,,1969-07-08,999-17-9786\n';
    const { text, data } = await send(recruiter, file, '', { mapping: '{"3":"participantClientId"}' });
    expect(data.imported).toBe(1);
    expect(data.columns[3]).toEqual({ index: 3, header: 'SSN', field: null, status: 'withheld', samples: [] });
    expect(text + JSON.stringify(await people(recruiter))).not.toMatch(/999-\d\d-/);
  });

  test('unknown headers are refused with the columns, and a mapping settles them', async () => {
    const { recruiter } = await createTenant();
    const file = 'A;B;C\nAda;Okafor;03/02/1971\n';
    expect((await send(recruiter, file)).body).toMatchObject({
      status: 422,
      code: 'ImportColumnsMissing',
      columns: [{ header: 'A', samples: ['Ada'] }, { header: 'B' }, { header: 'C' }],
    });
    const mapping = JSON.stringify({ 0: 'firstName', 1: 'lastName', 2: 'dob' });
    expect((await send(recruiter, file, '', { mapping })).data).toMatchObject({
      imported: 0,
      dateDoubts: ['dateOrder'],
    });
    await send(recruiter, file, '?dateOrder=dayFirst', { mapping });
    expect(await people(recruiter)).toMatchObject([{ lastName: 'Okafor', dob: '1971-02-03' }]);
  });

  test('over 1,000 rows are refused, and go in batches with their true lines', async () => {
    const { recruiter } = await createTenant();
    const file = strangers(1001);
    expect((await send(recruiter, file)).body).toMatchObject({
      status: 422,
      params: { rows: 1001, max: 1000, parts: 2 },
    });
    expect((await send(recruiter, file, '?part=1&duplicates=add')).data.imported).toBe(1000);
    expect((await send(recruiter, file, '?part=2')).data.rows).toMatchObject([{ line: 1002 }]);
    expect((await send(recruiter, file, '?part=3')).body.code).toBe('ImportPartUnknown');
  });

  test.each([
    ['a workbook', 'PK\u0003\u0004rest', '', {}, 422, 'Sorry file format is not supported'],
    ['an empty file', '', '', {}, 422, 'empty'],
    ['a header alone', HEADER, '', {}, 422, 'no rows'],
    ['a file over the limit', 'x'.repeat(5 * 1024 * 1024 + 1), '', {}, 413, '5 MB'],
    ['a misspelt dry run', TWO, '?dryrun=true', {}, 400, 'dryrun'],
    ['a broken mapping', TWO, '', { mapping: '{' }, 400, 'mapping'],
  ])('%s is refused with its cause', async (_, file, query, fields, status, cause) => {
    const { recruiter } = await createTenant();
    expect((await send(recruiter, file, query, fields)).body).toMatchObject({
      status,
      detail: expect.stringContaining(cause),
    });
    expect(await people(recruiter)).toEqual([]);
  });

  test('someone who may only view cannot import', async () => {
    expect((await send((await createTenant()).monitor, TWO)).status).toBe(403);
  });
});

describe('undoing', () => {
  test('hides the people with a reason, and keeps those edited or assigned since', async () => {
    const { recruiter, studyId, siteId, sql } = await createTenant();
    const { data } = await send(recruiter, `${TWO}Mei,Zhang,1990-10-11,\n`);
    const [ada, luc, mei] = data.rows.map(({ participant }: any) => participant.participantId);
    await succeeded(recruiter.patch(`~/participant/${ada}`, { version: 1, city: 'Truro' }));
    await succeeded(recruiter.post('~/participants/addParticipantToStudy', [{ studyId, siteId, participantId: luc }]));
    expect((await undo(recruiter, data.batchId, ' ')).status).toBe(400);
    const { removed, kept } = (await undo(recruiter, data.batchId)).data;
    expect(removed).toBe(1);
    expect(kept.map(({ name, because }: any) => `${name} ${because}`).sort()).toEqual([
      'Ada Okafor edited',
      'Luc Côté assigned',
    ]);
    expect(await lastNames(recruiter)).toEqual(['Côté', 'Okafor']);
    expect(await sql("select reason from audit_events where participant_id = $1 and action = 'update'", mei)).toEqual([
      { reason: 'Wrong file' },
    ]);
    expect((await undo(recruiter, data.batchId)).body.code).toBe('ImportAlreadyUndone');
  });

  test('a batch is listed and undone at its own site only', async () => {
    const { recruiter, coordinator, otherSite } = await createTenant();
    const { batchId } = (await send(recruiter, TWO)).data;
    expect((await otherSite.get('~/participants/imports')).data.totalElements).toBe(0);
    expect((await undo(otherSite, batchId)).status).toBe(404);
    expect((await coordinator.get('~/participants/imports')).data.content).toMatchObject([
      { batchId, fileName: 'people.csv', imported: 2, importedBy: 'Test recruiter', undoneAt: null, mayUndo: true },
    ]);
    expect((await undo(coordinator, batchId)).data).toEqual({ removed: 2, kept: [] });
    expect((await send(recruiter, TWO)).data.imported).toBe(2);
  });

  test('with Contribute alone, only one’s own batch can be undone', async () => {
    const { recruiter, powerless: contributor } = await createTenant((plan) => {
      plan.roles[1].abilities = { PARTICIPANTS: ['VIEW', 'CONTRIBUTE'] };
    });
    expect((await undo(contributor, (await send(recruiter, TWO)).data.batchId)).status).toBe(403);
    expect((await undo(contributor, (await send(contributor, strangers(3))).data.batchId)).data.removed).toBe(3);
  });

  test('a cancellation wins whether it comes before or after its import', async () => {
    const { recruiter } = await createTenant();
    const cancel = (attemptKey: string) => succeeded(recruiter.post('~/participants/imports/cancel', { attemptKey }));
    await cancel('early');
    expect((await send(recruiter, TWO, '?attemptKey=early')).body.code).toBe('ImportCancelled');
    expect((await send(recruiter, TWO, '?attemptKey=late')).data.imported).toBe(2);
    expect([(await cancel('late')).removed, (await cancel('late')).removed]).toEqual([2, 0]);
    expect(await people(recruiter)).toEqual([]);
  });
});

test('people with other names who share a birthday and a postal code are all imported', async () => {
  const { recruiter } = await createTenant();
  await addPerson(recruiter, { email: null, primaryMobile: null, healthCardNumber: null });
  const file = 'firstName,lastName,dob,postalCode\nOmar,Haddad,1980-04-12,B3H 1A1\nWei,Zhang,1980-04-12,B3H 1A1\n';
  expect((await send(recruiter, file)).data.imported).toBe(2);
});
