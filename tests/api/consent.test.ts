import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { simplePdf } from '#server/demo/simple-pdf.ts';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import * as digital from '../support/digital.ts';
import { addApprovedForm, addForm, onePage } from '../support/forms.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { pdfText } from '../support/pdf-text.ts';
import { inBrowser } from '../support/signing.ts';
import { addPerson } from '../support/tenant.ts';
import { addPlan, day } from '../support/visits.ts';

const { addConsentVersion, consentPath, recordOnPaper, signConsent } = digital;
const codeOf = ({ body }: any) => body.errors?.[0]?.code ?? body.code;
const COPY = simplePdf([['Signed']]);

async function onPaper() {
  const tenant = await createTenant();
  const study = `~/study/${tenant.studyId}/consent`;
  const board = boardOf(tenant);
  await succeeded(tenant.admin.put(`${study}/required`, { isRequired: true }));
  const { consentVersionId } = await addConsentVersion(tenant);
  const record = (card: any, fields = {}) => recordOnPaper(tenant, card, { consentVersionId, ...fields });
  const signedUp = async () => {
    const card = await board.addCard({}, 'screen');
    const { consents } = await succeeded(record(card, { consentedOn: day(-5) }));
    return { ...card, record: `${consentPath(card)}/record/${consents[0].consentId}` };
  };
  const withdraw = (card: any, withdrawnOn = day()) =>
    tenant.coordinator.post(`${consentPath(card)}/withdrawal`, { withdrawnOn, reason: 'Moving away' });
  return { tenant, study, board, record, signedUp, withdraw };
}

