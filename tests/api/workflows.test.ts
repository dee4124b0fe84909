import { beforeAll, describe, expect, test } from 'vitest';
import { registry } from '#machines/registry/registry.ts';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { succeeded } from '../support/http.ts';
import type { Staff, Tenant } from '../support/tenant.ts';

const DAY = 86_400;
const LIFECYCLE = '~/lifecycles/enrolment';

let tenant: Tenant;
let ada: any;

/** A card that was added, and then took each event, so many days ago. */
async function addCard(siteId: string, fields: object, added: number, ...steps: [string, number][]) {
  const card = await boardOf(tenant, siteId, tenant.admin).addCard(fields, ...steps.map(([event]) => event));
  const daysAgo = [added, ...steps.map(([, days]) => days)];
  await tenant.sql(
    `with steps as (
       update lifecycle_transitions t set at = now() - ($2::int[])[n] * interval '24 hours'
       from (select id, row_number() over (order by at) as n from lifecycle_transitions where record_id = $1) numbered
       where t.id = numbered.id returning at)
     update enrolments set stage_entered_at = (select max(at) from steps) where id = $1`,
    card.cardId,
    daysAgo,
  );
  return card;
}

beforeAll(async () => {
  tenant = await createTenant((plan) => {
    const staff = (name: string) => plan.users.find(({ lastName }: any) => lastName === name);
    // The monitor reads reports at both sites and the board at one. The coordinator reads no reports at the second.
    staff('monitor').studySites.push({ study: 'T-1', site: 'AKL', role: 'Analyst' });
    staff('coordinator').studySites.push({ study: 'T-1', site: 'AKL', role: 'Recruiter' });
    plan.roles.push({ name: 'Developer', abilities: { DEV: ['CONTRIBUTE'] } });
    staff('powerless').studySites.push({ study: 'T-1', site: 'AKL', role: 'Developer' });
  });
  const { siteId, otherSiteId } = tenant;
  ada = await addCard(siteId, { firstName: 'Ada' }, 20, ['contact', 18], ['screen', 12]);
  await addCard(siteId, { firstName: 'Bea', restrictedProfile: true }, 30, ['contact', 26], ['screen', 4]);
  await addCard(siteId, { firstName: 'Cy' }, 25, ['contact', 15], ['returnToLead', 14], ['contact', 7]);
  await addCard(siteId, { firstName: 'Di' }, 9);
  await addCard(otherSiteId, { firstName: 'Eve' }, 50, ['screen', 40]);
});

const figuresFor = (staff: Staff, query = '') => succeeded(staff.get(`${LIFECYCLE}/figures?${query}`));
const inScreening = (staff: Staff, query = '') =>
  succeeded(staff.get(`${LIFECYCLE}/states/screening/records?${query}`));
const days = (seconds: number | null) => (seconds === null ? null : Math.round((seconds / DAY) * 10) / 10);
const inDays = ({ states }: any) =>
  states.map((row: any) => [
    row.state,
    row.records,
    days(row.medianSecondsSoFar),
    row.endedStays,
    days(row.medianStaySeconds),
  ]);

