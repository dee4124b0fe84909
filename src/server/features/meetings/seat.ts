import type { WebSocket } from '@fastify/websocket';
import * as z from 'zod';
import {
  BEAT_MS,
  MAX_STAFF_IN_ROOM,
  type FromBrowser,
  type FromServer,
  type Person,
  type Signal,
} from '#domain/meetings/protocol.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { accessChannel } from '#server/platform/live-updates.ts';
import type { Platform } from '#server/platform/platform.ts';
import { admit, recheck, recordLeaving, type Attendee } from './attendance.ts';
import { roomChannel } from './store.ts';
import { readRoomToken } from './tokens.ts';

const JOIN_DEADLINE_MS = 5000;
const RECHECK_EVERY_MS = 30_000;
const MAX_MESSAGES_PER_BEAT = 300;
const MAX_UNSENT_BYTES = 1024 * 1024;

const fromBrowser: z.ZodType<FromBrowser> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join'), token: z.string() }),
  z.object({
    type: z.literal('signal'),
    to: z.uuid(),
    signal: z.object({
      description: z.object({ type: z.enum(['offer', 'answer']), sdp: z.string() }).optional(),
      candidate: z.object({ candidate: z.string(), sdpMid: z.string().nullable() }).optional(),
      media: z.object({ microphone: z.boolean(), camera: z.boolean() }).optional(),
    }),
  }),
]);

/** On a room's channel. With `to`, it is for that seat alone. */
export type RoomNews = { from?: string; to?: string } & (
  | { type: 'arrived' | 'present'; person: Person; userId: string | null }
  | { type: 'signal'; from: string; signal: Signal }
  | { type: 'left'; from: string }
  | { type: 'logChanged' }
);

function parse(text: string): FromBrowser {
  try {
    return fromBrowser.parse(JSON.parse(text));
  } catch {
    throw new Problem(400, 'MalformedRequest');
  }
}

/** One person's socket in a room. Seats learn of each other only over `platform.live`, so no node holds a room. */
export class Seat {
  /** Once the socket has closed and that is on record. */
  readonly vacated: Promise<void>;
  readonly #socket: WebSocket;
  readonly #platform: Platform;
  readonly #others = new Map<string, { userId: string | null }>();
  #admission: Promise<void> | undefined;
  #attendee: Attendee | undefined;
  #messages = 0;

  constructor(socket: WebSocket, platform: Platform) {
    this.#socket = socket;
    this.#platform = platform;
    let missedBeats = 0;
    const timers = [
      setTimeout(() => {
        if (!this.#admission) this.#end(new Problem(401, 'RoomTokenInvalid'));
      }, JOIN_DEADLINE_MS),
      setInterval(() => this.#recheck(), RECHECK_EVERY_MS),
      setInterval(() => {
        if (++missedBeats > 2) return socket.terminate();
        this.#messages = 0;
        socket.ping();
        // A page cannot see pings.
        this.#send({ type: 'beat' });
      }, BEAT_MS),
    ];
    socket.on('pong', () => (missedBeats = 0));
    socket.on('message', (chunk: Buffer) => {
      try {
        if (this.#isOpen) this.#answer(parse(chunk.toString()));
      } catch (error) {
        this.#end(error);
      }
    });
    const stopListening = platform.live.listen((channel, news) => this.#hear(channel, news as RoomNews));
    this.vacated = new Promise<void>((resolve) => socket.once('close', () => resolve()))
      .then(() => {
        stopListening();
        for (const timer of timers) clearTimeout(timer);
        return this.#leave();
      })
      .catch((error: unknown) => this.#end(error));
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #send(message: FromServer): void {
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.#socket.terminate();
    if (this.#isOpen) this.#socket.send(JSON.stringify(message));
  }

  /** Only a refusal is final. After a fault of the server's own, the browser comes back. */
  #end(error: unknown): void {
    if (error instanceof Problem) this.#send({ type: 'ended', code: error.body.code });
    else this.#platform.log.error({ err: error }, 'meeting connection failed');
    this.#socket.close();
  }

  #publish({ pass }: Attendee, news: RoomNews): void {
    this.#platform.live.publish(roomChannel(pass.roomId), { ...news, from: pass.id });
  }

  #introduce(attendee: Attendee, type: 'arrived' | 'present', to?: string): void {
    const { pass, name, userId } = attendee;
    this.#publish(attendee, { type, to, userId, person: { peerId: pass.id, name } });
  }

  #answer(message: FromBrowser): void {
    if (++this.#messages > MAX_MESSAGES_PER_BEAT) throw new Problem(400, 'MalformedRequest');
    if (message.type === 'join') this.#admission ??= this.#join(message.token).catch((error) => this.#end(error));
    else if (!this.#attendee) throw new Problem(401, 'RoomTokenInvalid');
    else this.#publish(this.#attendee, { ...message, from: this.#attendee.pass.id });
  }

  async #join(token: string): Promise<void> {
    const attendee = await admit(this.#platform, readRoomToken(this.#platform, token));
    this.#attendee = attendee;
    if (!this.#isOpen) return;
    this.#send({ type: 'joined', peerId: attendee.pass.id });
    this.#send({ type: 'logChanged' });
    this.#introduce(attendee, 'arrived');
    this.#publish(attendee, { type: 'logChanged' });
  }

  #recheck(): void {
    if (this.#attendee) recheck(this.#platform, this.#attendee).catch((error: unknown) => this.#end(error));
  }

  #hear(channel: string, news: RoomNews): void {
    const attendee = this.#attendee;
    if (!attendee || !this.#isOpen) return;
    const { id, roomId, who } = attendee.pass;
    if ('accountId' in who && channel === accessChannel(who.accountId)) this.#recheck();
    if (channel !== roomChannel(roomId) || news.from === id || (news.to ?? id) !== id) return;
    if (news.type === 'logChanged') this.#send({ type: 'logChanged' });
    else if (news.type === 'signal') this.#send({ type: 'signal', from: news.from, signal: news.signal });
    else if (news.type !== 'left') this.#greet(attendee, news);
    else if (this.#others.delete(news.from)) this.#send({ type: 'left', peerId: news.from });
  }

  #greet(attendee: Attendee, { type, person, userId }: Extract<RoomNews, { person: Person }>): void {
    if (userId === attendee.userId) return this.#end(new Problem(409, 'MeetingReplaced'));
    // Someone whose node died comes back without having left.
    for (const [peerId, other] of this.#others)
      if (other.userId === userId && peerId !== person.peerId && this.#others.delete(peerId))
        this.#send({ type: 'left', peerId });
    if (!this.#others.has(person.peerId)) this.#send({ type: 'peer', person });
    this.#others.set(person.peerId, { userId });
    if (type === 'arrived') return this.#introduce(attendee, 'present', person.peerId);
    const staff = [...this.#others.values()].filter((other) => other.userId !== null);
    if (attendee.userId && staff.length >= MAX_STAFF_IN_ROOM) this.#end(new Problem(409, 'MeetingFull'));
  }

  async #leave(): Promise<void> {
    await this.#admission;
    const attendee = this.#attendee;
    if (!attendee) return;
    this.#publish(attendee, { type: 'left', from: attendee.pass.id });
    await recordLeaving(this.#platform, attendee);
    this.#publish(attendee, { type: 'logChanged' });
  }
}
