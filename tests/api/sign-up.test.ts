import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { openToken, sealToken } from '#server/features/agreements/link-token.ts';
import { createTenant } from '../support/api.ts';
import { send, succeeded } from '../support/http.ts';
import { addStudy } from '../support/study.ts';
import { addPerson, COMPLETE_PERSON } from '../support/tenant.ts';

const { firstName, lastName, dob, primaryMobile } = COMPLETE_PERSON;
const KNOWN = { firstName, lastName, dob, primaryMobile };
const STRANGER = { firstName: 'Ines', lastName: 'Okafor', email: 'ines@example.org' };

async function withPage() {
  const tenant = await createTenant();
  const { customUrl } = await succeeded(tenant.admin.get('~'));
  const page = `${tenant.url}/api/public/org/${customUrl}/agreement`;
  const { id: statementId } = (await succeeded(send(page))).statement;
  const tokenFor = async (participantId: string) =>
    new URL(
      (await succeeded(tenant.recruiter.post(`~/participant/${participantId}/agreement-link`, {}))).url,
    ).hash.slice(1);
  const people = async (by = tenant.recruiter) => (await succeeded(by.get('~/participants'))).content;
  return { ...tenant, page, statementId, tokenFor, people };
}

test('agreeing without a token answers alike for everyone, changes no record, and is seen at the chosen site', async () => {
  const { recruiter, otherSite, page, statementId, siteId, people } = await withPage();
  const { participantId } = await addPerson(recruiter);
  await succeeded(recruiter.put(`~/participant/${participantId}/do-not-contact`, { doNotContact: true }));
  const before = await succeeded(recruiter.get(`~/participant/${participantId}`));
  const submissionId = randomUUID();
  const replies = [];
  for (const person of [KNOWN, STRANGER, STRANGER]) {
    const { status, text } = await send(page, 'POST', { person, siteId, statementId, submissionId });
    replies.push(`${status} ${text}`);
  }
  expect(new Set(replies)).toEqual(new Set(['200 {"data":null}']));
  expect(await succeeded(recruiter.get(`~/participant/${participantId}`))).toEqual(before);
  expect((await people()).filter((person: any) => person.participantId !== participantId)).toMatchObject([
    { lastName, doNotContact: true, contactableByAnyStudy: false },
    {
      lastName: 'Okafor',
      homeSiteId: siteId,
      contactableByAnyStudy: true,
      signedAgreementToContact: { source: 'WEB' },
    },
  ]);
  expect(await people(otherSite)).toEqual([]);
});

test('a visitor is told what is wrong, and can set nothing but their own contact details', async () => {
  const { page, statementId, siteId, people, admin } = await withPage();
  const faults = async (person: object, site = siteId) =>
    (await send(page, 'POST', { person, siteId: site, statementId })).body.errors.map(
      ({ field, code }: any) => `${field} ${code}`,
    );
  expect(await faults({ firstName, lastName })).toEqual(['person.email ContactRequired']);
  expect(await faults({ ...STRANGER, dob: '2999-01-01' })).toEqual(['person.dob DateInFuture']);
  expect(await faults({ ...STRANGER, restrictedProfile: true })).toEqual(['person.restrictedProfile FieldUnknown']);
  expect(await faults(STRANGER, (await createTenant()).siteId)).toEqual(['siteId VisitorSiteRequired']);
  for (const person of [null, 7, 'text', [], { ...STRANGER, lastName: 'a\0b' }])
    expect((await send(page, 'POST', { person, siteId, statementId })).status).toBe(400);
  expect(await people(admin)).toEqual([]);
});