describe('figures', () => {
  test("an analyst gets their own site's counts and medians, as worked out by hand", async () => {
    const figures = await figuresFor(tenant.analyst);
    expect(inDays(figures)).toEqual([
      // Ended stays of 1, 6 and 22 days.
      ['contacted', 1, 7, 3, 6],
      // Ended stays of 2, 4, 7 and 10 days. Di's 9 days have not ended.
      ['lead', 1, 9, 4, 5.5],
      // There for 12 and 4 days.
      ['screening', 2, 8, 0, null],
    ]);
    expect(figures.transitions).toEqual([
      { from: 'contacted', event: 'returnToLead', to: 'lead', records: 1, times: 1 },
      { from: 'contacted', event: 'screen', to: 'screening', records: 2, times: 2 },
      { from: 'lead', event: 'contact', to: 'contacted', records: 3, times: 4 },
    ]);
  });

  test('two sites are pooled, and either can be chosen', async () => {
    expect(inDays(await figuresFor(tenant.monitor, `studyId=${tenant.studyId}`))).toEqual([
      ['contacted', 1, 7, 3, 6],
      ['lead', 1, 9, 5, 7],
      ['screening', 3, 12, 0, null],
    ]);
    expect(inDays(await figuresFor(tenant.monitor, `siteId=${tenant.otherSiteId}`))).toEqual([
      ['lead', 0, null, 1, 10],
      ['screening', 1, 40, 0, null],
    ]);
  });

  test('the role at each study site decides whether it counts', async () => {
    const screened = async (staff: Staff) => inDays(await figuresFor(staff)).at(-1)[1];
    expect([await screened(tenant.coordinator), await screened(tenant.powerless)]).toEqual([2, 1]);
    for (const staff of [tenant.coordinator, tenant.analyst])
      for (const call of ['figures', 'states/screening/records']) {
        const { body } = await staff.get(`${LIFECYCLE}/${call}?siteId=${tenant.otherSiteId}`);
        expect(body).toMatchObject({ status: 403, code: 'StudySiteForbiddenAccess' });
      }
    expect((await tenant.recruiter.get(`${LIFECYCLE}/figures`)).status).toBe(403);
  });

  test('every lifecycle within a study has figures, and in a new organisation nothing has moved', async () => {
    const { analyst } = await createTenant();
    for (const { id } of registry.filter(({ kind, belongsToNoStudy }) => kind === 'lifecycle' && !belongsToNoStudy))
      expect((await succeeded(analyst.get(`~/lifecycles/${id}/figures`))).transitions).toEqual([]);
    expect((await succeeded(analyst.get(`${LIFECYCLE}/figures`))).states).toEqual([]);
  });

  test.each(['cardMove/figures', 'enrolment/states/nowhere/records'])('%s is not found', async (path) => {
    expect((await tenant.analyst.get(`~/lifecycles/${path}`)).status).toBe(404);
  });
});

describe('the records in a state', () => {
  const lastSeen = async ({ userId }: Staff) =>
    tenant.sql(
      `select to_json(seen_participant_ids) as seen from audit_events
       where actor_id = $1 and action = 'list' and record_type = 'enrolments' order by id desc limit 1`,
      userId,
    );

  test('an analyst sees screening numbers, sites and days, and nothing of the people', async () => {
    const row = { studyName: 'AURORA', siteName: 'Halifax', name: null, link: null };
    expect((await inScreening(tenant.analyst)).content).toEqual([
      { ...row, reference: ada.subjectId, daysInState: 12 },
      { ...row, reference: expect.stringMatching(/^HFX/), daysInState: 4 },
    ]);
    expect(await lastSeen(tenant.analyst)).toEqual([{ seen: [] }]);
  });

  test('a name and a link show only where the board may be opened, never when restricted, and are audited', async () => {
    const { content } = await inScreening(tenant.monitor);
    expect(content.map(({ siteName, name, link }: any) => [siteName, name, link])).toEqual([
      ['Auckland', null, null],
      [
        'Halifax',
        'Ada Bélanger',
        `/recruitment?studyId=${tenant.studyId}&siteId=${tenant.siteId}&cardId=${ada.cardId}`,
      ],
      ['Halifax', null, null],
    ]);
    expect(await lastSeen(tenant.monitor)).toEqual([{ seen: [ada.participantId] }]);
  });

  test('they are paged and sorted', async () => {
    expect(await inScreening(tenant.admin, 'size=2&page=1')).toMatchObject({
      totalElements: 3,
      content: [{ daysInState: 4 }],
    });
    expect((await inScreening(tenant.admin, 'size=2&sort=daysInState,asc')).content).toMatchObject([
      { daysInState: 4 },
      { daysInState: 12 },
    ]);
  });
});
