// Every expected number was worked out by hand from the eight people below.
import { beforeAll, describe, expect, test } from 'vitest';
import { addDays } from '#domain/platform/calendar-date.ts';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { succeeded } from '../support/http.ts';
import { inBrowser } from '../support/signing.ts';
import { addPerson, type Staff, type Tenant } from '../support/tenant.ts';
import { addPlan, day } from '../support/visits.ts';

const ASTHMA = { displayName: 'Asthma', code: 'J45.909', codeSystem: 'icd10' };
const DIABETES = { displayName: 'Diabetes', code: 'E11.9', codeSystem: 'icd10' };
const typed = (displayName: string) => ({ displayName, code: null, codeSystem: 'userDefined' });
const aged = (years: number, days = -40) =>
  addDays(`${Number(day().slice(0, 4)) - years}${day().slice(4)}`.replace('02-29', '02-28'), days);

let tenant: Tenant;
const cards: Record<string, any> = {};

beforeAll(async () => {
  tenant = await createTenant();
  await addPlan(tenant);
  const [halifax, auckland] = [boardOf(tenant), boardOf(tenant, tenant.otherSiteId, tenant.otherSite)];
  const PEOPLE = [
    // Ada turns 30 tomorrow, and Ben turned 40 today. Both late arrivals fall in another month by UTC.
    ['Ada', halifax, 'female', aged(30, 2), [ASTHMA], 'website', '2025-02-01T02:00Z', []],
    [
      'Ben',
      halifax,
      'male',
      aged(40, 0),
      [ASTHMA, DIABETES],
      'website',
      '2025-01-10T12:00Z',
      ['contact', 'markNotEnrolled'],
    ],
    ['Cal', halifax, 'female', aged(65), [DIABETES], 'physician', '2025-01-20T12:00Z', ['screen']],
    ['Dee', halifax, 'male', aged(85), [ASTHMA], 'physician', '2025-01-21T12:00Z', ['screen', 'enrol']],
    ['Eve', halifax, 'female', aged(17), [typed('Gout')], null, '2025-03-05T12:00Z', ['screen', 'enrol']],
    ['Fay', halifax, 'female', aged(33), [ASTHMA], null, '2025-03-06T12:00Z', ['screen']],
    ['Gus', auckland, 'other', aged(55), [DIABETES], 'website', '2025-01-31T12:00Z', ['screen', 'enrol']],
  ] as const;
  for (const [firstName, board, gender, dob, conditions, source, addedAt, events] of PEOPLE) {
    cards[firstName] = await board.addCard(
      { firstName, gender, dob, conditions, ...(gender === 'other' && { otherGender: 'Two-spirit' }) },
      ...events,
    );
    await tenant.sql(
      `update enrolments set created_at = $2, source_id = (select id from board_options where study_id = enrolments.study_id and list = 'source' and kind = $3) where id = $1`,
      cards[firstName].cardId,
      addedAt,
      source,
    );
  }
  await addPerson(tenant.coordinator, { firstName: 'Hal', gender: 'male', dob: aged(72), conditions: [typed('gout')] });
  const { coordinator } = tenant;
  await succeeded(
    coordinator.put(`${halifax.path}/updateCard`, {
      cardId: cards.Cal.cardId,
      screeningFailure: true,
      screeningFailureReason: 'Too well',
    }),
  );
  await succeeded(coordinator.put(`${halifax.candidate(cards.Dee)}/baseline`, { baselineDate: day() }));
  await succeeded(
    coordinator.post(`${halifax.candidate(cards.Eve)}/endParticipation`, { event: 'withdraw', reason: 'Moved' }),
  );
  const set = (table: string, name: string, change: string) =>
    tenant.sql(
      `update ${table} set ${change} where ${table === 'enrolments' ? 'id' : 'card_id'} = $1`,
      cards[name].cardId,
    );
  await set('participations', 'Dee', `enrolled_on = '2025-02-03', randomised_on = '2025-02-04'`);
  await set('participations', 'Eve', `enrolled_on = '2025-03-10', ended_on = '2025-05-02'`);
  await set('participations', 'Gus', `enrolled_on = '${day(-10)}'`);
  for (const name of ['Ada', 'Dee']) await set('enrolments', name, `owner_id = '${coordinator.userId}'`);
  await tenant.sql(
    `update encounters set state = 'missed' where card_id = $1 and visit_id = (select id from visits where org_id = current_org() and name = 'Week 4')`,
    cards.Dee.cardId,
  );
  await tenant.sql('update participants set restricted_profile = true where id = $1', cards.Fay.participantId);
});

