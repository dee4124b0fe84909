import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { issueRoomToken, readRoomToken } from '#server/features/meetings/tokens.ts';
import { readSettings } from '#server/platform/settings.ts';
import { createTenant, server } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { registered } from '../support/digital.ts';
import { fuzzing } from '../support/fuzz.ts';
import { succeeded } from '../support/http.ts';
import { addTelehealthVisit, takeSeat, withMeeting } from '../support/meetings.ts';

const seats: { close: () => void }[] = [];
afterEach(() => {
  vi.useRealTimers();
  for (const seat of seats.splice(0)) seat.close();
});

async function seatWith(token: string) {
  const seat = await takeSeat(server.url, token);
  seats.push(seat);
  return seat;
}
async function join(client: any, path: string) {
  const seat = await seatWith((await succeeded(client.get(`${path}/token`))).token);
  return { ...seat, peerId: (await seat.next('joined')).peerId };
}

test('staff and participant meet, signals reach their addressee alone, and the trail says who came and went', async () => {
  const tenant = await createTenant();
  const { portal, room, roomId, card, visit } = await withMeeting(tenant);
  const other = await withMeeting(tenant);
  expect(visit.hasMeeting).toBe(true);
  expect((await succeeded(portal.get(`/p/meetings/${roomId}/token`))).iceServers).toEqual([]);
  const staff = await join(tenant.coordinator, room);
  const participant = await join(portal, `/p/meetings/${roomId}`);
  const stranger = await join(other.portal, `/p/meetings/${other.roomId}`);
  expect((await staff.next('peer')).person).toEqual({ peerId: participant.peerId, name: null });
  expect((await participant.next('peer')).person).toEqual({
    peerId: staff.peerId,
    name: expect.stringContaining('coordinator'),
  });

  const signal = { description: { type: 'offer', sdp: 'v=0' } };
  stranger.say({ type: 'signal', to: participant.peerId, signal: { media: { microphone: false, camera: false } } });
  staff.say({ type: 'signal', to: stranger.peerId, signal });
  staff.say({ type: 'signal', to: participant.peerId, signal });
  expect(await participant.next('signal')).toEqual({ type: 'signal', from: staff.peerId, signal });
  participant.close();
  expect((await staff.next('left')).peerId).toBe(participant.peerId);
  expect([...stranger.heard, ...participant.heard].filter(({ type }) => /signal|peer/.test(type))).toEqual([]);

  const trail = () =>
    tenant.sql(
      `select new_values ->> 'kind' as kind, actor_id as actor, correlation_id like 'participant:%' as own from audit_events
       where record_type = 'meeting_events' and action = 'create' and participant_id = $1 order by id`,
      card.participantId,
    );
  await expect.poll(trail).toEqual([
    { kind: 'joined', actor: tenant.coordinator.userId, own: false },
    { kind: 'joined', actor: null, own: true },
    { kind: 'left', actor: null, own: true },
  ]);
});

test('a token works once, and a made-up one or nonsense ends the connection with a reason', async () => {
  const tenant = await createTenant();
  const { room } = await withMeeting(tenant);
  const { token } = await succeeded(tenant.coordinator.get(`${room}/token`));
  const first = await seatWith(token);
  await first.next('joined');
  for (const wrong of [token, '', 'a.b', `x${token}`])
    expect((await (await seatWith(wrong)).next('ended')).code).toBe('RoomTokenInvalid');
  first.say({ type: 'signal', to: 7 });
  expect((await first.next('ended')).code).toBe('MalformedRequest');
});

test("only an invited person's booked telehealth visit has a room, and only they and their site's staff may enter", async () => {
  const tenant = await createTenant();
  const { portal, card, room, roomId, visit } = await withMeeting(tenant);
  const tokenOf = (one: any) => tenant.coordinator.get(`${room.replace(roomId, one.encounterId)}/token`);
  const inClinic = await addTelehealthVisit(tenant, card, { contactMethod: 'IN_CLINIC' });
  const uninvited = await addTelehealthVisit(tenant, await boardOf(tenant).addCard());
  for (const one of [inClinic, uninvited]) {
    expect(one.hasMeeting).toBe(false);
    expect((await tokenOf(one)).body.code).toBe('MeetingNotOpen');
  }
  expect((await (await registered(tenant)).portal.get(`/p/meetings/${roomId}/token`)).status).toBe(404);
  expect([403, 404]).toContain((await tenant.otherSite.get(`${room}/token`)).status);

  const { token } = await succeeded(portal.get(`/p/meetings/${roomId}/token`));
  await succeeded(tenant.coordinator.post(`~/encounter/${roomId}/cancelBooking`, { version: visit.version }));
  expect((await (await seatWith(token)).next('ended')).code).toBe('MeetingNotOpen');
});

test('a restricted profile must be unlocked before its meeting', async () => {
  const tenant = await createTenant();
  const { card, room } = await withMeeting(tenant);
  await tenant.sql('update participants set restricted_profile = true where id = $1', card.participantId);
  expect((await tenant.coordinator.get(`${room}/token`)).body.code).toBe('ProfileLocked');
});

