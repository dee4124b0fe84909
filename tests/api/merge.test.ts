import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ANY_STUDY, CONDITION_AREA_ONLY } from '#domain/agreements/contact-state.ts';
import { COMBINED_FIELDS, MERGE_CHOICES } from '#domain/duplicates/merge.ts';
import { FIELD_NAMES } from '#domain/participants/participant.ts';
import { MERGE_RULES } from '#server/features/duplicates/merge-rules.ts';
import { storeAgreement } from '../support/agreed-contact.ts';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { SIGNED_PDF, signedForm, THERAPY } from '../support/profile.ts';
import { inBrowser } from '../support/signing.ts';
import { addPerson, type Staff, type Tenant } from '../support/tenant.ts';

const read = (staff: Staff, { participantId }: any) => succeeded(staff.get(`~/participant/${participantId}`));
const undo = (staff: Staff, { mergeId }: any) => staff.post(`~/participants/merges/${mergeId}/undo`, {});
const review = async (staff: Staff) => (await succeeded(staff.get('~/participants/duplicates'))).content;
const edit = async (staff: Staff, person: any, changes: object) =>
  succeeded(
    staff.patch(`~/participant/${person.participantId}`, { version: (await read(staff, person)).version, ...changes }),
  );
const logCall = (tenant: Tenant, { cardId }: any) =>
  succeeded(
    tenant.admin.post(`${boardOf(tenant).path}/card/${cardId}/contacts`, { method: 'CALL', outcome: 'REACHED' }),
  );
const countContacts = async (staff: Staff, { participantId }: any) =>
  (await succeeded(staff.get(`~/participant/${participantId}/contacts`))).totalElements;

async function merge(staff: Staff, kept: any, other: any, take?: string[]) {
  const [{ version }, { version: otherVersion }] = await Promise.all([read(staff, kept), read(staff, other)]);
  return staff.post(`~/participant/${kept.participantId}/merge`, {
    version,
    otherId: other.participantId,
    otherVersion,
    take,
  });
}

test('every column that refers to participants has a merge rule', async () => {
  const columns = await (
    await createTenant()
  ).sql(`
    select c.relname || '.' || a.attname as name from pg_class c join pg_attribute a on a.attrelid = c.oid and not a.attisdropped
    where c.relkind in ('r', 'p') and c.relnamespace = 'public'::regnamespace and a.attname <> 'org_id' and (
      a.attname ~ 'participant_ids?$' or exists (select from pg_constraint k
        where k.conrelid = c.oid and k.confrelid = 'participants'::regclass and a.attnum = any (k.conkey)))`);
  expect(columns.map(({ name }) => name).sort()).toEqual(Object.keys(MERGE_RULES).sort());
});

test('every field of a participant is chosen or combined', () => {
  expect([...Object.values(MERGE_CHOICES).flat(), ...COMBINED_FIELDS].sort()).toEqual(FIELD_NAMES.toSorted());
});

test('the review list has likely pairs in sight, until they are called two people', async () => {
  const { admin, otherSite } = await createTenant();
  const older = await addPerson(admin);
  const newer = await addPerson(admin, { lastName: 'Roy', healthCardNumber: null });
  await addPerson(admin, { firstName: 'Luc', dob: '1977-09-30', healthCardNumber: null });
  await addPerson(admin, { restrictedProfile: true });
  expect(await review(admin)).toMatchObject([{ older, newer, agreements: { lastName: 'different', dob: 'same' } }]);
  expect(await review(otherSite)).toEqual([]);
  await succeeded(admin.post(`~/participant/${newer.participantId}/distinct`, { otherId: older.participantId }));
  expect(await review(admin)).toEqual([]);
});

