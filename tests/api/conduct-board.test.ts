import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { conductOf } from '../support/conduct-board.ts';
import { addApprovedForm } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { addPerson } from '../support/tenant.ts';
import { addPlan, day, enrol, PLAN, planned } from '../support/visits.ts';

const CANNOT_MOVE = "Can't move card to column because of its status";

async function setUp(plan: object[] = PLAN) {
  const tenant = await createTenant();
  const visits = await addPlan(tenant, plan);
  const person = await enrol(tenant, day());
  return { tenant, visits, person, card: person.card, conduct: conductOf(tenant) };
}
const totals = (board: any) => board.columns.map(({ title, totalElements }: any) => `${title} ${totalElements}`);

test('enrolled people arrive in the first column, and the columns follow the visits', async () => {
  const { tenant, visits, card, conduct } = await setUp();
  const lead = await boardOf(tenant).addCard();
  await succeeded(
    tenant.admin.patch(`~/study/${tenant.studyId}/visit/${visits[1].visitId}`, {
      version: 1,
      name: 'Week 12',
      dayFrom: 84,
    }),
  );
  const board = await conduct.board();
  expect(totals(board)).toEqual([
    'Enrolled 1',
    'Baseline 0',
    'Week 8 0',
    'Week 12 0',
    'Completed 0',
    'Withdrawn 0',
    'Lost to follow-up 0',
  ]);
  expect(board.columns[0].content[0]).toMatchObject({
    cardId: card.cardId,
    status: { title: 'Active' },
    nextVisitDate: day(),
    isFrozen: false,
    conduct: { enrolledOn: day(), visit: { name: 'Baseline', state: 'scheduled' }, groups: [], formsDue: [] },
  });
  expect((await tenant.coordinator.get(`${conduct.path}/card/${lead.cardId}`)).body.code).toBe('NotOnStudy');
});

test.each(['complete', 'miss', 'cancel'])('a card moves on only once its visit has an outcome: %s', async (event) => {
  const { person, card, conduct } = await setUp();
  expect((await conduct.move(card, 'Week 4')).body.code).toBe('VisitNotComplete');
  await succeeded(conduct.move(card, 'Baseline'));
  for (const refused of [await conduct.move(card, 'Week 4'), await person.end('complete', {})]) {
    expect(refused.status).toBe(409);
    expect(refused.text).toContain(CANNOT_MOVE);
  }
  await succeeded(person.mark('Baseline', event));
  expect((await conduct.move(card, 'Week 8')).text).toContain('Week 4');
  expect((await succeeded(conduct.move(card, 'Week 4'))).conduct.visit.name).toBe('Week 4');
  await succeeded(conduct.move(card, 'Enrolled'));
});

test('a move needs the permission and the latest version, and is in the audit trail', async () => {
  const { tenant, card, conduct } = await setUp();
  expect((await conduct.move(card, 'Baseline', tenant.monitor)).text).toContain(
    'Not authorized to change card positions',
  );
  const body = { cardId: card.cardId, version: card.version, columnId: await conduct.columnId('Baseline') };
  const replies = await Promise.all(
    [tenant.coordinator, tenant.admin].map((by) => by.post(`${conduct.path}/moveCard`, body)),
  );
  expect(replies.map((reply) => reply.body.code).sort()).toEqual(['CardChanged', undefined]);
  expect(
    await tenant.sql(
      `select new_values ->> 'column_id' as id from audit_events where participant_id = $1 and operation = 'moveConductCard' and action = 'update'`,
      card.participantId,
    ),
  ).toEqual([{ id: body.columnId }]);
});

test('an eConsent column needs the status Active', async () => {
  const { tenant, card, conduct } = await setUp([
    planned('Consent', 0, 0, { visitType: 'ECONSENT', isBaseline: true }),
  ]);
  const setStatus = (status: string) =>
    tenant.coordinator.put(`${conduct.path}/updateCard`, { cardId: card.cardId, status });
  expect((await setStatus('Withdrawn')).status).toBe(400);
  const { status } = await succeeded(setStatus('On hold'));
  expect(totals(await conduct.board(`?statusId=${status.id}`))[0]).toBe('Enrolled 1');
  expect((await conduct.move(card, 'Consent')).text).toContain(CANNOT_MOVE);
  await succeeded(setStatus('Active'));
  expect(totals(await conduct.board(`?statusId=${status.id}`))[0]).toBe('Enrolled 0');
  await succeeded(conduct.move(card, 'Consent'));
});

test('someone who has left reads so everywhere, and a correction returns them to their column', async () => {
  const { tenant, person, card, conduct } = await setUp();
  await succeeded(conduct.move(card, 'Baseline'));
  expect((await conduct.move(card, 'Withdrawn')).body.code).toBe('ColumnNeedsReason');
  await succeeded(person.end('withdraw'));
  expect(await conduct.read(card)).toMatchObject({
    stage: { title: 'Withdrawn' },
    status: { title: 'Withdrawn' },
    isFrozen: true,
    nextVisitDate: null,
    conduct: { endedOn: day(), endReason: 'Moved away', visit: null },
  });
  expect((await conduct.move(card, 'Baseline')).text).toContain(CANNOT_MOVE);
  expect(await boardOf(tenant).read(card)).toMatchObject({ state: 'enrolled', participationState: 'withdrawn' });
  const record = `~/participant/${card.participantId}`;
  expect((await succeeded(tenant.coordinator.get(record))).trials[0].participationState).toBe('withdrawn');
  expect((await succeeded(tenant.coordinator.get(`${record}/studies`))).content[0].stage.title).toBe('Withdrawn');

  await succeeded(tenant.coordinator.post(`${person.path}/correctParticipation`, { reason: 'errorInEntry' }));
  expect((await conduct.read(card)).stage.title).toBe('Baseline');
  await succeeded(boardOf(tenant).send(await conduct.read(card), 'correctEnrolment'));
  expect((await conduct.board()).columns.flatMap(({ content }: any) => content)).toEqual([]);
});

