import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { succeeded } from '../support/http.ts';
import { signedForm } from '../support/profile.ts';
import { inBrowser, UNLOCK_REASON } from '../support/signing.ts';
import { addPerson } from '../support/tenant.ts';

const HIDDEN = {
  firstName: 'Abel',
  lastName: 'Aardvark',
  restrictedProfile: true,
  tags: ['famous'],
  dob: '1930-01-01',
};

async function restricted() {
  const tenant = await createTenant();
  const { participantId } = await boardOf(tenant).addCard(HIDDEN, 'screen');
  return {
    tenant,
    participantId,
    record: `~/participant/${participantId}`,
    recruiter: await inBrowser(tenant, tenant.recruiter),
  };
}

test('an unlock is personal, ends, and is on record', async () => {
  const { tenant, participantId, record, recruiter } = await restricted();
  expect((await recruiter.get(record)).data).toMatchObject({
    redacted: true,
    lastName: '',
    dob: null,
    age: null,
    unlock: null,
  });
  expect((await recruiter.patch(record, { version: 1, restrictedProfile: false })).body).toMatchObject({
    status: 403,
    code: 'ProfileLocked',
  });

  const { timestamp, expiresAt } = await recruiter.unlock(participantId);
  expect(Math.round((Date.parse(expiresAt) - Date.parse(timestamp)) / 60_000)).toBe(15);
  expect((await recruiter.get(record)).data).toMatchObject({
    redacted: false,
    lastName: 'Aardvark',
    unlock: { ...UNLOCK_REASON, submittedBy: 'Test recruiter' },
  });
  expect((await recruiter.patch(record, { version: 1, city: 'Truro' })).data.city).toBe('Truro');
  for (const other of [tenant.recruiter, await inBrowser(tenant, tenant.admin)])
    expect((await other.get(record)).data.redacted).toBe(true);

  await tenant.sql('update profile_unlocks set expires_at = now() where org_id = current_org()');
  expect((await recruiter.get(record)).data.redacted).toBe(true);
  const { content } = await succeeded(tenant.admin.get(`${record}/access-report?kind=unlock&sort=time`));
  expect(content[0]).toMatchObject({ userName: 'Test recruiter', unlockCode: 'CONTACT_LOOKUP', reason: null });
});

test('no search, filter or order tells anything of a locked profile, but its screening number finds it', async () => {
  const { tenant, participantId, recruiter } = await restricted();
  const other = await addPerson(tenant.recruiter, { lastName: 'Zyl' });
  const find = async (query: string) =>
    (await succeeded(recruiter.get(`~/participants?${query}`))).content.map((one: any) => one.participantId);
  const personal = ['search=aardvark', 'search=aa', 'tag=famous', 'minAge=90', 'search=abel&deceased=false'];
  for (const query of personal) expect(await find(query), query).toEqual([]);
  for (const sort of ['lastName', 'firstName', 'dob'])
    expect(await find(`sort=${sort}`), sort).toEqual([other.participantId, participantId]);
  for (const query of ['search=hfx-001', 'restricted=true']) expect(await find(query), query).toEqual([participantId]);
  await recruiter.unlock(participantId);
  for (const query of personal) expect(await find(query), query).toEqual([participantId]);
});

test('a signature works once, for its signer, and for exactly what was signed', async () => {
  const { tenant, participantId, recruiter } = await restricted();
  const another = await addPerson(tenant.recruiter, HIDDEN);
  const signature = await recruiter.sign(participantId);
  const refusals = [
    await recruiter.spend(another.participantId, signature),
    await recruiter.spend(participantId, signature, { reason: 'Curious' }),
    await recruiter.spend(participantId, signature, { code: 'MEDICAL_EMERGENCY' }),
    await (await inBrowser(tenant, tenant.coordinator)).spend(participantId, signature),
  ];
  expect(refusals.map(({ body }) => body.code)).toEqual(refusals.map(() => 'SignatureInvalid'));
  const atOnce = await Promise.all([1, 2].map(() => recruiter.spend(participantId, signature)));
  expect(atOnce.map(({ body }) => body.code ?? 'unlocked').sort()).toEqual(['SignatureUsed', 'unlocked']);

  const late = await recruiter.sign(another.participantId);
  await tenant.sql("update signatures set signed_at = now() - interval '3 minutes' where org_id = current_org()");
  expect((await recruiter.spend(another.participantId, late)).body.code).toBe('SignatureExpired');
});

test('only a fresh sign-in by the same person, for this request, is a signature', async () => {
  const { tenant, participantId, recruiter } = await restricted();
  const { requestId, nonce } = await recruiter.request(participantId);
  const codeFor = async (idToken: string) => (await recruiter.issue(requestId, idToken)).body.code;
  const colleague = await inBrowser(tenant, tenant.coordinator);
  expect(await codeFor((await colleague.signInAgain(nonce)).id_token)).toBe('SignedByAnother');
  expect(await codeFor((await recruiter.signInAgain('another')).id_token)).toBe('SignatureInvalid');
  expect(await codeFor('not a token')).toBe('SignatureInvalid');

  // As if the request were made a minute after the password was last typed.
  const moveRequest = (by: string) =>
    tenant.sql('update signatures set requested_at = requested_at + $1::interval where org_id = current_org()', by);
  await moveRequest('1 minute');
  const silent = await recruiter.provider.redeem((await recruiter.provider.authorise({ nonce })).code);
  expect(await codeFor(silent.id_token)).toBe('SignInNotFresh');
  expect(await codeFor((await recruiter.provider.refresh(silent)).id_token)).toBe('SignInNotFresh');
  await moveRequest('-1 minute');

  const fresh = await recruiter.signInAgain(nonce);
  expect(await codeFor(fresh.access_token)).toBe('SignatureInvalid');
  expect([await codeFor(fresh.id_token), await codeFor(fresh.id_token)]).toEqual([undefined, 'SignatureUsed']);
});