test('a merge takes the chosen fields and both histories, and an undo restores both records', async () => {
  const tenant = await createTenant();
  const { admin, monitor } = tenant;
  const kept = await addPerson(admin, { tags: ['a'], allergies: 'Latex', height: 170, heightUnit: 'CM' });
  const card = await boardOf(tenant).addCard({
    lastName: 'Roy',
    tags: ['b'],
    allergies: 'Nuts',
    height: 66,
    heightUnit: 'INCH',
    physician: 'Dr Li',
  });
  await logCall(tenant, card);
  await succeeded(admin.put(`~/participant/${card.participantId}/do-not-contact`, { doNotContact: true }));
  const other = await read(monitor, card);

  const merged = await succeeded(merge(admin, kept, other, ['lastName', 'height']));
  const expected = {
    participantId: kept.participantId,
    lastName: 'Roy',
    height: 66,
    heightUnit: 'INCH',
    physician: null,
  };
  expect(merged.participant).toMatchObject({
    ...expected,
    tags: ['a', 'b'],
    allergies: 'Latex; Nuts',
    doNotContact: true,
    trials: other.trials,
  });
  expect(await read(admin, other)).toMatchObject(expected);
  expect((await succeeded(admin.get('~/participants'))).totalElements).toBe(1);
  expect(await countContacts(admin, kept)).toBe(1);
  const { activityHistoryList } = await succeeded(
    admin.get(`~/activity/history/participant?participantId=${kept.participantId}&size=50`),
  );
  expect(activityHistoryList.filter(({ isInitialActivity }: any) => isInitialActivity)).toHaveLength(2);
  expect(activityHistoryList.filter(({ recordType }: any) => recordType === 'contact_attempts')).toHaveLength(1);
  const access = await succeeded(admin.get(`~/participant/${kept.participantId}/access-report?size=100`));
  expect(access.content.map(({ userEmail }: any) => userEmail)).toContain(monitor.email);

  expect(await succeeded(undo(admin, merged))).toEqual({
    participantId: other.participantId,
    skippedFields: [],
    skippedRecords: [],
  });
  expect(await read(admin, kept)).toEqual({ ...kept, version: expect.any(Number) });
  expect(await read(monitor, other)).toEqual({ ...other, version: expect.any(Number) });
  expect([await countContacts(admin, kept), await countContacts(admin, other)]).toEqual([0, 1]);
  expect((await undo(admin, merged)).body.code).toBe('MergeAlreadyUndone');
});

test('an undo skips and lists what changed since', async () => {
  const tenant = await createTenant();
  const { admin } = tenant;
  const board = boardOf(tenant);
  const kept = await addPerson(admin);
  const card = await board.addCard({ physician: 'Dr Li', participantClientId: '007' });
  await logCall(tenant, card);
  const merged = await succeeded(merge(admin, kept, card));
  await edit(admin, kept, { physician: 'Dr Wu' });
  await succeeded(board.send(card, 'contact'));
  await succeeded(admin.put(`~/participant/${kept.participantId}/do-not-contact`, { doNotContact: true }));
  expect(await succeeded(undo(admin, merged))).toMatchObject({
    skippedFields: ['physician', 'doNotContact'],
    skippedRecords: [
      { recordType: 'enrolments', count: 1 },
      { recordType: 'contact_attempts', count: 1 },
    ],
  });
  expect(await read(admin, kept)).toMatchObject({
    physician: 'Dr Wu',
    participantClientId: null,
    trials: [{ state: 'contacted' }],
  });
  expect(await read(admin, card)).toMatchObject({ physician: 'Dr Li', doNotContact: true, trials: [] });
});

test('in a shared study the card further along goes on, and two enrolments are refused', async () => {
  const tenant = await createTenant();
  const { admin } = tenant;
  const board = boardOf(tenant);
  const [lead, screened] = [await board.addCard({}, 'contact'), await board.addCard({}, 'screen')];
  const merged = await succeeded(merge(admin, lead, screened));
  expect(merged.participant.trials).toMatchObject([
    { cardId: screened.cardId, state: 'screening', subjectId: 'HFX-001' },
  ]);
  expect((await admin.get(board.path)).text).not.toContain(lead.cardId);
  expect((await admin.get(`${board.path}/card/${lead.cardId}`)).status).toBe(404);
  await succeeded(undo(admin, merged));
  expect(await board.read(lead)).toMatchObject({
    participantId: lead.participantId,
    state: 'contacted',
    notEnrolledReason: null,
  });
  expect(await board.read(screened)).toMatchObject({ participantId: screened.participantId, state: 'screening' });
  const enrolled = [await board.addCard({}, 'enrol'), await board.addCard({}, 'enrol')];
  expect((await merge(admin, enrolled[0], enrolled[1])).body.code).toBe('MergeBothEnrolled');
});

test.each([
  [ANY_STUDY, CONDITION_AREA_ONLY, CONDITION_AREA_ONLY],
  [CONDITION_AREA_ONLY, ANY_STUDY, CONDITION_AREA_ONLY],
  [null, ANY_STUDY, null],
  [ANY_STUDY, ANY_STUDY, ANY_STUDY],
])('agreements %s and %s become %s, until undone', async (one, other, stricter) => {
  const tenant = await createTenant();
  const people = [await addPerson(tenant.admin), await addPerson(tenant.admin)];
  for (const [index, type] of [one, other].entries())
    if (type) await storeAgreement(tenant, people[index].participantId, type);
  const agreements = async () =>
    (
      await tenant.sql(
        'select contact_agreement from participants where org_id = current_org() and deleted_at is null order by created_at',
      )
    ).map(({ contactAgreement }) => contactAgreement);
  const merged = await succeeded(merge(tenant.admin, people[0], people[1]));
  expect(await agreements()).toEqual([stricter]);
  await succeeded(undo(tenant.admin, merged));
  expect(await agreements()).toEqual([one, other]);
});

