import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { conductOf } from '../support/conduct-board.ts';
import { succeeded } from '../support/http.ts';
import { addPlan, day, enrol, planned } from '../support/visits.ts';

async function setUp() {
  const tenant = await createTenant();
  const { admin, coordinator } = tenant;
  const path = `~/study/${tenant.studyId}/board-options`;
  const board = boardOf(tenant);
  const offer = (list: string, title: string, belongsTo?: string) => admin.post(path, { list, title, belongsTo });
  return {
    tenant,
    board,
    offer,
    add: (...entry: Parameters<typeof offer>) => succeeded(offer(...entry)),
    lists: () => succeeded(admin.get(path)),
    edit: ({ id, version }: any, changes: object) => admin.patch(`${path}/${id}`, { version, ...changes }),
    shift: ({ id }: any, direction: string) => admin.post(`${path}/${id}/move`, { direction }),
    remove: ({ id }: any) => admin.request('DELETE', `${path}/${id}`),
    drop: ({ cardId, version }: any, { id }: any) =>
      coordinator.post(`${board.path}/moveCardToColumn`, { cardId, version, columnId: id }),
  };
}
const titles = (options: any[]) => options.map(({ title }) => title);
const faultIn = (reply: any) => reply.body.errors?.[0].code ?? reply.body.code;

test('system entries and visits cannot be changed, and no list takes a name twice', async () => {
  const { tenant, offer, add, lists, edit, shift, remove } = await setUp();
  await addPlan(tenant);
  const all = await lists();
  for (const fixed of [...Object.values<any>(all).map((listed) => listed[0]), all.conductColumn[1]])
    for (const reply of [await edit(fixed, { title: 'Other name' }), await shift(fixed, 'down'), await remove(fixed)])
      expect(reply.body.code).toBe('OptionIsSystem');
  const radio = await add('source', 'Radio spot');
  await add('conductColumn', 'Awaiting labs', 'onStudy');
  const refusals = [
    await offer('source', ' radio  SPOT '),
    await offer('status', 'approachable'),
    await offer('column', 'LEAD', 'lead'),
    await offer('conductColumn', 'week 4', 'onStudy'),
    await edit(radio, { title: 'Website' }),
  ];
  expect(refusals.map(faultIn)).toEqual(Array(5).fill('OptionTitleTaken'));
  expect(faultIn(await tenant.admin.post(`~/study/${tenant.studyId}/visit`, planned('Awaiting labs', 3)))).toBe(
    'VisitNameIsColumn',
  );
  for (const stage of [undefined, 'enrolled', 'onStudy'])
    expect(faultIn(await offer('column', 'Later', stage))).toBe('ColumnStageUnknown');
  await succeeded(remove(radio));
  await add('source', 'Radio spot');
});

test('edits to different fields merge, and a list has a limit', async () => {
  const { offer, add, edit } = await setUp();
  const status = await add('status', 'Keen');
  await succeeded(edit(status, { colour: 'pink' }));
  expect(await succeeded(edit(status, { title: 'Very keen' }))).toMatchObject({ title: 'Very keen', colour: 'pink' });
  expect((await edit(status, { title: 'Eager' })).body.code).toBe('EditConflict');
  for (let count = 2; count <= 30; count++) await add('status', `Status ${count}`);
  expect((await offer('status', 'One more')).body.code).toBe('TooManyOptions');
});

