import { describe, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';

const REFUSED = "Can't move card to column because of its status";
const _ = null;
const EVENTS = ['returnToLead', 'contact', 'prescreen', 'screen', 'enrol', 'markNotEnrolled'];
const CORRECTIONS = ['clearNotEnrolled', 'correctEnrolment'];

/** A state, the events that reach it, and where each of EVENTS and CORRECTIONS then leads. */
const TABLE: [string, string[], (string | null)[]][] = [
  ['lead', [], [_, 'contacted', 'prescreening', 'screening', 'enrolled', 'notEnrolled', _, _]],
  ['contacted', ['contact'], ['lead', _, 'prescreening', 'screening', 'enrolled', 'notEnrolled', _, _]],
  ['prescreening', ['prescreen'], ['lead', 'contacted', _, 'screening', 'enrolled', 'notEnrolled', _, _]],
  ['screening', ['screen'], ['lead', 'contacted', 'prescreening', _, 'enrolled', 'notEnrolled', _, _]],
  ['enrolled', ['enrol'], [_, _, _, _, _, _, _, 'screening']],
  ['notEnrolled', ['contact', 'markNotEnrolled'], [_, _, _, _, _, _, 'contacted', _]],
];

test.each(TABLE)('every event in %s', async (state, way, outcomes) => {
  const board = boardOf(await createTenant());
  for (const [index, event] of [...EVENTS, ...CORRECTIONS].entries()) {
    const card = await board.addCard({}, ...way);
    const reply = await board.send(card, event);
    const expected = outcomes[index];
    const { state: stored, version } = await board.read(card);
    expect({ event, status: reply.status, stored, version }).toEqual({
      event,
      status: expected ? 200 : 409,
      stored: expected ?? state,
      version: card.version + (expected ? 1 : 0),
    });
    if (!expected && EVENTS.includes(event)) expect(reply.body.detail).toContain(REFUSED);
  }
});

describe('enrolling', () => {
  test('is refused, with the cause, for an incomplete record, a death or a screening failure', async () => {
    const tenant = await createTenant();
    const board = boardOf(tenant);
    const incomplete = await board.addCard({ healthCardNumber: null });
    const failed = await tenant.recruiter.put(`${board.path}/updateCard`, {
      cardId: (await board.addCard()).cardId,
      screeningFailure: true,
    });
    const cases = [
      [incomplete, 'the record is incomplete'],
      [await board.addCard({ deceased: true }), 'a deceased person'],
      [await board.addCard({ deceased: true, restrictedProfile: true }), 'a deceased person'],
      [failed.data, 'a screening failure'],
    ];
    for (const [card, cause] of cases) {
      expect((await board.send(card, 'enrol')).body).toMatchObject({
        status: 409,
        detail: expect.stringContaining(`${REFUSED}: ${cause}`),
      });
    }
    await tenant.recruiter.patch(`~/participant/${incomplete.participantId}`, {
      version: 1,
      healthCardNumber: '1234 567 890',
    });
    expect((await board.send(incomplete, 'enrol')).data).toMatchObject({
      state: 'enrolled',
      subjectId: 'HFX-001',
      isFrozen: true,
      status: { title: 'Enrolled' },
    });
  });

  test('cannot be done by naming a state', async () => {
    const tenant = await createTenant();
    const board = boardOf(tenant);
    const { cardId } = await board.addCard();
    for (const smuggled of [{ state: 'enrolled' }, { status: 'enrolled' }]) {
      expect((await tenant.admin.put(`${board.path}/updateCard`, { cardId, ...smuggled })).status).toBe(400);
    }
  });
});

describe('races', () => {
  test('two people moving one card get one winner and one message that names them', async () => {
    const tenant = await createTenant();
    const board = boardOf(tenant);
    const card = await board.addCard();
    const replies = await Promise.all([
      board.send(card, 'contact', tenant.recruiter),
      board.send(card, 'markNotEnrolled', tenant.coordinator),
    ]);
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
    const won = replies.findIndex(({ status }) => status === 200);
    expect(replies[1 - won].body).toMatchObject({
      code: 'CardChanged',
      detail: expect.stringContaining(['Test recruiter', 'Test coordinator'][won]),
    });
    expect(await board.read(card)).toMatchObject({ state: replies[won].data.state, version: 2 });
  });

  test('screening numbers have no gap or repeat, are counted per site, and are kept', async () => {
    const tenant = await createTenant();
    const board = boardOf(tenant);
    const refused = await board.addCard({ deceased: true });
    const cards = await Promise.all(Array.from({ length: 12 }, () => board.addCard()));
    const [, ...replies] = await Promise.all([
      board.send(refused, 'enrol'),
      ...cards.map((card, index) => board.send(card, index % 2 ? 'screen' : 'enrol')),
    ]);
    expect(replies.map(({ data }) => data.subjectId).sort((a, b) => a.localeCompare(b))).toEqual(
      cards.map((_card, index) => `HFX-${String(index + 1).padStart(3, '0')}`),
    );
    const elsewhere = boardOf(tenant, tenant.otherSiteId, tenant.otherSite);
    expect((await elsewhere.addCard({}, 'screen', 'contact', 'screen', 'enrol')).subjectId).toBe('AKL-001');
    expect((await board.addCard({}, 'contact', 'prescreen')).subjectId).toBeNull();
  });
});

describe('not enrolled', () => {
  test('needs a reason of the study; marking and clearing are in the trail and the transition log', async () => {
    const tenant = await createTenant();
    const { recruiter, sql } = tenant;
    const board = boardOf(tenant);
    const card = await board.addCard({}, 'prescreen');
    const call = (name: string, body: object) => recruiter.post(`${board.candidate(card)}/${name}`, body);
    expect((await call('markAsNotEnrolled', {})).body.errors).toMatchObject([{ field: 'reason' }]);
    expect((await call('markAsNotEnrolled', { reason: 'bored' })).body.detail).toContain(
      'Error in Entry, Reconsideration of Data, Error in Process',
    );
    expect((await call('markAsNotEnrolled', { reason: 'Declined', note: 'Too far' })).data).toMatchObject({
      notEnrolledReason: { title: 'Declined' },
      notEnrolledNote: 'Too far',
    });
    expect((await call('clearMarkAsNotEnrolled', {})).status).toBe(400);
    expect((await call('clearMarkAsNotEnrolled', { reason: 'reconsiderationOfData' })).data).toMatchObject({
      state: 'prescreening',
      notEnrolledReason: null,
      notEnrolledNote: null,
    });
    expect(
      await sql(
        `select reason, new_values ->> 'state' as state from audit_events where record_id = $1 and action = 'update' order by id`,
        card.cardId,
      ),
    ).toEqual([
      { state: 'prescreening', reason: null },
      { state: 'notEnrolled', reason: 'Declined: Too far' },
      { state: 'prescreening', reason: 'Reconsideration of Data' },
    ]);
    const log = await sql(`select * from lifecycle_transitions where record_id = $1 order by at`, card.cardId);
    expect(log.map(({ fromState, event, toState }) => [fromState, event, toState])).toEqual([
      [null, 'create', 'lead'],
      ['lead', 'prescreen', 'prescreening'],
      ['prescreening', 'markNotEnrolled', 'notEnrolled'],
      ['notEnrolled', 'clearNotEnrolled', 'prescreening'],
    ]);
    expect(log[1]).toMatchObject({ machine: 'enrolment', studyId: tenant.studyId, siteId: tenant.siteId });
  });
});

describe('permissions', () => {
  test('a monitor moves nothing, and a recruiter cannot correct an enrolment', async () => {
    const tenant = await createTenant();
    const board = boardOf(tenant);
    const card = await board.addCard();
    for (const event of ['contact', 'markNotEnrolled']) {
      expect((await board.send(card, event, tenant.monitor)).body).toMatchObject({
        status: 403,
        detail: expect.stringContaining('Not authorized to change card positions'),
      });
    }
    expect((await board.send(await board.addCard({}, 'enrol'), 'correctEnrolment', tenant.recruiter)).status).toBe(403);
    expect((await board.send(card, 'markNotEnrolled', tenant.otherSite)).status).toBe(404);
    const elsewhere = boardOf(tenant, tenant.otherSiteId, tenant.otherSite);
    expect((await elsewhere.send(card, 'contact')).status).toBe(404);
    expect((await tenant.otherSite.get(`${elsewhere.path}/card/${card.cardId}`)).status).toBe(404);
  });

  test("the role at the card's own site governs", async () => {
    const tenant = await createTenant((plan) => {
      const user = plan.users.find(({ lastName }: any) => lastName === 'recruiter');
      user.studySites = [
        { study: 'T-1', site: 'HFX', role: 'Monitor' },
        { study: 'T-1', site: 'AKL' },
      ];
    });
    const board = boardOf(tenant);
    expect((await board.send(await board.addCard(), 'markNotEnrolled', tenant.recruiter)).status).toBe(403);
    const closed = await board.addCard({}, 'markNotEnrolled');
    expect((await board.send(closed, 'clearNotEnrolled', tenant.recruiter)).status).toBe(403);
    const auckland = boardOf(tenant, tenant.otherSiteId, tenant.recruiter);
    expect((await auckland.addCard({}, 'markNotEnrolled')).state).toBe('notEnrolled');
  });

  test('an archived study is frozen', async () => {
    const tenant = await createTenant();
    const board = boardOf(tenant);
    const card = await board.addCard();
    await tenant.sql('update studies set archived = true where id = $1', tenant.studyId);
    expect((await board.send(card, 'contact')).body.code).toBe('StudyArchived');
    expect((await board.read(card)).isFrozen).toBe(true);
  });
});
