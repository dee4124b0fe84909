import { randomUUID } from 'node:crypto';
import type { WebSocket } from '@fastify/websocket';
import type { IFrame } from '@stomp/stompjs';
import { HEARTBEAT_MS, MAX_SUBSCRIPTIONS } from '#contract/channel.ts';
import type { Caller } from '../access/authenticator.ts';
import { asMember, requirePermission } from '../access/member.ts';
import { auditStatement } from '../audit/events.ts';
import { problemFor } from '../http/error-handler.ts';
import { Problem } from '../http/problem.ts';
import { accessChannel } from '../live-updates.ts';
import type { Platform } from '../platform.ts';
import { frameReader, writeFrame } from './frames.ts';
import { subscriptionTo, type ServedChannel, type Subscription } from './subscription.ts';

const CONNECT_DEADLINE_MS = 5000;
const RECHECK_EVERY_MS = 30_000;
const MAX_WAITING_TASKS = 500;
const MAX_UNSENT_BYTES = 1024 * 1024;
/** A browser wakes a background tab's timers only once a minute. */
const SILENCE_MARGIN_MS = 70_000;
const MAX_TIMER_MS = 24 * 3_600_000;

const invalid = (cause: string): Problem => new Problem(400, 'MalformedRequest', { cause });

/** One client's STOMP 1.2 session. It can only listen, and its access is checked again before every message. */
export class StompConnection {
  readonly #socket: WebSocket;
  readonly #platform: Platform;
  readonly #channels: readonly ServedChannel[];
  readonly #correlationId = randomUUID();
  readonly #subscriptions = new Map<string, Subscription>();
  readonly #timers: NodeJS.Timeout[] = [];
  #caller: Caller | undefined;
  #silence: NodeJS.Timeout | undefined;
  #work: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(socket: WebSocket, platform: Platform, channels: readonly ServedChannel[]) {
    this.#socket = socket;
    this.#platform = platform;
    this.#channels = channels;
    const readFrames = frameReader();
    socket.on('message', (chunk: Buffer) => {
      this.#silence?.refresh();
      this.#inTurn(async () => {
        for (const frame of readFrames(chunk)) if (this.#isOpen) await this.#answer(frame);
      });
    });
    const stopListening = platform.live.listen((channel, message) => this.#deliver(channel, message));
    socket.on('close', () => {
      stopListening();
      for (const timer of this.#timers) clearTimeout(timer);
    });
    this.#after(CONNECT_DEADLINE_MS, () => {
      if (!this.#caller) this.#fail(invalid(`no CONNECT frame came within ${CONNECT_DEADLINE_MS / 1000} seconds`));
    });
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #after(delay: number, act: () => void): NodeJS.Timeout {
    const timer = setTimeout(act, Math.min(delay, MAX_TIMER_MS));
    this.#timers.push(timer);
    return timer;
  }

  #every(period: number, act: () => void): void {
    this.#timers.push(setInterval(act, Math.min(period, MAX_TIMER_MS)));
  }

  /** Frames and messages keep their order, although each waits on the database. */
  #inTurn(task: () => Promise<void>): void {
    if (++this.#waiting > MAX_WAITING_TASKS || this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.#socket.terminate();
    this.#work = this.#work
      .then(() => (this.#isOpen ? task() : undefined))
      .catch((error: unknown) => this.#fail(error))
      .finally(() => this.#waiting--);
  }

  #fail(error: unknown): void {
    if (!this.#isOpen) return;
    if (!(error instanceof Problem)) this.#platform.log.error({ err: error }, 'live connection failed');
    const { body } = problemFor(error);
    const headers = { message: body.code, version: '1.2', 'content-type': 'application/problem+json' };
    this.#socket.send(writeFrame('ERROR', headers, JSON.stringify(body)));
    this.#socket.close();
  }

  /** Without a subscription, only that the account is active. A refused subscription is audited. */
  async #requireAccess(subscription?: Subscription): Promise<void> {
    if (!this.#caller || this.#platform.authenticator.isRevoked(this.#caller))
      throw new Problem(401, 'NotAuthenticated');
    const { orgId, studyId, siteId, userId } = subscription?.params ?? {};
    const { accountId } = this.#caller;
    const visit = { accountId, orgId, correlationId: this.#correlationId, operation: 'subscribe' };
    const refusal = await asMember(this.#platform.database, visit, (member, { beforeCommit }) => {
      try {
        if (userId && userId !== member.userId) throw new Problem(403, 'NotAllowed');
        if (subscription) requirePermission(member, subscription.permission, subscription.params);
        return Promise.resolve(undefined);
      } catch (error) {
        const { code } = (error as Problem).body;
        beforeCommit(auditStatement({ action: 'refused', studyId, siteId, details: { code } }));
        return Promise.resolve(error as Problem);
      }
    });
    if (refusal) throw refusal;
  }

  async #recheck(): Promise<void> {
    if (this.#subscriptions.size === 0) await this.#requireAccess();
    for (const subscription of this.#subscriptions.values()) await this.#requireAccess(subscription);
  }

  async #connect({ headers }: IFrame): Promise<void> {
    if (!headers['accept-version']?.split(',').includes('1.2')) throw invalid('only STOMP 1.2 is supported');
    this.#caller = await this.#platform.authenticator.identify(headers.Authorization ?? headers.authorization);
    await this.#requireAccess();
    if (!this.#caller || !this.#isOpen) return;
    this.#after(this.#caller.expiresAt - Date.now(), () => this.#fail(new Problem(401, 'NotAuthenticated')));
    this.#every(RECHECK_EVERY_MS, () => this.#inTurn(() => this.#recheck()));
    const [canSend = 0, wants = 0] = (headers['heart-beat'] ?? '').split(',').map(Number);
    if (wants > 0) this.#every(Math.max(wants, HEARTBEAT_MS), () => this.#socket.send('\n'));
    if (canSend > 0) {
      this.#silence = this.#after(Math.max(canSend, HEARTBEAT_MS) + SILENCE_MARGIN_MS, () => this.#socket.terminate());
    }
    this.#socket.send(writeFrame('CONNECTED', { version: '1.2', 'heart-beat': `${HEARTBEAT_MS},${HEARTBEAT_MS}` }));
  }

  async #subscribe({ headers: { id, destination } }: IFrame): Promise<void> {
    if (!id || !destination) throw invalid('SUBSCRIBE needs the headers id and destination');
    if (this.#subscriptions.has(id)) throw invalid('this subscription id is in use');
    if (this.#subscriptions.size >= MAX_SUBSCRIPTIONS) {
      throw invalid(`a connection holds at most ${MAX_SUBSCRIPTIONS} subscriptions`);
    }
    const subscription = subscriptionTo(this.#channels, destination);
    await this.#requireAccess(subscription);
    this.#subscriptions.set(id, subscription);
  }

  async #answer(frame: IFrame): Promise<void> {
    const { command, headers } = frame;
    if (!this.#caller) {
      if (command !== 'CONNECT' && command !== 'STOMP') throw new Problem(401, 'NotAuthenticated');
      return this.#connect(frame);
    }
    if (command === 'SUBSCRIBE') await this.#subscribe(frame);
    else if (command === 'UNSUBSCRIBE') this.#subscriptions.delete(headers.id ?? '');
    else if (command !== 'DISCONNECT') throw invalid('only SUBSCRIBE, UNSUBSCRIBE and DISCONNECT may follow CONNECT');
    if (headers.receipt) this.#socket.send(writeFrame('RECEIPT', { 'receipt-id': headers.receipt }));
    if (command === 'DISCONNECT') this.#socket.close();
  }

  #deliver(channel: string, published: unknown): void {
    if (!this.#caller) return;
    const { accountId } = this.#caller;
    const isAccessNews = channel === accessChannel(accountId);
    if (isAccessNews) this.#inTurn(() => this.#recheck());
    for (const [id, subscription] of this.#subscriptions) {
      const { read, params } = subscription;
      if (subscription.channel !== channel && !(isAccessNews && read)) continue;
      this.#inTurn(async () => {
        await this.#requireAccess(subscription);
        const visit = { accountId, orgId: params.orgId, correlationId: this.#correlationId, operation: 'subscribe' };
        const data = read
          ? await asMember(this.#platform.database, visit, (member, { sql }) => read({ sql, member }))
          : published;
        const headers = { subscription: id, destination: subscription.destination, 'message-id': randomUUID() };
        const body = JSON.stringify({ data });
        this.#socket.send(writeFrame('MESSAGE', { ...headers, 'content-type': 'application/json' }, body));
      });
    }
  }
}