test('the participant can be read with the signature in the query', async () => {
  const { tenant, participantId, record, recruiter } = await restricted();
  const given = {
    signature: await recruiter.sign(participantId),
    userUuid: tenant.recruiter.userId,
    message: UNLOCK_REASON.reason,
  };
  const read = (value: string) => recruiter.get(`${record}?${new URLSearchParams({ unlockSignature: value })}`);
  expect((await read('{')).body.code).toBe('SignatureInvalid');
  expect((await read(JSON.stringify(given))).data.lastName).toBe('Aardvark');
  expect((await read(JSON.stringify(given))).body.code).toBe('SignatureUsed');
});

test('the access report has every view, list, change, export and refusal, by whom', async () => {
  const tenant = await createTenant();
  const { participantId } = await addPerson(tenant.recruiter);
  await addPerson(tenant.coordinator, { lastName: 'Other' });
  const record = `~/participant/${participantId}`;
  await tenant.monitor.get(record);
  await tenant.coordinator.get('~/participants');
  await tenant.coordinator.get('~/participants?search=other');
  await tenant.coordinator.patch(record, { version: 1, city: 'Truro', reason: '=Moved' });
  await tenant.admin.post('~/participants/export', {});
  await tenant.otherSite.get(record);
  const { content } = await succeeded(tenant.admin.get(`${record}/access-report?sort=time`));
  expect(content.map(({ userName, kind }: any) => `${userName} ${kind}`)).toEqual([
    'Test recruiter change',
    'Test monitor view',
    'Test coordinator list',
    'Test coordinator change',
    'Test admin export',
    'Test otherSite refused',
  ]);
  expect((await tenant.admin.get(`${record}/access-report/csv?kind=change`)).text).toContain(
    "updateParticipant,,,,'=Moved",
  );
});

test('drafts about a person are locked with them, and return at the next unlock', async () => {
  const tenant = await createTenant();
  const { participantId, cardId } = await boardOf(tenant).addCard(HIDDEN);
  const recruiter = await inBrowser(tenant, tenant.recruiter);
  const drafts = [`participant.${participantId}`, `comment-${cardId}`].map((name) => `~/draft?name=${name}`);
  const read = () => Promise.all(drafts.map((draft) => succeeded(recruiter.get(draft))));
  const typed = { before: { lastName: 'Aardvark' } };
  for (const draft of drafts) await succeeded(recruiter.put(draft, typed));
  expect(await read()).toEqual([null, null]);
  await recruiter.unlock(participantId);
  expect(await read()).toEqual([typed, typed]);
});

test('what is withheld cannot be replaced, struck out or deleted unseen', async () => {
  const tenant = await createTenant();
  const { coordinator, admin } = tenant;
  const board = boardOf(tenant);
  const { participantId, cardId } = await board.addCard();
  const update = (changes: object) => coordinator.put(`${board.path}/updateCard`, { cardId, ...changes });
  await succeeded(update({ screeningFailure: true, screeningFailureReason: 'On dialysis' }));
  const { contactId } = await succeeded(
    coordinator.post(`${board.path}/card/${cardId}/contacts`, { method: 'CALL', outcome: 'REACHED' }),
  );
  await succeeded(coordinator.patch(`~/participant/${participantId}`, { version: 1, restrictedProfile: true }));
  const unassigned = await addPerson(admin, HIDDEN);
  const replies = [
    await update({ screeningFailure: false }),
    await update({ screeningFailure: true, screeningFailureReason: '' }),
    await update({ screeningFailureReason: 'Other' }),
    await coordinator.delete(`${board.path}/contacts/${contactId}`),
    await admin.delete('~/participants', [unassigned.participantId]),
  ];
  expect(replies.map(({ body }) => body.code)).toEqual(replies.map(() => 'ProfileLocked'));
  expect((await succeeded(update({ screeningFailureCode: 'EXCLUSION_MET' }))).redacted).toBe(true);
});

test('only whoever has just added a restricted person can attach their signed form without unlocking', async () => {
  const { coordinator, recruiter, sql } = await createTenant();
  const add = async () => `~/participant/${(await addPerson(recruiter, HIDDEN)).participantId}/contactAgreement`;
  const [first, second] = [await add(), await add()];
  expect((await coordinator.post(first, signedForm())).body.code).toBe('ProfileLocked');
  await succeeded(recruiter.post(first, signedForm()));
  expect((await recruiter.get(first)).body.code).toBe('ProfileLocked');
  await sql("update participants set created_at = now() - interval '61 minutes' where org_id = current_org()");
  expect((await recruiter.post(second, signedForm())).body.code).toBe('ProfileLocked');
});
