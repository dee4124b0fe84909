import { expect, test } from 'vitest';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { addPerson, type Staff } from '../support/tenant.ts';

const CALL = { method: 'CALL', outcome: 'NO_ANSWER' };
const today = () => dateIn('America/Halifax', new Date());

/** One person, in AURORA at Halifax and in a second study at Auckland. */
async function inTwoStudies() {
  const tenant = await createTenant((plan) => {
    plan.studies.push({ ...plan.studies[0], trialId: 'T-2', trialName: 'BOREALIS' });
    plan.users[0].studySites.push({ study: 'T-2', site: 'AKL' });
  });
  const board = boardOf(tenant);
  const card = await board.addCard();
  const { participantId } = card;
  const elsewhere = { studyId: tenant.studyIds['T-2'], siteId: tenant.otherSiteId };
  const [second] = await succeeded(
    tenant.admin.post('~/participants/addParticipantToStudy', [{ participantId, ...elsewhere }]),
  );
  const log = (by: Staff, contact: object, { studyId, siteId, cardId } = card) =>
    by.post(`~/study/${studyId}/study-site/${siteId}/recruitment/card/${cardId}/contacts`, contact);
  const cardsWith = async (query: string) =>
    (await succeeded(tenant.recruiter.get(`${board.path}?${query}`))).columns[0].totalElements;
  return { ...tenant, board, card, second, log, cardsWith, person: `~/participant/${participantId}` };
}

test("colleagues see every contact before they dial, but not another study's name or notes", async () => {
  const { admin, coordinator, recruiter, board, card, second, log, person } = await inTwoStudies();
  await succeeded(log(coordinator, { ...CALL, note: 'Try evenings' }));
  await succeeded(log(admin, { method: 'EMAIL', outcome: 'SENT', note: 'About the other study' }, second));
  expect((await board.read(card)).lastContact).toEqual({ method: 'EMAIL', outcome: 'SENT', date: today() });
  expect((await succeeded(recruiter.get(`${person}/contacts`))).content).toMatchObject([
    { method: 'EMAIL', userName: 'Test admin', studyName: null, note: null },
    { ...CALL, userName: 'Test coordinator', studyName: 'AURORA', note: 'Try evenings' },
  ]);
  expect((await log(coordinator, { method: 'EMAIL', outcome: 'NO_ANSWER' })).body.errors).toMatchObject([
    { field: 'outcome' },
  ]);
});

test("a call-back is due on the site's day, and the next contact or an error in entry settles it", async () => {
  const { recruiter, board, card, log, cardsWith, sql } = await inTwoStudies();
  const state = async () => [(await board.read(card)).requiresAttention?.status, await cardsWith('callBackDue=true')];
  expect((await log(recruiter, { ...CALL, callBackOn: '2020-01-01' })).body.errors).toMatchObject([
    { code: 'CallBackInPast' },
  ]);
  await succeeded(log(recruiter, { ...CALL, callBackOn: '2999-01-01' }));
  expect(await state()).toEqual([undefined, 0]);
  await succeeded(log(recruiter, { ...CALL, callBackOn: today() }));
  expect(await state()).toEqual(['callBackToday', 1]);
  await sql('update contact_attempts set call_back_on = call_back_on - 1 where org_id = current_org()');
  expect(await state()).toEqual(['callBackOverdue', 1]);
  const { contactId } = await succeeded(log(recruiter, { method: 'CALL', outcome: 'REACHED' }));
  expect(await state()).toEqual([undefined, 0]);
  await succeeded(recruiter.delete(`${board.path}/contacts/${contactId}`));
  expect(await state()).toEqual(['callBackOverdue', 1]);
});

test('a card is owned by someone who works on its board', async () => {
  const { coordinator, recruiter, monitor, otherSite, board, card, cardsWith } = await inTwoStudies();
  const give = (ownerId: string | null) =>
    coordinator.put(`${board.path}/updateCard`, { cardId: card.cardId, ownerId });
  for (const { userId } of [monitor, otherSite])
    expect((await give(userId)).body.errors).toMatchObject([{ code: 'OwnerNotOnStaff' }]);
  expect([(await give(recruiter.userId)).data.owner.name, await cardsWith('mine=true')]).toEqual(['Test recruiter', 1]);
  expect([(await give(null)).data.owner, await cardsWith('mine=true')]).toEqual([null, 0]);
});

