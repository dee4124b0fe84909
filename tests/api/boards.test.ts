import { describe, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { addPerson } from '../support/tenant.ts';

const ASSIGN = '~/participants/addParticipantToStudy';
const cardsOn = (board: any): any[] => board.columns.flatMap(({ content }: any) => content);

describe('assigning', () => {
  test('a bad row never stops the others, and names are given only where they may be seen', async () => {
    const { recruiter, otherSite, studyId, siteId, otherSiteId } = await createTenant();
    const row = async (fields: object = {}, by = recruiter) => ({
      studyId,
      siteId,
      participantId: (await addPerson(by, fields)).participantId,
    });
    const good = await row();
    const rows = [
      { ...good, referralSource: 'Website' },
      good,
      { ...(await row()), siteId: otherSiteId },
      await row({}, otherSite),
      { ...(await row({ restrictedProfile: true })), referralSource: 'carrier pigeon' },
      { ...good, participantId: 'not an id' },
      await row(),
    ];
    const { status, body } = await recruiter.post(ASSIGN, rows);
    expect(status).toBe(200);
    expect(body.data).toMatchObject([good, rows[6]]);
    const failed = (index: number, code: string, lastName: string | null) => ({
      code,
      refData: { participant: { participantId: rows[index].participantId, lastName } },
    });
    expect(body.errors).toMatchObject([
      failed(1, 'AlreadyInStudy', 'Bélanger'),
      failed(2, 'StudySiteForbiddenAccess', 'Bélanger'),
      failed(3, 'NotFound', null),
      failed(4, 'ReferralSourceUnknown', null),
      failed(5, 'NotFound', null),
    ]);
    expect((await recruiter.post(ASSIGN, Array(1001).fill(good))).body.detail).toContain('1000');
  });

  test('twice at once makes one card, and a retry with its key gets the first answer', async () => {
    const { recruiter, coordinator, studyId, siteId } = await createTenant();
    const rows = [{ studyId, siteId, participantId: (await addPerson(recruiter)).participantId }];
    const key = { 'idempotency-key': 'once' };
    const replies = await Promise.all([recruiter.post(ASSIGN, rows, key), coordinator.post(ASSIGN, rows)]);
    expect(replies.flatMap(({ body }) => body.data)).toHaveLength(1);
    expect(replies.flatMap(({ body }) => body.errors)).toMatchObject([{ code: 'AlreadyInStudy' }]);
    expect((await recruiter.post(ASSIGN, rows, key)).body).toEqual(replies[0].body);
  });
});

describe('the board', () => {
  test('pages each column, latest first, with totals, and audits whom it showed', async () => {
    const tenant = await createTenant();
    const board = boardOf(tenant);
    for (const firstName of ['Ann', 'Bob', 'Cy']) await board.addCard({ firstName });
    await board.addCard({ firstName: 'Di' }, 'screen');
    await boardOf(tenant, tenant.otherSiteId, tenant.otherSite).addCard();
    const summary = async (query: string) =>
      (await tenant.monitor.get(`${board.path}?${query}`)).data.columns.map((column: any) => [
        column.title,
        column.totalElements,
        ...column.content.map(({ name }: any) => name),
      ]);
    expect(await summary('size=2')).toEqual([
      ['Lead', 3, 'Cy Bélanger', 'Bob Bélanger'],
      ['Contacted', 0],
      ['Pre-screening', 0],
      ['Screening', 1, 'Di Bélanger'],
      ['Enrolled', 0],
      ['Not enrolled', 0],
    ]);
    expect(await summary('size=2&page=1&state=lead')).toEqual([['Lead', 3, 'Ann Bélanger']]);
    expect(await summary('size=2&page=9&state=lead')).toEqual([['Lead', 3]]);
    expect(
      await tenant.sql(
        `select cardinality(seen_participant_ids) as seen from audit_events where actor_id = $1 and action = 'list' order by id`,
        tenant.monitor.userId,
      ),
    ).toEqual([{ seen: 3 }, { seen: 1 }, { seen: 0 }]);
  });

  test('searches and filters', async () => {
    const tenant = await createTenant();
    const { recruiter, studyId } = tenant;
    const board = boardOf(tenant);
    await board.addCard({}, 'enrol');
    const lead = await board.addCard({ firstName: 'Sam', lastName: 'Ng', email: null, gender: null });
    const [source] = (await recruiter.get(`~/study/${studyId}/source`)).data;
    await recruiter.put(`${board.path}/updateCard`, { cardId: lead.cardId, referralSource: source.id });
    const { statuses } = (await recruiter.get(board.path)).data;
    const statusId = (name: string) => statuses.find(({ title }: any) => title === name).id;
    const names = async (filters: object) =>
      cardsOn((await recruiter.post(`${board.path}/search`, filters)).data).map(({ name }) => name);
    expect(await names({ search: 'belanger' })).toEqual(['Marie Bélanger']);
    expect(await names({ search: 'hfx-00' })).toEqual(['Marie Bélanger']);
    expect(await names({ search: '%' })).toEqual([]);
    expect(await names({ incomplete: true })).toEqual(['Sam Ng']);
    expect(await names({ sourceId: source.id })).toEqual(['Sam Ng']);
    expect(await names({ statusId: statusId('Potentially eligible') })).toEqual(['Sam Ng']);
    expect(await names({ statusId: statusId('Enrolled') })).toEqual(['Marie Bélanger']);
  });

  test('a restricted profile shows no details and is found only by its screening number', async () => {
    const tenant = await createTenant();
    const { admin } = tenant;
    const board = boardOf(tenant);
    const card = await board.addCard({ restrictedProfile: true }, 'screen');
    expect(card).toMatchObject({ redacted: true, name: null, age: null, subjectId: 'HFX-001' });
    for (const path of [board.path, `${board.path}/card/${card.cardId}`]) {
      expect((await admin.get(path)).text).not.toMatch(/Marie|langer|1980-04|5550142/);
    }
    expect(cardsOn((await admin.get(`${board.path}?search=marie`)).data)).toEqual([]);
    expect(cardsOn((await admin.get(`${board.path}?search=HFX-001`)).data)).toEqual([card]);
  });
});

test('a screening failure is ticked, explained and unticked, and the earlier status returns', async () => {
  const tenant = await createTenant();
  const board = boardOf(tenant);
  const { cardId } = await board.addCard({}, 'screen');
  const update = (body: object) => tenant.recruiter.put(`${board.path}/updateCard`, { cardId, ...body });
  expect((await update({ status: 'approachable' })).data.status.title).toBe('Approachable');
  expect((await update({ screeningFailure: true, screeningFailureReason: '' })).data).toMatchObject({
    screeningFailureReason: null,
    status: { title: 'Screening failure', textColor: expect.any(String), backgroundColor: expect.any(String) },
  });
  const explained = await update({ screeningFailure: true, screeningFailureReason: 'HbA1c too low' });
  expect(explained.data.screeningFailureReason).toBe('HbA1c too low');
  expect((await update({ version: 2, screeningFailure: false })).body.code).toBe('CardChanged');
  const { data } = await update({ screeningFailure: false });
  expect(data).toMatchObject({ screeningFailureReason: null, status: { title: 'Approachable' } });
  await board.send(data, 'enrol');
  expect((await update({ screeningFailure: true })).body.code).toBe('CardIsFinal');
});
