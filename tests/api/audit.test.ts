import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { addPerson } from '../support/tenant.ts';

test('the history has who, old value, new value and reason, with views and refusals', async () => {
  const { recruiter, coordinator, otherSite, admin } = await createTenant();
  const { participantId } = await addPerson(recruiter, { diagnosis_year: 2001 });
  await coordinator.patch(`~/participant/${participantId}`, {
    version: 1,
    dob: '1980-12-04',
    diagnosis_year: null,
    reason: 'Day and month swapped',
  });
  await coordinator.get(`~/participant/${participantId}`);
  await otherSite.get(`~/participant/${participantId}`);
  expect((await admin.get(`~/activity/history?participantId=${participantId}`)).data).toMatchObject({
    totalElements: 4,
    content: [
      { action: 'refused', displayName: 'Test otherSite', changes: [] },
      { action: 'view', displayName: 'Test coordinator', changes: [] },
      {
        action: 'update',
        userUuid: coordinator.userId,
        reason: 'Day and month swapped',
        changes: [
          { field: 'dob', before: '1980-04-12', after: '1980-12-04' },
          { field: 'diagnosis_year', before: 2001, after: null },
        ],
      },
      {
        action: 'create',
        userUuid: recruiter.userId,
        reason: null,
        changes: expect.arrayContaining([{ field: 'lastName', before: null, after: 'Bélanger' }]),
      },
    ],
  });
});

test('lists and exports record everyone whom they showed, with the correlation id', async () => {
  const { recruiter, sql } = await createTenant();
  const { participantId } = await addPerson(recruiter);
  await recruiter.post('~/participants/search', {}, { 'correlation-id': 'visit-7' });
  await recruiter.post('~/participants/export', {}, { 'correlation-id': 'visit-7' });
  const records = await sql(
    'select action, actor_id, correlation_id from audit_events where $1 = any (seen_participant_ids) order by id',
    participantId,
  );
  expect(records).toEqual(
    ['list', 'export'].map((action) => ({ action, actorId: recruiter.userId, correlationId: 'visit-7' })),
  );
});

test('a change made straight in the database is recorded too', async () => {
  const { recruiter, sql } = await createTenant();
  const { participantId } = await addPerson(recruiter);
  await sql("update participants set city = 'Truro' where id = $1", participantId);
  const { content } = (await recruiter.get(`~/activity/history?participantId=${participantId}`)).data;
  expect(content[0]).toMatchObject({ displayName: null, changes: [{ field: 'city', before: null, after: 'Truro' }] });
});

test("a history leaves out the entries of study sites that are not the reader's", async () => {
  const { recruiter, admin, studyId, otherSiteId } = await createTenant();
  const { participantId } = await addPerson(recruiter);
  await admin.post('~/participants/addParticipantToStudy', [{ participantId, studyId, siteId: otherSiteId }]);
  const path = `~/activity/history/participant?participantId=${participantId}`;
  expect((await admin.get(path)).data).toMatchObject({
    participantFirstName: 'Marie',
    participantLastName: 'Bélanger',
    activityHistoryList: [{ recordType: 'enrolments', siteName: 'Auckland' }, { recordType: 'participants' }],
  });
  expect((await recruiter.get(path)).data.activityHistoryList).toMatchObject([{ recordType: 'participants' }]);
});

test("the organisation's whole trail needs the audit permission, and still respects sites", async () => {
  const { recruiter, otherSite, admin } = await createTenant();
  await addPerson(recruiter);
  expect((await recruiter.get('~/activity/history')).status).toBe(403);
  expect((await admin.get('~/activity/history?size=1000')).text).toContain('Bélanger');
  const elsewhere = await otherSite.get('~/activity/history?size=1000');
  expect(elsewhere.data.totalElements).toBeGreaterThan(0);
  expect(elsewhere.text).not.toContain('Bélanger');
});

test('records are sealed within seconds', async () => {
  const { recruiter, sql } = await createTenant();
  await addPerson(recruiter);
  const unsealed = () => sql('select id from audit_events where org_id = current_org() and seal is null');
  await expect.poll(unsealed, { timeout: 30_000, interval: 250 }).toEqual([]);
});