const ask = (report: string, query: object = {}, staff: Pick<Staff, 'get'> = tenant.admin) =>
  staff.get(`~/report/${report}?${new URLSearchParams(query as any).toString()}`);

/** Each table as its rows that are not all zero, by their code or their label. */
async function counts(...question: Parameters<typeof ask>) {
  const { tables } = await succeeded(ask(...question));
  return Object.fromEntries(
    tables.map(({ name, rows }: any) => [
      name,
      Object.fromEntries(
        rows
          .filter((row: any) => row.counts.some(Boolean))
          .map((row: any) => [row.kind ?? row.label, row.counts.join(' ')]),
      ),
    ]),
  );
}
const inStudy = (more = {}) => ({ studyId: tenant.studyId, ...more });

describe('the numbers', () => {
  test('portfolio: candidates, screened, enrolled, randomised, completed', async () => {
    expect((await succeeded(ask('portfolio'))).tables[0].rows).toMatchObject([
      { label: 'AURORA', goal: 50, studyState: 'recruiting', counts: [7, 5, 3, 1, 0] },
    ]);
    expect(await counts('portfolio', { from: '2025-02-01', to: '2025-03-05' })).toEqual({
      studies: { AURORA: '2 2 2 0 0' },
    });
  });

  test('study, which agrees with the board', async () => {
    const { stages, reasons, standing, visits } = await counts('study', inStudy());
    expect([stages, reasons, standing]).toEqual([
      { lead: '1', screening: '2', enrolled: '3', notEnrolled: '1' },
      { declined: '1' },
      { onStudy: '2', withdrawn: '1' },
    ]);
    expect([visits['Week 4'].split(' ').slice(0, 3), visits['Week 8'].split(' ').slice(0, 3)]).toEqual([
      ['0', '0', '1'],
      ['0', '1', '0'],
    ]);
    const { columns } = await succeeded(tenant.coordinator.get(boardOf(tenant).path));
    const onBoard = columns
      .filter((column: any) => column.totalElements > 0)
      .map((column: any) => [column.state, String(column.totalElements)]);
    expect((await counts('study', inStudy({ siteId: tenant.siteId }))).stages).toEqual(Object.fromEntries(onBoard));
  });

  test('demographics, where a locked profile has no age or gender', async () => {
    const { age, gender } = await counts('demographics');
    expect(age).toEqual({
      '0-17': '1',
      '18-29': '1',
      '40-49': '1',
      '50-59': '1',
      '60-69': '1',
      '80+': '1',
      restricted: '1',
    });
    expect(gender).toEqual({ female: '3', male: '2', other: '1', restricted: '1' });
    expect((await counts('demographics', { population: 'enrolled' })).gender).toEqual({
      female: '1',
      male: '1',
      other: '1',
    });
    expect((await counts('demographics', { population: 'database' })).gender).toEqual({
      female: '3',
      male: '3',
      other: '1',
      restricted: '1',
    });
    const colleague = await inBrowser(tenant, tenant.coordinator);
    await colleague.unlock(cards.Fay.participantId);
    expect((await counts('demographics', {}, colleague)).gender).toEqual({ female: '4', male: '2' });
  });

  test("enrolment: added, enrolled and left, on each site's calendar, with no month left out", async () => {
    const { rows } = (await succeeded(ask('enrolment', inStudy({ to: '2025-06-30' })))).tables[0];
    expect(rows.map((row: any) => [row.key, ...row.counts, row.enrolledSoFar].join(' '))).toEqual([
      '2025-01-01 4 0 0 0',
      '2025-02-01 1 1 0 1',
      '2025-03-01 2 1 0 2',
      '2025-04-01 0 0 0 2',
      '2025-05-01 0 0 1 2',
      '2025-06-01 0 0 0 2',
    ]);
  });

  test('recruitment source: candidates, screened, enrolled', async () => {
    expect(await counts('recruitment-source')).toEqual({
      sources: { website: '3 1 1', physician: '2 2 1', none: '2 2 1' },
    });
    expect((await succeeded(ask('recruitment-source'))).tables[0].rows[0]).toMatchObject({
      kind: 'website',
      enrolledShare: 33.3,
    });
  });

  test('site status: candidates, in screening, failures, enrolled, on study, left', async () => {
    expect(await counts('site-status')).toEqual({ sites: { Auckland: '1 0 0 1 1 0', Halifax: '6 2 1 2 1 1' } });
  });

  test('top conditions, by code or else by name in any case', async () => {
    expect(await counts('top-conditions')).toEqual({ conditions: { Asthma: '3', Diabetes: '3', Gout: '1' } });
    expect((await counts('top-conditions', { population: 'database' })).conditions.Gout).toBe('2');
  });

  test('top conditions stops at ten', async () => {
    const own = await createTenant();
    await addPerson(own.coordinator, {
      conditions: Array.from({ length: 12 }, (_, number) => typed(`Condition ${number}`)),
    });
    await addPerson(own.coordinator, { conditions: [typed('Condition 9')] });
    const { rows } = (await succeeded(ask('top-conditions', { population: 'database' }, own.admin))).tables[0];
    expect([rows.length, rows[0].label]).toEqual([10, 'Condition 9']);
  });

  test('top conditions counts a person once, however often a condition is on their profile', async () => {
    const own = await createTenant();
    const coded = (displayName: string) => ({ displayName, code: 'J45' });
    await addPerson(own.coordinator, { conditions: [typed('Gout'), coded('Asthma'), typed('gout'), coded('Wheeze')] });
    const { rows } = (await succeeded(ask('top-conditions', { population: 'database' }, own.admin))).tables[0];
    expect(rows).toMatchObject([
      { label: 'Asthma', counts: [1] },
      { label: 'Gout', counts: [1] },
    ]);
  });

  test('users: by role, and the candidates that each owns', async () => {
    const { roles, staff } = await counts('users', {}, tenant.monitor);
    expect(Object.keys(roles)).toEqual(['Administrator', 'Analyst', 'Coordinator', 'Monitor', 'Nothing', 'Recruiter']);
    expect([roles.Coordinator, staff]).toEqual(['1 0 0', { 'Test coordinator': '2 1' }]);
    expect((await counts('users')).roles.Everything).toBe('1 0 0');
  });

  test('LMS completion: assigned, finished, in progress, overdue', async () => {
    for (const [who, state, dueOn, isWithdrawn] of [
      [tenant.recruiter, 'finished', day(-9), false],
      [tenant.recruiter, 'inProgress', day(-1), false],
      [tenant.recruiter, 'ready', day(), false],
      [tenant.recruiter, 'ready', day(-1), true],
      [tenant.otherSite, 'ready', null, false],
    ] as const)
      await tenant.sql(
        `with course as (insert into courses (title, minutes) values ('Good practice', 30) returning id)
         insert into course_assignments (course_id, user_id, state, due_on, withdrawn_at) select id, $1, $2, $3, case when $4 then now() end from course`,
        who.userId,
        state,
        dueOn,
        isWithdrawn,
      );
    expect(await counts('lms-completion')).toEqual({
      learners: { 'Test otherSite': '1 0 0 0', 'Test recruiter': '3 1 1 1' },
    });
    expect(await counts('lms-completion', {}, tenant.monitor)).toEqual({ learners: { 'Test recruiter': '3 1 1 1' } });
  });

  test('the recruitment dashboard: one enrolment in 90 days, and 47 to go', async () => {
    const { tables, projection } = await succeeded(ask('recruitment', inStudy()));
    expect(tables[0].rows.map((row: any) => [row.kind, ...row.counts].join(' '))).toEqual([
      'candidates 7',
      'contacted 6',
      'screened 5',
      'enrolled 3',
      'completed 0',
    ]);
    expect([tables[1].rows[0].key, tables[1].rows.at(-1).enrolledSoFar]).toEqual(['2025-02-03', 3]);
    expect(projection).toMatchObject({
      outcome: 'projected',
      goal: 50,
      enrolled: 3,
      recent: 1,
      days: 90,
      date: day(47 * 90),
      showsAllSites: true,
    });
    expect((await succeeded(ask('recruitment', inStudy(), tenant.recruiter))).projection.showsAllSites).toBe(false);
  });
});