test('a visit whose column holds a card cannot be deleted', async () => {
  const { tenant, visits, card, conduct } = await setUp([planned('Run-in', -7), ...PLAN]);
  const remove = () => tenant.admin.request('DELETE', `~/study/${tenant.studyId}/visit/${visits[0].visitId}`);
  await succeeded(conduct.move(card, 'Run-in'));
  expect((await remove()).text).toContain(
    "Sorry, you can't delete this visit because it already used for conduct board",
  );
  await succeeded(conduct.move(card, 'Enrolled'));
  await succeeded(remove());
  expect(totals(await conduct.board()).slice(0, 2)).toEqual(['Enrolled 1', 'Baseline 0']);
});

test("linking straight to the conduct board obeys the enrolment lifecycle's guards, row by row", async () => {
  const { tenant, card, conduct } = await setUp();
  const { coordinator, studyId, siteId } = tenant;
  const people = [await addPerson(coordinator), await addPerson(coordinator, { healthCardNumber: null }), card];
  const rows = people.map(({ participantId }) => ({ participantId, studyId, siteId, referralSource: 'Website' }));
  expect((await tenant.recruiter.post('~/conductBoard/participants', rows)).status).toBe(403);
  const { body } = await coordinator.post('~/conductBoard/participants', rows);
  expect(body.errors.map(({ code }: any) => code)).toEqual(['EnrolIncomplete', 'AlreadyInStudy']);
  expect(await conduct.read(body.data[0])).toMatchObject({
    version: body.data[0].version,
    subjectId: 'HFX-002',
    registrationSource: { title: 'Website' },
    conduct: { visit: { name: 'Baseline', state: 'unscheduled' } },
  });
  expect((await succeeded(coordinator.get(`~/participant/${people[1].participantId}`))).trials).toEqual([]);
});

test("a favourite is one person's, on both boards", async () => {
  const { tenant, card, conduct } = await setUp();
  const mark = (isFavourite: boolean) =>
    succeeded(
      tenant.coordinator.put(conduct.path.replace(/conduct$/, `card/${card.cardId}/favourite`), { isFavourite }),
    );
  await mark(true);
  await mark(true);
  expect((await boardOf(tenant).read(card)).isFavourite).toBe(true);
  expect(totals(await conduct.board('?favourites=true'))[0]).toBe('Enrolled 1');
  expect(totals(await conductOf(tenant, tenant.admin).board('?favourites=true'))[0]).toBe('Enrolled 0');
  await mark(false);
  expect((await conduct.read(card)).isFavourite).toBe(false);
});

test("a restricted profile's card keeps its place and withholds the person", async () => {
  const { tenant, person, card, conduct } = await setUp();
  await succeeded(person.end('withdraw'));
  const record = `~/participant/${card.participantId}`;
  const { version, primaryMobile } = await succeeded(tenant.admin.get(record));
  expect((await conduct.read(card)).conduct.primaryMobile).toBe(primaryMobile);
  await succeeded(
    tenant.admin.patch(record, { version, tags: ['night shift'], restrictedProfile: true, reason: 'Staff member' }),
  );
  const board = await conduct.board();
  expect(totals(board)).toContain('Withdrawn 1');
  for (const secret of [primaryMobile, 'night shift', 'Moved away', 'Bélanger'])
    expect(JSON.stringify(board)).not.toContain(secret);
});

test("Study conduct alone reads an enrolled person's pre-screening, comments and activity, and no candidate's", async () => {
  const tenant = await createTenant((plan: any) => {
    plan.roles.find(({ name }: any) => name === 'Nothing').abilities = { STUDY_CONDUCT: ['VIEW'] };
  });
  const { admin, powerless: nurse, studyId, siteId } = tenant;
  const { formId } = await addApprovedForm(tenant, { formType: 'SCREENING' });
  await succeeded(admin.patch(`~/form/${formId}/isScreening`, { isScreening: true }));
  const board = boardOf(tenant);
  const [lead, enrolled] = [await board.addCard(), await board.addCard()];
  for (const { participantId } of [lead, enrolled])
    await succeeded(
      admin.post(`~/participant/${participantId}/survey`, {
        surveyTemplateKey: studyId,
        surveyJson: { smoker: false },
      }),
    );
  await succeeded(board.send(await board.read(enrolled), 'enrol'));
  const readAll = ({ participantId, cardId }: any) =>
    Promise.all([
      nurse.get(`~/survey?participantId=${participantId}&surveyTemplateKey=${studyId}`),
      nurse.get(`~/study/${studyId}/site-study/${siteId}/record/${cardId}/comments`),
      nurse.get(`~/activity/history/participant?participantId=${participantId}`),
    ]);
  const replies = await readAll(enrolled);
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(replies[0].data.surveyJson).toEqual({ smoker: false });
  expect((await readAll(lead)).map(({ status }) => status)).toEqual([403, 403, 404]);
});