describe('on paper', () => {
  test('where consent is required, nobody is enrolled without it, by either board', async () => {
    const { tenant, board, record } = await onPaper();
    const card = await board.addCard({}, 'screen');
    expect(codeOf(await board.send(card, 'enrol'))).toBe('EnrolWithoutConsent');
    const { participantId } = await addPerson(tenant.coordinator);
    const { studyId, siteId } = tenant;
    const direct = await tenant.coordinator.post('~/conductBoard/participants', [{ participantId, studyId, siteId }]);
    expect(direct.body).toMatchObject({ data: [], errors: [{ code: 'EnrolWithoutConsent' }] });
    await succeeded(record(card));
    expect(await succeeded(board.send(card, 'enrol'))).toMatchObject({
      state: 'enrolled',
      informedConsent: true,
      dctStatus: null,
    });
  });

  test('a record holds the version, the date, who obtained it, a representative and the copy', async () => {
    const { tenant, board, record } = await onPaper();
    const card = await board.addCard();
    for (const [fields, code] of [
      [{ consentedOn: day(1) }, 'ConsentDateInFuture'],
      [{ consentedOn: day(-31) }, 'ConsentBeforeVersion'],
      [{ obtainedBy: tenant.otherSite.userId }, 'ConsentStaffUnknown'],
      [{ consentVersionId: randomUUID() }, 'ConsentVersionUnknown'],
      [{ representativeName: 'Luc' }, 'Required'],
      [{ file: new File(['not a pdf'], 'Consent.pdf') }, 'FileNotPdf'],
    ] as const)
      expect(codeOf(await record(card, fields))).toBe(code);
    expect((await recordOnPaper(tenant, card, {}, tenant.recruiter)).status).toBe(403);
    const representative = { representativeName: 'Luc Bélanger', representativeRelationship: 'Son' };
    const { status, consents } = await succeeded(record(card, representative));
    expect([status, consents]).toMatchObject([
      'given',
      [{ ...representative, versionLabel: '1.0', method: 'paper', consentedOn: day(), copy: null }],
    ]);
    expect(consents[0].obtainedByName).toMatch(/coordinator/i);
    expect(codeOf(await record(card))).toBe('ConsentAlreadyRecorded');

    const path = `${consentPath(card)}/record/${consents[0].consentId}`;
    await succeeded(tenant.coordinator.post(`${path}/file`, fileForm(COPY, 'Consent.pdf')));
    expect(codeOf(await tenant.coordinator.post(`${path}/file`, fileForm(COPY, 'Other.pdf')))).toBe('ConsentHasCopy');
    const { url } = await succeeded(tenant.monitor.get(`${path}/sas`));
    expect(new Uint8Array(await (await fetch(new URL(url, tenant.url))).arrayBuffer())).toEqual(COPY);
  });

  test('a new version shows who is affected, and leaves earlier signatures in place', async () => {
    const { tenant, study, board, signedUp, withdraw } = await onPaper();
    const [enrolled, waiting, gone] = [await signedUp(), await signedUp(), await signedUp()];
    await succeeded(board.send(enrolled, 'enrol'));
    await succeeded(withdraw(gone));
    await board.addCard();
    expect(await succeeded(tenant.admin.get(`${study}/affected`))).toMatchObject({
      total: 2,
      people: [enrolled, waiting].map(({ subjectId }) => ({ subjectId, name: 'Marie Bélanger', versionLabel: '1.0' })),
    });
    const add = (fields: object) =>
      tenant.admin.post(study, { label: '2.0', versionDate: day(-1), needsReconsent: true, ...fields });
    expect(codeOf(await add({ label: '1.0' }))).toBe('ConsentVersionExists');
    expect(codeOf(await add({ versionDate: day(2) }))).toBe('ConsentDateInFuture');
    await succeeded(add({ label: '1.1', needsReconsent: false }));
    expect((await board.read(waiting)).consentStatus).toBe('given');

    await succeeded(add({}));
    const { consentVersionId } = await succeeded(add({ label: '2.1', needsReconsent: false }));
    expect(await board.read(enrolled)).toMatchObject({
      state: 'enrolled',
      informedConsent: true,
      consentStatus: 'reconsentDue',
      requiresAttention: { status: 'consentDue' },
    });
    expect(codeOf(await board.send(waiting, 'enrol'))).toBe('EnrolWithoutConsent');
    expect(await succeeded(recordOnPaper(tenant, waiting, { consentVersionId }))).toMatchObject({
      status: 'given',
      consents: [{ versionLabel: '2.1' }, { versionLabel: '1.0', state: 'given' }],
    });
  });

  test('a withdrawal has a date and a reason, ends the study for the person, and only a correction undoes it', async () => {
    const { tenant, board, record, signedUp, withdraw } = await onPaper();
    await addPlan(tenant);
    const card = await signedUp();
    await succeeded(board.send(card, 'enrol'));
    await succeeded(tenant.coordinator.put(`${board.candidate(card)}/baseline`, { baselineDate: day() }));
    expect(codeOf(await withdraw(await board.addCard()))).toBe('NoConsentInForce');
    expect([codeOf(await withdraw(card, day(-6))), codeOf(await withdraw(card, day(1)))]).toEqual([
      'WithdrawalBeforeConsent',
      'ConsentDateInFuture',
    ]);
    expect(codeOf(await tenant.coordinator.post(`${card.record}/correctWithdrawal`, { reason: 'Oops' }))).toBe(
      'NothingToCorrect',
    );
    expect(await succeeded(withdraw(card, day(-2)))).toMatchObject({
      status: 'withdrawn',
      consents: [{ state: 'withdrawn', withdrawnOn: day(-2), withdrawalReason: 'Moving away' }],
    });
    const { participation, encounters } = await succeeded(tenant.coordinator.get(`${board.candidate(card)}/schedule`));
    expect([participation.state, ...new Set(encounters.map(({ state }: any) => state))]).toEqual([
      'withdrawn',
      'cancelled',
    ]);
    expect(codeOf(await withdraw(card))).toBe('NoConsentInForce');
    expect(codeOf(await tenant.coordinator.post(`${card.record}/void`, { reason: 'Oops' }))).toBe(
      'ConsentCannotBeSetAside',
    );
    // A paper that turns up later, but was signed before, does not overrule it.
    expect((await succeeded(record(card, { consentedOn: day(-3) }))).status).toBe('withdrawn');
    expect(
      (await succeeded(tenant.coordinator.post(`${card.record}/correctWithdrawal`, { reason: 'Wrong person' }))).status,
    ).toBe('given');
  });

  test('an entry in error is set aside and stays on record', async () => {
    const { tenant, signedUp } = await onPaper();
    const card = await signedUp();
    expect(await succeeded(tenant.coordinator.post(`${card.record}/void`, { reason: 'Wrong person' }))).toMatchObject({
      status: 'none',
      consents: [{ state: 'voided', voidReason: 'Wrong person' }],
    });
    expect(codeOf(await tenant.coordinator.post(`${card.record}/void`, { reason: 'Again' }))).toBe(
      'ConsentCannotBeSetAside',
    );
  });
});