test('joining again replaces the earlier seat, and a deactivated account is put out', async () => {
  const tenant = await createTenant();
  const { room } = await withMeeting(tenant);
  const earlier = await join(tenant.coordinator, room);
  const later = await join(tenant.coordinator, room);
  expect((await earlier.next('ended')).code).toBe('MeetingReplaced');
  await succeeded(tenant.admin.post(`~/admin/user/${tenant.coordinator.userId}/status`, { event: 'deactivate' }));
  expect((await later.next('ended')).code).toBe('AccountDeactivated');
});

test('a room takes three members of staff, and always the participant', async () => {
  const tenant = await createTenant((plan: any) => {
    plan.users.find(({ lastName }: any) => lastName === 'otherSite').studySites.push({ study: 'T-1', site: 'HFX' });
  });
  const { room, roomId, portal } = await withMeeting(tenant);
  for (const staff of [tenant.admin, tenant.coordinator, tenant.recruiter]) await join(staff, room);
  expect((await (await join(tenant.otherSite, room)).next('ended')).code).toBe('MeetingFull');
  const participant = await join(portal, `/p/meetings/${roomId}`);
  for (let met = 0; met < 3; met++) await participant.next('peer');
  expect(participant.heard.filter(({ type }) => type === 'ended')).toEqual([]);
});

test("a participant's failure to join reaches the waiting staff, once a minute", async () => {
  const tenant = await createTenant();
  const { portal, room, roomId } = await withMeeting(tenant);
  const staff = await join(tenant.coordinator, room);
  await staff.next('logChanged');
  for (let tries = 0; tries < 2; tries++)
    await succeeded(portal.post(`/p/meetings/${roomId}/problem`, { cause: 'DevicesDenied' }));
  await staff.next('logChanged');
  expect((await succeeded(tenant.coordinator.get(room))).log).toMatchObject([
    { kind: 'failed', cause: 'DevicesDenied', staffName: null },
    { kind: 'joined' },
  ]);
});

test("a token expires after two minutes, and carries the relay's credentials but not its secret", () => {
  const given = { STUN_URLS: 'stun:a.example:3478, stun:b.example', TURN_URLS: 'turns:c.example:443?transport=tcp' };
  expect(() => readSettings(given, {})).toThrow('TURN_SECRET: must be set together with TURN_URLS');
  expect(() => readSettings({ STUN_URLS: 'a.example' }, {})).toThrow('STUN_URLS: must be stun:host:port');
  const node: any = {
    settings: readSettings({ ...given, TURN_SECRET: 'shared' }, {}),
    secrets: { key: () => 'key' },
  };
  const { token, iceServers } = issueRoomToken(node, { orgId: 'o', roomId: 'r', who: { accountId: 'a' } });
  const username = iceServers[1]!.username!;
  expect(Number(username.split(':')[0]) * 1000).toBeGreaterThan(Date.now());
  expect(iceServers).toEqual([
    { urls: ['stun:a.example:3478', 'stun:b.example'] },
    { urls: [given.TURN_URLS], username, credential: createHmac('sha1', 'shared').update(username).digest('base64') },
  ]);
  expect(readRoomToken(node, token).roomId).toBe('r');
  vi.setSystemTime(Date.now() + 121_000);
  expect(() => readRoomToken(node, token)).toThrow('RoomTokenInvalid');
});

test('staff are told once when the participant waits alone, and not when one of them is there', async () => {
  const tenant = await createTenant();
  const [alone, met] = [await withMeeting(tenant), await withMeeting(tenant)];
  await join(tenant.coordinator, met.room);
  await join(met.portal, `/p/meetings/${met.roomId}`);
  (await join(alone.portal, `/p/meetings/${alone.roomId}`)).close();
  await join(alone.portal, `/p/meetings/${alone.roomId}`);
  expect(
    await tenant.sql(
      `select encounter_id as room from notifications where topic = 'PARTICIPANT_WAITING' and user_id = $1`,
      tenant.coordinator.userId,
    ),
  ).toEqual([{ room: alone.roomId }]);
});

test('any message is passed on or refused with a reason, and the room goes on', async () => {
  const tenant = await createTenant();
  const { portal, room, roomId } = await withMeeting(tenant);
  const participant = await join(portal, `/p/meetings/${roomId}`);
  const any = fc.jsonValue({ maxDepth: 2 });
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\0', '\ud800', '😀'.repeat(4000)));
  const signal = fc.oneof(
    fc.record({ description: fc.record({ type: fc.constant('offer'), sdp: text }) }),
    fc.record({ candidate: fc.record({ candidate: text, sdpMid: any }), media: any }, { requiredKeys: [] }),
  );
  const message = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({ type: fc.constant('signal'), to: fc.constant(participant.peerId), signal, from: any }),
    },
    fc.record({ type: fc.constantFrom('join', 'signal', 'left'), token: fc.oneof(text, any), to: any, signal: any }),
    any,
  );
  await fc.assert(
    fc.asyncProperty(fc.array(message, { maxLength: 4 }), async (messages) => {
      const staff = await join(tenant.coordinator, room);
      for (const one of [...messages, null]) staff.say(one);
      expect((await staff.next('ended')).code).toBe('MalformedRequest');
      expect((await participant.next('left')).peerId).toBe(staff.peerId);
      for (const heard of participant.heard.splice(0))
        if (heard.type === 'signal') expect(heard.from).toBe(staff.peerId);
    }),
    fuzzing(25),
  );
});