test('Do not contact holds in every study, and is lifted only with a reason', async () => {
  const { admin, recruiter, second, log, person } = await inTwoStudies();
  const set = (body: object) => recruiter.put(`${person}/do-not-contact`, body);
  await succeeded(set({ doNotContact: true }));
  expect((await log(admin, CALL, second)).body).toMatchObject({ status: 409, code: 'DoNotContact' });
  expect((await log(admin, { method: 'CALL', outcome: 'RECEIVED' }, second)).status).toBe(201);
  const record = await succeeded(recruiter.get(person));
  expect((await recruiter.patch(person, { ...record, doNotContact: false, city: 'Truro' })).data.doNotContact).toBe(
    true,
  );
  expect((await set({ doNotContact: false })).body.errors).toMatchObject([{ field: 'reason', code: 'Required' }]);
  await succeeded(set({ doNotContact: false, reason: 'She asked to hear of new studies' }));
  expect((await log(admin, CALL, second)).status).toBe(201);
});

test('Do not contact outlives a deletion and a new import, and spares a spouse', async () => {
  const { recruiter, studyId, siteId } = await createTenant();
  const { participantId } = await addPerson(recruiter);
  await succeeded(recruiter.put(`~/participant/${participantId}/do-not-contact`, { doNotContact: true }));
  await succeeded(recruiter.delete('~/participants', [participantId]));
  const file =
    'firstName,lastName,dob,phone\nMARIE,Belanger,1980-04-12,\nMary,Roy,1980-04-12,902 555 0142\nLuc,Bélanger,1978-01-30,902 555 0142\n';
  await succeeded(recruiter.post('~/participants/import?duplicates=add', fileForm(file)));
  const { content } = await succeeded(recruiter.get('~/participants?sort=firstName'));
  expect(content.map(({ firstName, doNotContact }: any) => [firstName, doNotContact])).toEqual([
    ['Luc', false],
    ['MARIE', true],
    ['Mary', true],
  ]);
  const assigned = await recruiter.post('~/participants/addParticipantToStudy', [
    { participantId: content[1].participantId, studyId, siteId },
  ]);
  expect(assigned.body.errors).toMatchObject([{ code: 'DoNotContact' }]);
});

test('the screening log has each screened person by number, with coded reasons and nothing that names them', async () => {
  const tenant = await createTenant();
  const board = boardOf(tenant);
  await board.addCard({}, 'screen', 'enrol');
  const { cardId } = await board.addCard({}, 'screen');
  await board.addCard({}, 'screen', 'markNotEnrolled');
  await board.addCard({}, 'markNotEnrolled');
  await board.addCard({}, 'contact');
  await boardOf(tenant, tenant.otherSiteId, tenant.admin).addCard({}, 'screen');
  const failure = {
    cardId,
    screeningFailure: true,
    screeningFailureCode: 'EXCLUSION_MET',
    screeningFailureReason: 'Marie takes warfarin',
  };
  await succeeded(tenant.coordinator.put(`${board.path}/updateCard`, failure));
  const path = `~/study/${tenant.studyId}/study-site/${tenant.siteId}/screening-log`;
  const day = today();
  expect((await tenant.monitor.get(`${path}/csv`)).text.trim().split('\r\n')).toEqual([
    'study,site,subjectId,identifiedOn,screenedOn,outcome,closedOn,failureCode,notEnrolledReason,source',
    `T-1,HFX,HFX-001,${day},${day},ENROLLED,${day},,,`,
    `T-1,HFX,HFX-002,${day},${day},SCREEN_FAILURE,${day},EXCLUSION_MET,,`,
    `T-1,HFX,HFX-003,${day},${day},NOT_ENROLLED,${day},,Declined,`,
  ]);
  const wider = await tenant.monitor.get(`${path}?withPrescreening=true`);
  expect([wider.data.length, /Marie|participantId/.test(wider.text)]).toEqual([4, false]);
});