describe('electronically', () => {
  const FORM = onePage(
    ...digital.CONSENT_FORM.pages[0]!.elements,
    { type: 'html', name: 'risks', html: '<table><tr><td>Headache</td><td>1 in 10<sup>3</sup></td></tr></table>' },
    { type: 'boolean', name: 'samples', title: 'Keep my samples' },
    { type: 'html', name: 'storage', html: '<p>Samples are frozen for ten years.</p>', visibleIf: '{samples} = true' },
    { type: 'signaturepad', name: 'drawn', title: 'Sign here' },
  );
  async function atReview() {
    const tenant = await createTenant();
    const person = await digital.registered(tenant);
    const { formId } = await addApprovedForm(tenant, { name: 'Consent', formType: 'CONSENT', json: FORM });
    await addConsentVersion(tenant, { formId });
    await succeeded(digital.scheduleReview(tenant, person.card));
    const pdf = async (token: string, path: string) =>
      pdfText(
        await (
          await fetch(`${tenant.url}/api${path.replace('~', `/org/${tenant.orgId}`)}/pdf`, {
            headers: { authorization: `Bearer ${token}` },
          })
        ).arrayBuffer(),
      );
    return { tenant, formId, pdf, ...person };
  }

  test('both get one PDF with what was shown, both signatures and the hash', async () => {
    const person = await atReview();
    const { tenant, card, pdf } = person;
    const consentId = randomUUID();
    expect(codeOf(await signConsent(person, { answers: {} }))).toBe('AnswerRequired');
    // The drawing is a PNG in name only, which must not cost the person their copy.
    const given = {
      consentId,
      signerName: 'Łucja Nguyễn <b>',
      answers: { understood: true, samples: false, drawn: 'data:image/png;base64,iVBORw0KGgoAAAA=' },
    };
    await Promise.all([succeeded(signConsent(person, given)), succeeded(signConsent(person, given))]);
    expect(
      await tenant.sql(
        `select from notifications where topic = 'SIGNED_CONSENT' and user_id = $1`,
        tenant.coordinator.userId,
      ),
    ).toHaveLength(1);
    expect(codeOf(await boardOf(tenant).send(card, 'enrol'))).toBe('EnrolWithoutConsent');
    expect(await pdf(person.token, `/p/consent/${consentId}`)).toContain('Not attested');
    expect((await succeeded(tenant.monitor.get(`${consentPath(card)}/submission`))).answers).toEqual(given.answers);

    const { consents } = await succeeded(digital.attest(tenant, card));
    expect(consents).toMatchObject([
      { state: 'given', method: 'electronic', contentHash: expect.stringMatching(/^[\da-f]{64}$/) },
    ]);
    const text = await pdf(person.token, `/p/consent/${consentId}`);
    for (const part of [
      'About this study Taking part is voluntary',
      'Headache | 1 in 10^3 Keep',
      'Keep my samples No',
      'Łucja Nguyễn <b>',
      consents[0].obtainedByName,
      consents[0].contentHash,
    ])
      expect(text).toContain(part);
    expect(text).not.toMatch(/frozen|Not attested/);
    expect(await pdf(tenant.monitor.token, `${consentPath(card)}/record/${consentId}`)).toBe(text);
    expect(await tenant.sql('select state from encounters where card_id = $1', card.cardId)).toEqual([
      { state: 'completed' },
    ]);
    await succeeded(boardOf(tenant).send(card, 'enrol'));

    const other = await digital.registered(tenant);
    expect((await other.portal.get(`/p/consent/${consentId}/pdf`)).status).toBe(404);
    await succeeded(digital.scheduleReview(tenant, other.card));
    expect(codeOf(await signConsent(other, { consentId }))).toBe('Conflict');
  });

  test('an attestation is good for exactly the content that was signed', async () => {
    const person = await atReview();
    const { tenant, card } = person;
    const consentId = randomUUID();
    await succeeded(signConsent(person, { consentId, relationship: 'Daughter' }));
    const staff = await inBrowser(tenant, tenant.coordinator);
    const signature = await staff.signFor({ meaning: 'attestConsent', consentId, contentHash: '0'.repeat(64) });
    expect(codeOf(await staff.post(`${consentPath(card)}/attestation`, { signature }))).toBe('SignatureInvalid');
    expect(codeOf(await tenant.coordinator.post(`${consentPath(card)}/attestation`, { signature }))).toBe(
      'ScriptCannotSign',
    );
    expect((await succeeded(staff.get(consentPath(card)))).consents).toMatchObject([
      { state: 'signed', representativeName: 'Amélie Tremblay', representativeRelationship: 'Daughter' },
    ]);
  });

  test('a version that was replaced cannot be signed, and re-consent goes through a review again', async () => {
    const person = await atReview();
    const { tenant, card, formId, portal } = person;
    const { consentVersionId } = (await succeeded(portal.get('/p/consent'))).current;
    await addConsentVersion(tenant, { label: '1.1', formId });
    expect(codeOf(await signConsent(person, { consentVersionId }))).toBe('ConsentVersionReplaced');
    await succeeded(signConsent(person));
    await succeeded(digital.attest(tenant, card));
    await addConsentVersion(tenant, { label: '2.0', formId, needsReconsent: true });
    expect(await succeeded(portal.get('/p/me'))).toMatchObject({
      dctStatus: 'NOT_CONSENTED',
      consentStatus: 'reconsentDue',
    });
    await succeeded(digital.scheduleReview(tenant, card));
    await succeeded(signConsent(person));
    expect(await succeeded(digital.attest(tenant, card))).toMatchObject({
      status: 'given',
      consents: [{ versionLabel: '2.0' }, { versionLabel: '1.1' }],
    });
  });

  test('only an approved eConsent form that asks for no file can be a version', async () => {
    const tenant = await createTenant();
    await digital.enableDigital(tenant);
    const add = ({ formId }: any) =>
      tenant.admin.post(`~/study/${tenant.studyId}/consent`, {
        label: '1',
        versionDate: day(-1),
        needsReconsent: false,
        formId,
      });
    expect(codeOf(await add(await addApprovedForm(tenant)))).toBe('NotAConsentForm');
    expect(codeOf(await add(await addForm(tenant, { name: 'Pending', formType: 'CONSENT' })))).toBe('NotAConsentForm');
    const json = onePage({ type: 'file', name: 'scan' });
    expect(codeOf(await add(await addApprovedForm(tenant, { name: 'Scan', formType: 'CONSENT', json })))).toBe(
      'ConsentFormAsksForFile',
    );
  });
});
