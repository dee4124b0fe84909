import type { RoomToken } from '#contract/meetings.ts';
import {
  BEAT_MS,
  MEETING_SOCKET_PATH,
  type FromBrowser,
  type FromServer,
  type JoinProblem,
  type Media,
  type Person,
} from '#domain/meetings/protocol.ts';
import { FailedCall, failureOf, isRefusal, type Failure } from '#domain/platform/failure.ts';
import { joinProblem, openDevices, release } from './devices.ts';
import { Peer, type Guest } from './peer.ts';

const SILENCE_MS = 3 * BEAT_MS;
const RETRY_EVERY_MS = 2000;
const RETRY_FOR_MS = 60_000;

export interface CallView extends Media {
  own?: MediaStream;
  /** Why there is sound but no picture. */
  cameraProblem?: JoinProblem;
  guests: Guest[];
}

export type CallEvent =
  | { type: 'met' }
  | { type: 'leftAlone' }
  | { type: 'dropped' }
  | { type: 'logChanged' }
  | { type: 'ended'; failure: Failure };

/** One person's side of a meeting: their devices, the socket, and a connection to each other person. */
export class Call {
  view: CallView = { microphone: true, camera: true, guests: [] };
  #onEvent: (event: CallEvent) => void = () => {};
  readonly #watchers = new Set<() => void>();
  readonly #peers = new Map<string, Peer>();
  #socket: WebSocket | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;

  readonly watch = (watcher: () => void): (() => void) => {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  };

  /** The returned function hangs up. */
  start(onEvent: (event: CallEvent) => void): () => void {
    this.#onEvent = onEvent;
    return () => this.hangUp();
  }

  #show(changes: Partial<CallView>): void {
    this.view = { ...this.view, ...changes };
    for (const watcher of this.#watchers) watcher();
  }

  async openDevices(signal: AbortSignal): Promise<void> {
    const { stream, cameraProblem } = await openDevices();
    if (signal.aborted) return release(stream);
    this.#show({ own: stream, cameraProblem });
    this.setMedia({ camera: !cameraProblem });
  }

  setMedia(changes: Partial<Media>): void {
    this.#show(changes);
    const { own, microphone, camera } = this.view;
    for (const track of own?.getTracks() ?? []) track.enabled = track.kind === 'audio' ? microphone : camera;
    for (const to of this.#peers.keys()) this.#tellMedia(to);
  }

  #tellMedia(to: string): void {
    const { microphone, camera } = this.view;
    this.#send({ type: 'signal', to, signal: { media: { microphone, camera } } });
  }

  #send(message: FromBrowser): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  async enter(fetchToken: () => Promise<RoomToken>, signal: AbortSignal): Promise<void> {
    const { token, iceServers } = await fetchToken().catch((error: unknown) => {
      throw isRefusal(failureOf(error)) ? error : joinProblem('MeetingUnreachable');
    });
    signal.throwIfAborted();
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api${MEETING_SOCKET_PATH}`);
    this.#socket = socket;
    let ownId = '';
    return new Promise((resolve, reject) => {
      const stop = (failure?: Failure): void => {
        if (this.#socket !== socket) return;
        this.#leaveRoom();
        if (!ownId) reject(failure ? new FailedCall(failure) : joinProblem('MeetingUnreachable'));
        else this.#onEvent(failure ? { type: 'ended', failure } : { type: 'dropped' });
      };
      // A connection that a phone lost in a tunnel is never closed: it only falls silent.
      const expectMore = (): void => {
        clearTimeout(this.#silence);
        this.#silence = setTimeout(() => stop(), SILENCE_MS);
      };
      expectMore();
      socket.addEventListener('open', () => this.#send({ type: 'join', token }));
      socket.addEventListener('close', () => stop());
      socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
        if (this.#socket !== socket) return;
        expectMore();
        const message = JSON.parse(data) as FromServer;
        if (message.type === 'joined') {
          ownId = message.peerId;
          resolve();
        } else if (message.type === 'peer') this.#meet(message.person, ownId, iceServers, stop);
        else if (message.type === 'signal') this.#peers.get(message.from)?.hear(message.signal);
        else if (message.type === 'left') this.#part(message.peerId);
        else if (message.type === 'ended') stop({ status: 409, code: message.code });
        else if (message.type === 'logChanged') this.#onEvent(message);
      });
    });
  }

  async reenter(fetchToken: () => Promise<RoomToken>, signal: AbortSignal): Promise<void> {
    for (const deadline = Date.now() + RETRY_FOR_MS; ; signal.throwIfAborted()) {
      try {
        return await this.enter(fetchToken, signal);
      } catch (error) {
        if (isRefusal(failureOf(error)) || Date.now() > deadline) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_EVERY_MS));
    }
  }

  #meet(person: Person, ownId: string, iceServers: RTCIceServer[], stop: (failure?: Failure) => void): void {
    const { peerId } = person;
    const peer: Peer = new Peer({
      person,
      offers: ownId < peerId,
      own: this.view.own ?? new MediaStream(),
      iceServers,
      send: (signal) => this.#send({ type: 'signal', to: peerId, signal }),
      onChange: () => this.#showGuests(),
      onFailed: () => {
        if (peer.hasConnected) stop();
        // A newcomer who cannot get through must not end the call of those who are talking.
        else if (this.view.guests.length > 0) this.#part(peerId);
        else stop(joinProblem('MeetingNoRoute').failure);
      },
    });
    this.#peers.set(peerId, peer);
    this.#tellMedia(peerId);
  }

  #part(peerId: string): void {
    this.#peers.get(peerId)?.close();
    this.#peers.delete(peerId);
    this.#showGuests();
  }

  #showGuests(): void {
    const wasAlone = this.view.guests.length === 0;
    const guests = [...this.#peers.values()].filter(({ hasConnected }) => hasConnected).map(({ guest }) => guest);
    this.#show({ guests });
    if (wasAlone !== (guests.length === 0)) this.#onEvent({ type: wasAlone ? 'met' : 'leftAlone' });
  }

  #leaveRoom(): void {
    clearTimeout(this.#silence);
    this.#socket?.close();
    this.#socket = undefined;
    for (const peer of this.#peers.values()) peer.close();
    this.#peers.clear();
    this.#show({ guests: [] });
  }

  hangUp(): void {
    this.#leaveRoom();
    release(this.view.own);
    this.#show({ own: undefined });
  }
}
