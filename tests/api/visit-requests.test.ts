import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { registered } from '../support/digital.ts';
import { succeeded } from '../support/http.ts';
import { addTelehealthVisit, withMeeting } from '../support/meetings.ts';
import type { Tenant } from '../support/tenant.ts';
import { day } from '../support/visits.ts';

const wish = (fields: object = {}) => ({
  requestId: randomUUID(),
  preferredDate: day(3),
  partOfDay: 'MORNING',
  contactMethod: 'IN_CLINIC',
  ...fields,
});
const waitingAt = ({ coordinator, studyId, siteId }: Tenant) =>
  succeeded(coordinator.get(`~/study/${studyId}/study-site/${siteId}/visit-requests`));
const times = { start: `${day(3)}T09:00`, end: `${day(3)}T10:00`, allowDoubleBooking: true };

test('a request sent twice is one request and one notification', async () => {
  const tenant = await createTenant();
  const { portal, card } = await registered(tenant);
  const asked = wish({ note: '<b>After 10</b>, please' });
  for (let tries = 0; tries < 2; tries++) await succeeded(portal.post('/p/visit-requests', asked));
  expect(await waitingAt(tenant)).toMatchObject([{ ...asked, cardId: card.cardId, encounter: null }]);
  const { content } = await succeeded(
    tenant.coordinator.get(`~/study/${tenant.studyId}/notifications/v2?topic=PARTICIPANT_REQUESTED_VISIT`),
  );
  expect(content).toMatchObject([{ cardId: card.cardId, action: 'OPEN_SCHEDULE', actorName: null }]);
});

test('only a request that waits can be booked, declined or withdrawn', async () => {
  const tenant = await createTenant();
  const { portal, card } = await registered(tenant);
  const acts = {
    booked: (visitRequestId: string) =>
      tenant.coordinator.post(`~/study/${tenant.studyId}/participant/${card.participantId}/encounter`, {
        ...times,
        title: 'Asked for',
        visitRequestId,
      }),
    declined: (id: string) => tenant.coordinator.post(`~/visit-requests/${id}/decline`, { reply: 'We are closed' }),
    withdrawn: (id: string) => portal.post(`/p/visit-requests/${id}/withdraw`),
  };
  for (const [state, act] of Object.entries(acts)) {
    const asked = wish();
    await succeeded(portal.post('/p/visit-requests', asked));
    await succeeded(act(asked.requestId));
    for (const [other, again] of Object.entries(acts)) {
      const isHarmless = state === 'withdrawn' && other === state;
      expect((await again(asked.requestId)).body.code, `${state}, then ${other}`).toBe(
        isHarmless ? undefined : 'RequestSettled',
      );
    }
  }
  const { requests, visits } = await succeeded(portal.get('/p/visits'));
  expect(visits).toMatchObject([{ start: times.start, state: 'scheduled' }]);
  expect(requests).toMatchObject([
    { state: 'withdrawn' },
    { state: 'declined', reply: 'We are closed' },
    { state: 'booked', bookedId: visits[0].encounterId },
  ]);
  expect(await waitingAt(tenant)).toEqual([]);
  const told = `select from participant_messages where card_id = $1 and kind = 'requestAnswered'`;
  expect(await tenant.sql(told, card.cardId)).toHaveLength(2);
});

test('moving a visit answers the request about it, and a new note does not', async () => {
  const tenant = await createTenant();
  const { portal, roomId: encounterId, visit } = await withMeeting(tenant);
  await succeeded(portal.post('/p/visit-requests', wish({ encounterId })));
  expect((await portal.post('/p/visit-requests', wish({ encounterId }))).body.code).toBe('RequestAlreadyOpen');
  const book = (fields: object) => succeeded(tenant.coordinator.put(`~/encounter/${encounterId}/booking`, fields));
  const { version } = await book({
    version: visit.version,
    start: visit.start,
    end: visit.end,
    note: 'Seems forgetful',
  });
  expect(await waitingAt(tenant)).toMatchObject([{ encounter: { encounterId } }]);
  await book({ version, ...times });
  const reply = await portal.get('/p/visits');
  expect(reply.body.data.requests).toMatchObject([{ state: 'booked', bookedId: encounterId }]);
  expect(reply.text).not.toMatch(/forgetful|Check-in/);
});

test("a participant reaches only their own visits and requests, and a booking only its own person's", async () => {
  const tenant = await createTenant();
  const [one, other] = [await withMeeting(tenant), await registered(tenant)];
  const asked = wish();
  await succeeded(one.portal.post('/p/visit-requests', asked));
  expect(await succeeded(other.portal.get('/p/visits'))).toMatchObject({ visits: [], requests: [] });
  expect((await other.portal.post('/p/visit-requests', wish({ encounterId: one.roomId }))).status).toBe(404);
  expect((await other.portal.post('/p/visit-requests', asked)).status).toBe(400);
  expect((await other.portal.post(`/p/visit-requests/${asked.requestId}/withdraw`)).status).toBe(404);
  await expect(addTelehealthVisit(tenant, other.card, { visitRequestId: asked.requestId })).rejects.toThrow('NotFound');
  expect(await waitingAt(tenant)).toHaveLength(1);
});

test('a day in the past or too far off, a cancelled visit, a sixth request and a person who has left are refused', async () => {
  const tenant = await createTenant();
  const { portal, roomId, visit } = await withMeeting(tenant);
  const refusal = async (fields?: object) => {
    const { body } = await portal.post('/p/visit-requests', wish(fields));
    return body.errors?.[0].code ?? body.code;
  };
  for (const days of [-1, 366]) expect(await refusal({ preferredDate: day(days) })).toBe('RequestDateOutOfRange');
  expect(await refusal({ note: 'x'.repeat(1001) })).toBe('TextTooLong');
  await succeeded(tenant.coordinator.post(`~/encounter/${roomId}/cancelBooking`, { version: visit.version }));
  expect(await refusal({ encounterId: roomId })).toBe('RequestNotPossible');
  for (const days of [0, 1, 2, 3, 365]) expect(await refusal({ preferredDate: day(days) })).toBeUndefined();
  expect(await refusal()).toBe('TooManyVisitRequests');
  await tenant.sql('update studies set archived = true where id = $1', tenant.studyId);
  expect(await refusal()).toBe('RequestNotPossible');
});