test('a personal link names nobody, works once, and keeps the version that was read', async () => {
  const { recruiter, admin, page, statementId, tokenFor } = await withPage();
  const { participantId } = await addPerson(recruiter);
  const token = await tokenFor(participantId);
  expect(Buffer.from(token, 'base64url').toString('hex')).not.toContain(participantId.slice(-12));
  expect(await succeeded(send(`${page}/link`, 'POST', { token }))).toEqual({ firstName });
  for (const wrong of ['', token.slice(0, 30), `A${token.slice(0, -1)}`])
    expect((await send(`${page}/link`, 'PUT', { token: wrong, statementId })).body.code).toBe('AgreementLinkExpired');
  expect((await send(`${(await withPage()).page}/link`, 'POST', { token })).body.code).toBe('AgreementLinkExpired');

  const draft = await succeeded(
    admin.post('~/consent-statement', {
      type: 'AGREEMENT_TO_CONTACT',
      language: 'en_CA',
      statementVersion: 'Spring',
      text: 'New words.',
    }),
  );
  await succeeded(admin.post(`~/consent-statement/${draft.id}/putInForce`, { version: draft.version }));
  expect((await send(`${page}/link`, 'PUT', { token, statementId })).body.code).toBe('StatementReplaced');
  await succeeded(recruiter.put(`~/participant/${participantId}/do-not-contact`, { doNotContact: true }));
  await Promise.all([1, 2].map(() => succeeded(send(`${page}/link`, 'PUT', { token, statementId: draft.id }))));
  expect(await succeeded(recruiter.get(`~/participant/${participantId}/contactAgreement`))).toMatchObject([
    { source: 'WEB', statement: { statementVersion: 'Spring', language: 'en_CA', text: 'New words.' } },
  ]);
  expect((await succeeded(recruiter.get(`~/participant/${participantId}`))).doNotContact).toBe(true);
  expect((await send(`${page}/link`, 'POST', { token })).body.code).toBe('AgreementLinkUsed');
});

test('a token expires', () => {
  const secrets = { key: () => 'ab'.repeat(32) } as any;
  const participantId = randomUUID();
  const openAfter = (ms: number) =>
    openToken(secrets, 'org', sealToken(secrets, 'org', participantId, new Date(Date.now() + ms)));
  expect(openAfter(60_000).participantId).toBe(participantId.replaceAll('-', ''));
  expect(() => openAfter(-1)).toThrow('AgreementLinkExpired');
});

test("a restricted person's link gives no name, and the organisation's choice of link is honoured", async () => {
  const { recruiter, admin, page, tokenFor } = await withPage();
  const [restricted, { participantId }] = [await addPerson(recruiter), await addPerson(recruiter)];
  const token = await tokenFor(restricted.participantId);
  await succeeded(
    recruiter.patch(`~/participant/${restricted.participantId}`, { version: 1, restrictedProfile: true }),
  );
  expect(await succeeded(send(`${page}/link`, 'POST', { token }))).toEqual({ firstName: null });
  for (const url of ['https://example.org/agree', null]) {
    await succeeded(
      admin.patch('~', { version: (await succeeded(admin.get('~'))).version, agreementToContactUrl: url }),
    );
    expect(await succeeded(recruiter.post(`~/participant/${participantId}/agreement-link`, {}))).toEqual({
      url,
      expiresAt: null,
    });
    expect((await send(page)).status).toBe(404);
  }
});

test('a volunteer arrives once as a lead from the website, and only where the study recruits', async () => {
  const tenant = await withPage();
  const { admin, siteId, otherSiteId, statementId, people } = tenant;
  const study = await addStudy(tenant, {}, [siteId, otherSiteId]);
  const page = `${tenant.url}/api/public/study/${study.studyId}/volunteer`;
  const volunteer = (body: object) => send(page, 'POST', { person: STRANGER, siteId, ...body });
  expect((await volunteer({})).status).toBe(404);
  await succeeded(study.send('publish'));
  await succeeded(study.close(otherSiteId));
  expect((await succeeded(send(page))).sites).toMatchObject([{ siteId }]);
  expect((await volunteer({ siteId: otherSiteId })).body.code).toBe('NotTakingVolunteers');

  const submissionId = randomUUID();
  await tenant.sql(
    'insert into study_site_staff (user_id, study_id, site_id) values ($1, $2, $3)',
    tenant.recruiter.userId,
    study.studyId,
    siteId,
  );
  await Promise.all([1, 2].map(() => succeeded(volunteer({ submissionId }))));
  expect(await succeeded(tenant.recruiter.get(`~/study/${study.studyId}/notifications`))).toMatchObject([
    { topic: 'NEW_PARTICIPANT', actorName: null },
  ]);
  await succeeded(volunteer({ person: KNOWN, statementId }));
  const added = await people(admin);
  expect(added).toMatchObject([
    { lastName, contactableByAnyStudy: true },
    { lastName: 'Okafor', signedAgreementToContact: null },
  ]);
  expect((await succeeded(admin.get(`~/participant/${added[1].participantId}/studies`))).content).toMatchObject([
    { studyId: study.studyId, siteId, stage: { title: 'Lead' }, source: { title: 'Website' } },
  ]);
});