test("a study's recruitment column is part of one stage, and deleting it strands no card", async () => {
  const { tenant, board, add, lists, edit, shift, remove, drop } = await setUp();
  const labs = await add('column', 'Awaiting labs', 'screening');
  const review = await add('column', 'PI review', 'screening');
  await succeeded(shift(review, 'up'));
  expect((await shift(review, 'up')).body.code).toBe('OptionAtEnd');
  let card = await succeeded(drop(await board.addCard(), labs));
  expect(card).toMatchObject({ state: 'screening', subjectId: 'HFX-001', stage: { title: 'Awaiting labs' } });
  expect((await drop(card, labs)).body.code).toBe('CardAlreadyThere');
  card = await succeeded(drop(card, review));
  const { columns } = await succeeded(tenant.coordinator.get(`${board.path}?state=screening`));
  expect(columns.map(({ title, totalElements }: any) => `${title} ${totalElements}`)).toEqual([
    'Screening 0',
    'PI review 1',
    'Awaiting labs 0',
  ]);
  expect(faultIn(await edit(review, { belongsTo: 'lead' }))).toBe('ColumnHoldsCards');
  await succeeded(edit(labs, { belongsTo: 'lead' }));
  expect(titles((await lists()).column).slice(0, 3)).toEqual(['Lead', 'Awaiting labs', 'Contacted']);

  await succeeded(remove(review));
  card = await board.read(card);
  expect(card).toMatchObject({ state: 'screening', stage: { title: 'Screening' } });
  expect((await drop(card, review)).body.code).toBe('ColumnUnknown');
  card = await succeeded(board.send(await succeeded(drop(card, labs)), 'enrol'));
  expect(card.stage.title).toBe('Enrolled');
  expect((await drop(card, labs)).body.code).toBe('CardIsEnrolled');
});

test('a move and the deletion of its column at one moment leave the card on the board', async () => {
  const { tenant, board, add, remove, drop } = await setUp();
  const [column, card] = [await add('column', 'Waiting', 'lead'), await board.addCard()];
  await Promise.all([drop(card, column), succeeded(remove(column))]);
  expect((await succeeded(tenant.coordinator.get(board.path))).columns[0].totalElements).toBe(1);
});

test('a deleted status gives way to the first, and a card keeps a deleted source and reason', async () => {
  const { tenant, board, add, lists, remove } = await setUp();
  const own = [await add('status', 'Keen'), await add('source', 'Radio'), await add('reason', 'Too far')];
  const [open, closed] = [await board.addCard(), await board.addCard()];
  const update = (changes: object) =>
    tenant.coordinator.put(`${board.path}/updateCard`, { cardId: open.cardId, ...changes });
  await succeeded(update({ status: 'Keen', referralSource: 'Radio' }));
  await succeeded(tenant.coordinator.post(`${board.candidate(closed)}/markAsNotEnrolled`, { reason: 'Too far' }));
  const { status, source, reason } = await lists();
  expect([status, source, reason].map((listed) => listed.at(-1).cards)).toEqual([1, 1, 1]);
  for (const option of own) await succeeded(remove(option));
  expect(await board.read(open)).toMatchObject({
    status: { title: 'Potentially eligible' },
    registrationSource: { title: 'Radio' },
  });
  expect((await board.read(closed)).notEnrolledReason.title).toBe('Too far');
  expect((await update({ referralSource: 'Radio' })).status).toBe(400);
});

test("a study's conduct column is part of a visit's stage, and obeys its rule", async () => {
  const { tenant, add, lists, remove } = await setUp();
  const [baseline, week4] = await addPlan(tenant);
  const labs = await add('conductColumn', 'Awaiting labs', baseline.visitId);
  await add('conductColumn', 'Diary check', week4.visitId);
  const paused = await add('conductStatus', 'Dose paused');
  const [{ card }, conduct] = [await enrol(tenant, day()), conductOf(tenant)];
  await succeeded(conduct.move(card, 'Awaiting labs'));
  await succeeded(tenant.coordinator.put(`${conduct.path}/updateCard`, { cardId: card.cardId, status: 'Dose paused' }));
  expect((await conduct.move(card, 'Diary check')).body.code).toBe('VisitNotComplete');
  await succeeded(tenant.admin.request('DELETE', `~/study/${tenant.studyId}/visit/${week4.visitId}`));
  expect(titles((await lists()).conductColumn).slice(1, 5)).toEqual([
    'Baseline',
    'Awaiting labs',
    'Diary check',
    'Week 8',
  ]);
  for (const option of [labs, paused]) await succeeded(remove(option));
  expect(await conduct.read(card)).toMatchObject({ stage: { title: 'Baseline' }, status: { title: 'Active' } });
});