test("a restriction wins, needs an unlock, and covers the other record's history", async () => {
  const tenant = await createTenant();
  const { admin } = tenant;
  const kept = await addPerson(admin, { lastName: 'Plainsight' });
  const other = await addPerson(admin, { lastName: 'Secretive', restrictedProfile: true });
  expect((await merge(admin, kept, other)).body.code).toBe('ProfileLocked');
  const browser = await inBrowser(tenant, admin);
  await browser.unlock(other.participantId);
  const body = { version: 1, otherId: other.participantId, otherVersion: 1, take: ['lastName'] };
  const merged = await succeeded(
    browser.call('POST', `/org/${tenant.orgId}/participant/${kept.participantId}/merge`, body),
  );
  expect(merged.participant).toMatchObject({ redacted: true, lastName: '' });
  for (const path of [`~/participant/${other.participantId}`, `~/activity/history?size=500`, '~/participants/merges'])
    expect((await admin.get(path)).text).not.toMatch(/Plainsight|Secretive/);
  expect((await undo(admin, merged)).body.code).toBe('ProfileLocked');

  await browser.unlock(kept.participantId);
  const undone = await succeeded(
    browser.call('POST', `/org/${tenant.orgId}/participants/merges/${merged.mergeId}/undo`, {}),
  );
  expect((await admin.get('~/activity/history?size=500')).text).not.toMatch(/Secretive/);
  expect(undone.skippedFields).toEqual(['restrictedProfile']);
});

test('merges chain, are undone latest first, and refuse what is stale or out of sight', async () => {
  const { admin, otherSite } = await createTenant();
  const [first, second, third] = [await addPerson(admin), await addPerson(admin), await addPerson(admin)];
  const attempt = (staff: Staff, kept: any, otherId: string, otherVersion = 1) =>
    staff.post(`~/participant/${kept.participantId}/merge`, { version: 1, otherId, otherVersion });
  expect((await attempt(admin, first, first.participantId)).body.code).toBe('MergeWithItself');
  expect((await attempt(admin, first, second.participantId, 2)).body.code).toBe('MergeOutdated');
  expect((await attempt(otherSite, await addPerson(otherSite), first.participantId)).status).toBe(404);
  const earlier = await succeeded(merge(admin, second, first));
  const later = await succeeded(merge(admin, third, second));
  expect((await read(admin, first)).participantId).toBe(third.participantId);
  expect((await undo(admin, earlier)).body.code).toBe('MergeFollowedByAnother');
  for (const merged of [later, earlier]) await succeeded(undo(admin, merged));
  expect((await read(admin, first)).participantId).toBe(first.participantId);
});

/** Gives the person a therapy, a file, a signed form and a comment with a file, all with this name. */
async function fillRecord(staff: Staff, { participantId }: any, name: string) {
  const path = `~/participant/${participantId}`;
  const pdf = (fields = {}) => fileForm(SIGNED_PDF, `${name}.pdf`, fields);
  const therapy = await succeeded(staff.post(`${path}/therapy`, { ...THERAPY, therapyName: name }));
  const attachment = await succeeded(staff.post(`${path}/attachment`, pdf()));
  await succeeded(staff.post(`${path}/contactAgreement`, signedForm(ANY_STUDY, `${name}.pdf`)));
  await succeeded(staff.post(`${path}/comment`, pdf({ commentText: name })));
  return { therapy, attachment };
}

async function partsOf({ admin, sql }: Tenant, { participantId }: any) {
  const names = async (part: string, nameOf: (row: any) => string) => {
    const list = await succeeded(admin.get(`~/participant/${participantId}/${part}`));
    return (list.content ?? list)
      .map((row: any) => nameOf(row).replace('.pdf', ''))
      .sort()
      .join(' ');
  };
  const files = await sql('select name from files where participant_id = $1 order by name', participantId);
  return {
    therapies: await names('therapies', (row) => row.therapyName),
    attachments: await names('attachments', (row) => row.fileName),
    agreements: await names('contactAgreement', (row) => row.filename),
    comments: await names('comments', (row) => row.attachments[0].filename),
    files: files.map(({ name }) => name.replace('.pdf', '')).join(' '),
  };
}

