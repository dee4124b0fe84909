import { beforeAll, describe, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { addApprovedForm } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import type { Tenant } from '../support/tenant.ts';
import { addPlan, day, enrol, PLAN, planned } from '../support/visits.ts';

const codesOf = ({ body }: any) => body.errors?.map(({ field, code }: any) => `${field} ${code}`) ?? body.code;
const windowOf = ({ earliestDate, targetDate, latestDate }: any) => [earliestDate, targetDate, latestDate];
const CORRECTION = { reason: 'errorInEntry' };

describe('the plan', () => {
  test('visits are kept in the order of their days, and may depend on one that is added with them', async () => {
    const tenant = await createTenant();
    const visitId = crypto.randomUUID();
    await addPlan(tenant, [
      planned('Call', 2, 1, { dependsOnId: visitId }),
      planned('Surgery', 14, 7, { visitId, tags: ['Theatre'] }),
      PLAN[0]!,
    ]);
    const visits = await succeeded(tenant.recruiter.get(`~/study/${tenant.studyId}/visits`));
    expect(visits).toMatchObject([
      { name: 'Baseline' },
      { name: 'Surgery', dayTo: 14 },
      { name: 'Call', dependsOnId: visits[1].visitId },
    ]);
    expect(await succeeded(tenant.admin.get('~/visit/tags'))).toEqual(['Theatre']);

    const at = (visit: any) => `~/study/${tenant.studyId}/visit/${visit.visitId}`;
    const [, surgery, call] = visits;
    const edit = (fields: object) => tenant.admin.patch(at(surgery), { version: 1, ...fields });
    expect((await edit({ dependsOnId: call.visitId })).body.detail).toContain('Surgery → Call → Surgery');
    expect(codesOf(await edit({ dayFrom: 14, dayTo: 13 }))).toEqual(['dayTo VisitEndsBeforeStart']);
    expect(codesOf(await edit({ name: 'BASELINE' }))).toEqual(['name VisitNameTaken']);
    await succeeded(edit({ info: 'Fasting' }));
    expect((await edit({ dayFrom: 15 })).body).toMatchObject({ code: 'VisitChanged', current: { info: 'Fasting' } });
    expect((await tenant.admin.delete(at(surgery))).body.code).toBe('VisitHasDependants');

    expect(await succeeded(tenant.admin.post(`${at(surgery)}/markAsBaseline`))).toMatchObject([
      { name: 'Baseline', dayFrom: -14, isBaseline: false },
      { name: 'Surgery', dayFrom: 0, isBaseline: true },
      { name: 'Call', dayFrom: 2 },
    ]);
  });

  test('a change reaches people on study, and a visit in use cannot be deleted', async () => {
    const tenant = await createTenant();
    const person = await enrol(tenant, '2027-03-01');
    const [, week4, week8] = await addPlan(tenant);
    const at = (visit: any) => `~/study/${tenant.studyId}/visit/${visit.visitId}`;
    await succeeded(tenant.admin.patch(at(week4), { version: 1, windowAfter: 5 }));
    expect(windowOf(await person.visit('Week 4'))).toEqual(['2027-03-26', '2027-03-29', '2027-04-03']);
    await succeeded(person.book('Week 4', '2027-03-29'));
    expect((await tenant.admin.delete(at(week4))).body.detail).toBe(
      "Sorry, you can't delete this visit because it already used for conduct board",
    );
    expect((await tenant.admin.post(`${at(week4)}/markAsBaseline`)).body.code).toBe('BaselineInUse');
    await succeeded(tenant.admin.delete(at(week8)));
    expect((await person.schedule()).encounters).toMatchObject([{ name: 'Baseline' }, { name: 'Week 4' }]);
  });

  test("a visit's forms reach a person when it is booked, and fall due with it", async () => {
    const tenant = await createTenant();
    const [baseline] = await addPlan(tenant);
    const path = `~/study/${tenant.studyId}/visit/${baseline.visitId}/formassignments`;
    const timings = {
      Once: {},
      Monthly: { assignmentType: 'RECURRING', repeatEvery: 1, repeatUnit: 'months', repeatCount: 3 },
      Log: { assignmentType: 'CONTINUOUS' },
    };
    const formIds: string[] = [];
    for (const [name, timing] of Object.entries(timings)) {
      const { formId } = await addApprovedForm(tenant, { name });
      await succeeded(tenant.admin.post(path, { formId, ...timing }));
      formIds.unshift(formId);
    }
    await succeeded(tenant.admin.put(`${path}/reorder`, { formIds }));
    const person = await enrol(tenant);
    const due = async () =>
      (await succeeded(tenant.coordinator.get(`${person.path}/form-assignments`))).map(
        (one: any) => `${one.visitName} ${one.formName} ${one.dueOn}`,
      );
    expect(await due()).toEqual([]);
    await succeeded(person.book('Baseline', '2028-01-10'));
    await succeeded(person.book('Baseline', '2028-01-31'));
    expect(await due()).toEqual([
      'Baseline Log null',
      'Baseline Monthly 2028-01-31',
      'Baseline Monthly 2028-02-29',
      'Baseline Monthly 2028-03-31',
      'Baseline Once 2028-01-31',
    ]);
    await succeeded(person.end('withdraw'));
    expect((await due()).filter((line: string) => !line.endsWith('null'))).toEqual([]);
  });
});

test('recording a visit after someone left makes no later form due', async () => {
  const tenant = await createTenant();
  const [{ visitId }] = await addPlan(tenant);
  const { formId } = await addApprovedForm(tenant);
  const monthly = { assignmentType: 'RECURRING', repeatEvery: 1, repeatUnit: 'months', repeatCount: 2 };
  await succeeded(
    tenant.admin.post(`~/study/${tenant.studyId}/visit/${visitId}/formassignments`, { formId, ...monthly }),
  );
  const person = await enrol(tenant, day(-5));
  await succeeded(person.end('withdraw'));
  await succeeded(person.mark('Baseline', 'complete', { actualDate: day(-5) }));
  const forms = await succeeded(tenant.coordinator.get(`${person.path}/form-assignments`));
  expect(forms.flatMap(({ dueOn }: any) => dueOn ?? [])).toEqual([day(-5)]);
});

test('correcting an ending brings back a due date that staff chose', async () => {
  const tenant = await createTenant();
  const { formId } = await addApprovedForm(tenant);
  const { path, end } = await enrol(tenant);
  const { coordinator } = tenant;
  const due = async () => (await succeeded(coordinator.get(`${path}/form-assignments`)))[0].dueOn;
  await succeeded(coordinator.post(`${path}/form-assignments`, { formId, dueOn: day(9) }));
  await succeeded(end('withdraw'));
  expect(await due()).toBeNull();
  await succeeded(coordinator.post(`${path}/correctParticipation`, CORRECTION));
  expect(await due()).toBe(day(9));
});

describe("a person's visits", () => {
  let tenant: Tenant;
  const deviationsOf = ({ card }: any) =>
    tenant.sql(
      'select kind, visit_date, reason from protocol_deviations where card_id = $1 and withdrawn_at is null',
      card.cardId,
    );
  beforeAll(async () => {
    tenant = await createTenant();
    const [, week4] = await addPlan(tenant);
    await addPlan(tenant, [planned('Call', 2, 1, { dependsOnId: week4.visitId, visitType: 'TELEPHONE' })]);
  });

  test('baseline 2027-03-01 and day 28 ± 3 gives 03-26 to 04-01', async () => {
    const person = await enrol(tenant);
    expect(await person.visit('Week 4')).toMatchObject({ encounterStatus: 'UNSCHEDULED', targetDate: null });
    await succeeded(person.book('Baseline', '2027-03-01'));
    expect(windowOf(await person.visit('Week 4'))).toEqual(['2027-03-26', '2027-03-29', '2027-04-01']);
    expect(await person.visit('Call')).toMatchObject({ encounterStatus: 'SCHEDULED', targetDate: '2027-03-31' });
  });

  test('correcting the baseline moves what is to come, and leaves a completed visit and its dependant alone', async () => {
    const person = await enrol(tenant, day(-30));
    await succeeded(person.mark('Baseline', 'complete', { actualDate: day(-30) }));
    await succeeded(person.mark('Week 4', 'complete', { actualDate: day(-1) }));
    const correct = (reason?: string) =>
      tenant.coordinator.put(`${person.path}/baseline`, { baselineDate: day(-40), reason });
    expect(codesOf(await correct())).toEqual(['reason ChangeNeedsReason']);
    expect((await succeeded(correct('Wrong month'))).encounters).toMatchObject([
      { name: 'Baseline', actualDate: day(-40) },
      { name: 'Week 4', targetDate: day(-2), actualDate: day(-1), daysOutsideWindow: 0 },
      { name: 'Call', targetDate: day(1) },
      { name: 'Week 8', targetDate: day(16) },
    ]);
  });

  test('once a later visit has taken place, booking or completing the baseline visit cannot move the baseline', async () => {
    const person = await enrol(tenant, day(-28));
    await succeeded(person.mark('Week 4', 'complete'));
    expect((await person.book('Baseline', day(1), {}, tenant.recruiter)).body.code).toBe('BaselineSettled');
    expect((await person.mark('Baseline', 'complete')).body.detail).toContain(`counted from ${day(-28)}`);
    await succeeded(person.mark('Baseline', 'complete', { actualDate: day(-28) }));
  });

  test('outside the window warns, then records one deviation, which a better date withdraws', async () => {
    const person = await enrol(tenant, day(-33));
    expect((await person.book('Week 4', day())).body).toMatchObject({
      status: 409,
      code: 'OutsideWindow',
      params: { latest: day(-2) },
    });
    expect(await succeeded(person.book('Week 4', day(), { deviationReason: 'Snow' }))).toMatchObject({
      daysOutsideWindow: 2,
    });
    expect(await deviationsOf(person)).toEqual([{ kind: 'booked', visitDate: day(), reason: 'Snow' }]);
    expect((await person.mark('Week 4', 'complete', { actualDate: day(-1) })).body.code).toBe('OutsideWindow');
    await succeeded(person.mark('Week 4', 'complete'));
    expect(await deviationsOf(person)).toEqual([{ kind: 'completed', visitDate: day(), reason: 'Snow' }]);
    await succeeded(
      person.send('POST', 'Week 4', 'correct', { ...CORRECTION, actualDate: day(-1), deviationReason: 'Ice' }),
    );
    expect(
      await tenant.sql(
        'select reason, withdrawn_at from protocol_deviations where card_id = $1 order by created_at',
        person.card.cardId,
      ),
    ).toEqual([
      { reason: 'Snow', withdrawnAt: expect.any(String) },
      { reason: 'Ice', withdrawnAt: null },
    ]);
    await succeeded(person.send('POST', 'Week 4', 'correct', { ...CORRECTION, actualDate: day(-2) }));
    expect(await deviationsOf(person)).toEqual([]);
  });

  test.each([
    ['2027-03-14T02:30', '2027-03-14T04:00', 'start TimeSkipped'],
    ['2027-03-15T10:00', '2027-03-15T09:00', 'end BookingEndsBeforeStart'],
    ['2027-03-15T09:10', '2027-03-15T10:00', 'start BookingOffStep'],
    ['2027-02-29T09:00', '2027-03-01T10:00', 'start AnswerNotDateTime'],
  ])('a booking from %s to %s is refused: %s', async (start, end, fault) => {
    expect(codesOf(await (await enrol(tenant)).book('Baseline', '', { start, end }))).toEqual([fault]);
  });

  test('double booking warns, and a second editor is told who was first', async () => {
    const [one, other] = [await enrol(tenant), await enrol(tenant)];
    const staffId = tenant.coordinator.userId;
    const { encounterId, version } = await one.visit('Baseline');
    await succeeded(one.book('Baseline', '2027-06-01', { staffId }));
    expect((await other.book('Baseline', '2027-06-01', { staffId })).body.detail).toBe(
      'Test coordinator is already booked at that time.',
    );
    await succeeded(other.book('Baseline', '2027-06-01', { staffId, allowDoubleBooking: true }));
    expect(
      (await tenant.admin.post(`~/encounter/${encounterId}/status`, { version, event: 'cancel' })).body,
    ).toMatchObject({
      code: 'VisitChanged',
      params: { name: 'Test coordinator' },
    });
  });

  test('a recruiter books a candidate, and cannot record a protocol visit', async () => {
    const lead = await boardOf(tenant).addCard();
    const times = { start: `${day(2)}T13:15`, end: `${day(2)}T13:45` };
    const path = `~/study/${tenant.studyId}/participant/${lead.participantId}`;
    expect(await succeeded(tenant.recruiter.post(`${path}/encounter`, { title: 'Screening', ...times }))).toMatchObject(
      { ...times, state: 'scheduled' },
    );
    expect((await boardOf(tenant).read(lead)).nextVisitDate).toBe(day(2));
    expect((await succeeded(boardOf(tenant).send(lead, 'markNotEnrolled'))).nextVisitDate).toBeNull();
    expect((await (await enrol(tenant, day())).mark('Baseline', 'complete', {}, tenant.recruiter)).status).toBe(403);
  });

  const ALLOWED: Record<string, Record<string, string>> = {
    unscheduled: {},
    scheduled: { complete: 'completed', cancel: 'cancelled', miss: 'missed', schedule: 'scheduled' },
    missed: { complete: 'completed', cancel: 'cancelled', schedule: 'scheduled' },
    completed: { correct: 'scheduled' },
    cancelled: { correct: 'scheduled' },
  };
  const REACHED_BY: Record<string, string> = { missed: 'miss', completed: 'complete', cancelled: 'cancel' };
  test.each(
    Object.keys(ALLOWED).flatMap((state) =>
      ['complete', 'cancel', 'miss', 'schedule', 'correct'].map((event) => [state, event]),
    ),
  )('visitStatus: %s, %s', async (state, event) => {
    const person = await enrol(tenant, state === 'unscheduled' ? undefined : day(-28));
    if (REACHED_BY[state]) await succeeded(person.mark('Week 4', REACHED_BY[state]));
    const reply = await (event === 'correct'
      ? person.send('POST', 'Week 4', 'correct', CORRECTION)
      : person.mark('Week 4', event));
    const to = ALLOWED[state]![event];
    expect([reply.status, (await person.visit('Week 4')).state]).toEqual(to ? [200, to] : [409, state]);
  });

  test.each([
    ['complete', 'completed'],
    ['withdraw', 'withdrawn'],
    ['loseToFollowUp', 'lostToFollowUp'],
  ])('participation: %s stops future visits, until it is corrected', async (event, state) => {
    const person = await enrol(tenant, day(-10));
    const correct = () => tenant.coordinator.post(`${person.path}/correctParticipation`, CORRECTION);
    const states = ({ encounters }: any) => encounters.map((one: any) => one.state);
    expect((await correct()).body.code).toBe('NothingToCorrect');
    await succeeded(person.mark('Week 8', 'cancel'));
    const ended = await succeeded(person.end(event));
    expect(ended.participation).toMatchObject({ state, endedOn: day() });
    expect(states(ended)).toEqual(['scheduled', 'cancelled', 'cancelled', 'cancelled']);
    expect((await boardOf(tenant).read(person.card)).nextVisitDate).toBeNull();
    for (const again of ['complete', 'withdraw', 'loseToFollowUp'])
      expect((await person.end(again)).body.code).toBe('NotOnStudy');
    expect((await person.book('Baseline', day(1))).body.code).toBe('NotOnStudy');
    expect(states(await succeeded(correct()))).toEqual(['scheduled', 'scheduled', 'scheduled', 'cancelled']);
  });

  test('a visit booked before someone left can still be recorded, and a correction revives no later one', async () => {
    const person = await enrol(tenant, day(-28));
    await succeeded(person.book('Week 4', day(-1)));
    await succeeded(person.mark('Week 8', 'cancel'));
    await succeeded(person.end('withdraw'));
    expect((await boardOf(tenant).read(person.card)).nextVisitDate).toBeNull();
    await succeeded(person.mark('Week 4', 'complete', { actualDate: day(-1) }));
    expect(await succeeded(person.send('POST', 'Week 8', 'correct', CORRECTION))).toMatchObject({
      state: 'cancelled',
      isStopped: true,
    });
  });

  test("a deviation follows its window, and its reason is not a recruiter's to read", async () => {
    const person = await enrol(tenant, '2027-03-01');
    await succeeded(person.book('Week 4', '2027-04-10', { deviationReason: 'In hospital' }));
    await succeeded(tenant.coordinator.put(`${person.path}/baseline`, { baselineDate: '2027-03-03', reason: 'Typo' }));
    expect(
      await tenant.sql('select latest_date from protocol_deviations where card_id = $1', person.card.cardId),
    ).toEqual([{ latestDate: '2027-04-03' }]);
    const seenBy = async (staff: any) => JSON.stringify(await succeeded(staff.get(`${person.path}/schedule`)));
    expect(await seenBy(tenant.monitor)).toContain('In hospital');
    expect(await seenBy(tenant.recruiter)).not.toContain('In hospital');
  });

  test('a corrected enrolment stops the visits, and enrolling again brings them back', async () => {
    const person = await enrol(tenant, day(1));
    const screening = await succeeded(boardOf(tenant).send(person.card, 'correctEnrolment'));
    expect(screening.nextVisitDate).toBeNull();
    expect(await person.schedule()).toMatchObject({ participation: null, encounters: [] });
    expect((await succeeded(boardOf(tenant).send(screening, 'enrol'))).nextVisitDate).toBe(day(1));
  });

  test('a randomisation number is used once, and changing it needs a reason', async () => {
    const [one, other] = [await enrol(tenant), await enrol(tenant)];
    const record = ({ path }: any, randomisationNumber: string) =>
      tenant.coordinator.put(`${path}/randomisation`, { randomisedOn: day(), randomisationNumber });
    expect((await succeeded(record(one, 'r-001'))).participation).toMatchObject({
      randomisationNumber: 'r-001',
      randomisedOn: day(),
    });
    expect(codesOf(await record(other, 'R-001'))).toEqual(['randomisationNumber RandomisationNumberTaken']);
    const history = `~/activity/history?participantId=${one.card.participantId}&size=100`;
    expect((await tenant.monitor.get(history)).text).toContain('r-001');
    expect((await tenant.recruiter.get(history)).text).not.toContain('r-001');
    expect(codesOf(await record(one, '002'))).toEqual(['reason ChangeNeedsReason']);
  });
});
