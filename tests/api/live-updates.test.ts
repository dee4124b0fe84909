import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { createTenant, server } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { fuzzing, stompSoup } from '../support/fuzz.ts';
import { STOMP_ADDRESS, subscribe } from '../support/stomp.ts';
import { control, type Tenant } from '../support/tenant.ts';

const channelOf = ({ orgId, studyId, siteId }: Tenant) =>
  `channels/org/${orgId}/study/${studyId}/study-site/${siteId}/recruitment`;

/** Sends raw messages, and answers with all that the server said before it closed. */
async function converse(...messages: string[]) {
  const socket = new WebSocket(STOMP_ADDRESS);
  let said = '';
  socket.on('message', (data: Buffer) => (said += data.toString()));
  await once(socket, 'open');
  for (const message of messages) socket.send(message);
  await once(socket, 'close');
  return said;
}

const connect = (token: string) => `CONNECT\naccept-version:1.2\nAuthorization:Bearer ${token}\n\n\0`;

test('a subscriber hears of committed changes to that board alone, by id', async () => {
  const tenant = await createTenant();
  const heard = await subscribe(tenant.monitor.token, channelOf(tenant));
  await boardOf(tenant, tenant.otherSiteId, tenant.otherSite).addCard();
  const board = boardOf(tenant);
  const card = await board.addCard({ deceased: true });
  await board.send(card, 'enrol');
  await board.send(card, 'contact');
  const news = (version: number) => ({ data: { cards: [{ cardId: card.cardId, version }] } });
  await expect.poll(() => heard, { timeout: 10_000 }).toEqual([news(1), news(2)]);
});

test('a subscription needs a token, the organisation, the study site and the permission', async () => {
  const [tenant, other] = [await createTenant(), await createTenant()];
  const channel = channelOf(tenant);
  expect(await subscribe('nonsense', channel)).toEqual(['NotAuthenticated']);
  expect(await subscribe(other.admin.token, channel)).toEqual(['NotInOrganisation']);
  expect(await subscribe(tenant.otherSite.token, channel)).toEqual(['StudySiteForbiddenAccess']);
  expect(await subscribe(tenant.powerless.token, channel)).toEqual(['NotAllowed']);
  for (const unknown of [`${channel}/more`, channel.replace(tenant.siteId, '*'), 'channels']) {
    expect(await subscribe(tenant.admin.token, unknown)).toEqual(['StompChannelUnknown']);
  }
  expect(await subscribe(tenant.admin.token, `/${channel}`)).toEqual([]);
});

test('someone who is deactivated, or taken off the study, hears nothing more', async () => {
  const tenant = await createTenant();
  const { monitor, recruiter, sql } = tenant;
  const heard = [
    await subscribe(monitor.token, channelOf(tenant)),
    await subscribe(recruiter.token, channelOf(tenant)),
  ];
  await sql('update users set is_active = false where id = $1', monitor.userId);
  await sql('delete from study_site_staff where user_id = $1', recruiter.userId);
  await boardOf(tenant).addCard();
  await expect.poll(() => heard, { timeout: 10_000 }).toEqual([['AccountDeactivated'], ['StudySiteForbiddenAccess']]);
});

test('a frame may span messages, and heart-beats are offered', async () => {
  const frame = connect((await createTenant()).admin.token);
  const said = await converse(frame.slice(0, 30), frame.slice(30), '\n', 'DISCONNECT\nreceipt:a\\cb\n\n\0');
  expect(said).toBe('CONNECTED\nversion:1.2\nheart-beat:10000,10000\n\n\0RECEIPT\nreceipt-id:a\\cb\n\n\0');
});

test('a client that breaks the protocol is told why and closed', async () => {
  const tenant = await createTenant();
  const { token } = tenant.admin;
  const [silent, early, old, sender, endless] = await Promise.all([
    converse(),
    converse(`SUBSCRIBE\nid:1\ndestination:${channelOf(tenant)}\n\n\0`),
    converse('CONNECT\naccept-version:1.0\n\n\0'),
    converse(connect(token), `SEND\ndestination:${channelOf(tenant)}\n\n{}\0`),
    converse(...Array(3).fill('A'.repeat(10_000))),
  ]);
  expect(silent).toContain('no CONNECT frame came within 5 seconds');
  expect(early).toContain('message:NotAuthenticated');
  expect(old).toContain('only STOMP 1.2');
  expect(sender).toContain('only SUBSCRIBE, UNSUBSCRIBE and DISCONNECT');
  expect(endless).toContain('message:StompFrameTooLarge');
});

test('the connection ends when its token expires', async () => {
  const { admin } = await createTenant();
  const token = await control(server, '/token', { email: admin.email, lifetime: '5s' });
  expect(await converse(connect(token))).toMatch(/^CONNECTED.*ERROR\nmessage:NotAuthenticated/s);
});

test('any frames are answered or refused, and never as a fault of the server', async () => {
  const tenant = await createTenant();
  // The filler ends a frame that waits for its body, or overflows it.
  const ending = ['\n\n\0DISCONNECT\n\n\0', ...Array(2).fill('A'.repeat(15_000))];
  await fc.assert(
    fc.asyncProperty(fc.boolean(), stompSoup(channelOf(tenant)), async (connects, frames) => {
      const said = await converse(connects ? connect(tenant.admin.token) : '\n', frames, ...ending);
      expect(said).toMatch(connects ? /^CONNECTED/ : /^ERROR/);
      expect(said).not.toContain('SystemError');
    }),
    fuzzing(80),
  );
});