const REPORTS = [
  'recruitment',
  'portfolio',
  'study',
  'demographics',
  'enrolment',
  'recruitment-source',
  'lms-completion',
  'site-status',
  'users',
  'top-conditions',
];

test.each(REPORTS)('every number of %s lists as many people, and never a locked name', async (report) => {
  for (const { name: table, measures, rows } of (await succeeded(ask(report, inStudy()))).tables)
    for (const [column, measure] of measures.entries())
      for (const row of rows.filter((one: any) => one.counts[column] > 0)) {
        const { data, text } = await tenant.admin.post(
          `~/report/${report}/people`,
          inStudy({ table, measure, row: row.key }),
        );
        expect([table, row.key, measure, data?.totalElements]).toEqual([table, row.key, measure, row.counts[column]]);
        expect(text).not.toContain('Fay');
      }
});

describe("the viewer's scope", () => {
  const behind = (staff: Staff, report: string, cell: object) =>
    succeeded(staff.post(`~/report/${report}/people`, cell));

  test('counts only their own study sites, and refuses another', async () => {
    expect(await counts('portfolio', {}, tenant.coordinator)).toEqual({ studies: { AURORA: '6 4 2 1 0' } });
    expect(await counts('portfolio', {}, tenant.otherSite)).toEqual({ studies: { AURORA: '1 1 1 0 0' } });
    expect((await counts('demographics', { population: 'database' }, tenant.otherSite)).gender).toEqual({ other: '1' });
    expect((await ask('portfolio', { siteId: tenant.otherSiteId }, tenant.coordinator)).body.code).toBe(
      'StudySiteForbiddenAccess',
    );
    expect((await ask('portfolio', {}, tenant.recruiter)).status).toBe(403);
  });

  test('names only those whose records they can open, and the trail says whom', async () => {
    const enrolled = { table: 'studies', measure: 'enrolled' };
    expect((await behind(tenant.monitor, 'portfolio', enrolled)).content.map(({ name }: any) => name)).toEqual([
      'Dee Bélanger',
      'Eve Bélanger',
    ]);
    expect(
      await tenant.sql(
        `select cardinality(seen_participant_ids) as seen from audit_events where actor_id = $1 and record_type = 'reports'`,
        tenant.monitor.userId,
      ),
    ).toEqual([{ seen: 2 }]);
    expect((await behind(tenant.analyst, 'portfolio', enrolled)).totalElements).toBe(0);
    expect(
      (await behind(tenant.analyst, 'top-conditions', { table: 'conditions', measure: 'people' })).totalElements,
    ).toBe(0);
  });

  test.each([
    ['study', {}, 'ReportNeedsStudy'],
    ['portfolio', { from: '2025-02-01', to: '2025-01-01' }, 'ReportEndsBeforeStart'],
    ['weather', {}, 'NotFound'],
  ])('%s with %o is refused', async (report, query, code) => {
    const { body } = await ask(report, query);
    expect(body.errors?.[0].code ?? body.code).toBe(code);
  });
});