test('therapies, files, agreements and comments move with a merge, and return unless they changed', async () => {
  const tenant = await createTenant();
  const { admin } = tenant;
  const [kept, other] = [await addPerson(admin), await addPerson(admin)];
  await fillRecord(admin, kept, 'A');
  const { therapy, attachment } = await fillRecord(admin, other, 'B');
  const both = () => Promise.all([partsOf(tenant, kept), partsOf(tenant, other)]);
  const before = await both();

  const merged = await succeeded(merge(admin, kept, other));
  expect(await partsOf(tenant, kept)).toEqual({
    therapies: 'A B',
    attachments: 'A B',
    agreements: 'A B',
    comments: 'A B',
    files: 'A A A B B B',
  });
  expect((await succeeded(undo(admin, merged))).skippedRecords).toEqual([]);
  expect(await both()).toEqual(before);

  const again = await succeeded(merge(admin, kept, other));
  const path = `~/participant/${kept.participantId}`;
  await succeeded(admin.post(`${path}/therapy`, { therapyId: therapy.therapyId, version: 1, dose: 5, doseUnit: 'mg' }));
  await succeeded(
    admin.patch(`${path}/attachment/${attachment.attachmentId}`, fileForm(SIGNED_PDF, 'B.pdf', { version: '1' })),
  );
  await succeeded(admin.post(`${path}/comment`, fileForm(SIGNED_PDF, 'C.pdf', { commentText: 'C' })));
  expect((await succeeded(undo(admin, again))).skippedRecords).toEqual(
    ['therapies', 'attachments', 'comments'].map((recordType) => ({ recordType, count: 1 })),
  );
  expect(await both()).toEqual([
    { therapies: 'A B', attachments: 'A B', agreements: 'A', comments: 'A C', files: 'A A A B B C' },
    { therapies: '', attachments: '', agreements: 'B', comments: 'B', files: 'B B' },
  ]);
});

test('an undo brings back no agreement once the person has taken theirs back', async () => {
  const { admin } = await createTenant();
  const [kept, other] = [await addPerson(admin), await addPerson(admin)];
  const pathOf = ({ participantId }: any) => `~/participant/${participantId}/contactAgreement`;
  const { id } = await succeeded(admin.post(pathOf(kept), signedForm(CONDITION_AREA_ONLY)));
  await succeeded(admin.post(pathOf(other), signedForm(ANY_STUDY)));
  const merged = await succeeded(merge(admin, kept, other));
  await succeeded(admin.delete(`${pathOf(kept)}/${id}`, { reason: 'Took it back' }));
  expect((await succeeded(undo(admin, merged))).skippedRecords).toEqual([
    { recordType: 'contact_agreements', count: 1 },
  ]);
  for (const person of [kept, other]) expect((await read(admin, person)).signedAgreementToContact).toBeNull();
});

test('Do not contact holds for someone who is entered again under the details of a merged record', async () => {
  const { admin } = await createTenant();
  const earlier = { lastName: 'Roy', email: 'roy@example.test', primaryMobile: null, healthCardNumber: null };
  const [kept, between, other] = [await addPerson(admin), await addPerson(admin), await addPerson(admin, earlier)];
  await succeeded(merge(admin, between, other, []));
  await succeeded(merge(admin, kept, between));
  expect((await addPerson(admin, earlier)).doNotContact).toBe(false);
  await succeeded(admin.put(`~/participant/${kept.participantId}/do-not-contact`, { doNotContact: true }));
  expect((await addPerson(admin, earlier)).doNotContact).toBe(true);
  expect((await addPerson(admin, { ...earlier, firstName: 'Luc', dob: '1977-09-30' })).doNotContact).toBe(false);
});

test('an undo that would reopen a card needs the right to change it', async () => {
  const tenant = await createTenant();
  const { admin, otherSite, studyId, siteId } = tenant;
  const kept = await addPerson(otherSite);
  await succeeded(
    admin.post('~/participants/addParticipantToStudy', [{ studyId, siteId, participantId: kept.participantId }]),
  );
  const merged = await succeeded(merge(admin, kept, await boardOf(tenant).addCard()));
  expect((await undo(otherSite, merged)).body.code).toBe('MergeStudyOutOfReach');
  await succeeded(undo(admin, merged));
});

test('a comment or a file that is saved during a merge is refused or reaches the kept record', async () => {
  const tenant = await createTenant();
  const { admin, sql } = tenant;
  const [kept, other] = [await addPerson(admin), await addPerson(admin)];
  const path = `~/participant/${other.participantId}`;
  await succeeded(admin.post(`${path}/therapy`, THERAPY));
  // The merge waits for this row, with both records locked.
  const busy = sql(
    'select pg_sleep(1.5) from (select from therapies where participant_id = $1 for update) held',
    other.participantId,
  );
  await setTimeout(200);
  const merged = succeeded(merge(admin, kept, other));
  await setTimeout(600);
  const replies = await Promise.all([
    admin.post(`${path}/attachment`, fileForm(SIGNED_PDF, 'A.pdf')),
    admin.post(`${path}/comment`, fileForm(SIGNED_PDF, 'B.pdf', { commentText: 'Called' })),
  ]);
  await Promise.all([busy, merged]);
  for (const { status } of replies) expect([201, 404]).toContain(status);
  expect(await sql('select name from files where participant_id = $1', other.participantId)).toEqual([]);
});
