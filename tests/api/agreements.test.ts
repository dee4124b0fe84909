import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { ANY_STUDY, AREA_ONLY, SIGNED_PDF, signedForm } from '../support/profile.ts';
import { PNG } from '../support/sample-files.ts';

async function withCard() {
  const tenant = await createTenant();
  const board = boardOf(tenant);
  const card = await board.addCard();
  const person = `~/participant/${card.participantId}`;
  return {
    ...tenant,
    board,
    card,
    person,
    path: `${person}/contactAgreement`,
    read: () => succeeded(tenant.recruiter.get(person)),
  };
}

test('a signed form is stored once, replaced under the same type, and removed with a reason', async () => {
  const { recruiter, monitor, board, card, path, read, sql } = await withCard();
  const [first, second] = await Promise.all(
    [1, 2].map(() => recruiter.post(path, signedForm(AREA_ONLY, 'Consentement signé.pdf'))),
  );
  expect([first!.status, second!.status].sort((one, other) => one - other)).toEqual([201, 409]);
  const [{ id, ...stored }] = await succeeded(monitor.get(path));
  expect(stored).toMatchObject({
    filename: 'Consentement signé.pdf',
    fileSize: SIGNED_PDF.length,
    contentType: 'application/pdf',
    participantContactAgreementType: AREA_ONLY,
  });
  expect(await read()).toMatchObject({
    contactableByAnyStudy: false,
    signedAgreementToContact: { source: 'UPLOAD', participantContactAgreementType: AREA_ONLY },
  });
  expect((await board.read(card)).signedAgreementToContact).toBe(true);

  expect((await recruiter.patch(`${path}/${id}`, signedForm(ANY_STUDY))).body.code).toBe('AgreementTypeLocked');
  const newer = Buffer.concat([SIGNED_PDF, Buffer.from('\n')]);
  const replace = () => recruiter.patch(`${path}/${id}`, fileForm(newer, 'Newer.pdf', { version: '1' }));
  expect(await succeeded(replace())).toMatchObject({ id, filename: 'Newer.pdf' });
  expect((await replace()).body.code).toBe('AgreementChanged');
  const { url } = await succeeded(monitor.get(`${path}/${id}/sas`));
  expect(Buffer.from(await (await fetch(url)).arrayBuffer())).toEqual(newer);

  expect((await recruiter.delete(`${path}/${id}`, { reason: ' ' })).status).toBe(400);
  await succeeded(recruiter.delete(`${path}/${id}`, { reason: 'Took it back' }));
  expect(await read()).toMatchObject({ signedAgreementToContact: null });
  expect((await board.read(card)).signedAgreementToContact).toBe(false);
  expect(await sql('select name from files where participant_id = $1', card.participantId)).toHaveLength(2);
});

test('a bad file gets its own message and leaves nothing behind', async () => {
  const { recruiter, path, sql } = await withCard();
  const refusal = async (name: string, content: Uint8Array | string) =>
    (await recruiter.post(path, signedForm(ANY_STUDY, name, content))).body;
  const padded = (size: number) =>
    Buffer.concat([SIGNED_PDF.subarray(0, 9), Buffer.alloc(size - SIGNED_PDF.length, ' '), SIGNED_PDF.subarray(9)]);
  expect((await refusal('photo.pdf', PNG)).code).toBe('FileNotPdf');
  expect((await refusal('empty.pdf', '')).code).toBe('UploadEmpty');
  expect((await refusal('cut.pdf', SIGNED_PDF.subarray(0, 300))).code).toBe('FileDamaged');
  expect(await refusal('large.pdf', padded(5 * 1024 * 1024 + 1))).toMatchObject({
    status: 413,
    params: { megabytes: 5 },
  });
  expect(await refusal('Consent (1).pdf', SIGNED_PDF)).toMatchObject({
    code: 'FileNameInvalid',
    params: { cleaned: 'Consent 1.pdf' },
  });
  expect((await recruiter.post(path, fileForm(SIGNED_PDF, 'a.pdf'))).body.errors).toMatchObject([
    { field: 'type', message: 'Agreement type is required' },
  ]);
  expect(await succeeded(recruiter.get(path))).toEqual([]);
  expect(await sql('select name from files where org_id = current_org()')).toEqual([]);
  expect((await recruiter.post(path, signedForm(ANY_STUDY, 'limit.pdf', padded(5 * 1024 * 1024)))).status).toBe(201);
});

test('Do not contact overrides an agreement, and a locked profile shows none', async () => {
  const { recruiter, board, card, person, path, read } = await withCard();
  await succeeded(recruiter.post(path, signedForm()));
  expect((await read()).contactableByAnyStudy).toBe(true);
  await succeeded(recruiter.put(`${person}/do-not-contact`, { doNotContact: true }));
  expect(await read()).toMatchObject({ contactableByAnyStudy: false, signedAgreementToContact: { source: 'UPLOAD' } });
  await succeeded(recruiter.patch(person, { version: (await read()).version, restrictedProfile: true }));
  expect((await read()).signedAgreementToContact).toBeNull();
  expect((await board.read(card)).signedAgreementToContact).toBe(false);
  expect((await recruiter.post(`${person}/agreement-link`, {})).body.code).toBe('ProfileLocked');
});
