import type { Media, Person, Signal } from '#domain/meetings/protocol.ts';

const CONNECT_WITHIN_MS = 25_000;

export interface Guest extends Person, Media {
  stream: MediaStream;
}

interface PeerOptions {
  person: Person;
  /** True on exactly one of the two sides. */
  offers: boolean;
  own: MediaStream;
  iceServers: RTCIceServer[];
  send: (signal: Signal) => void;
  onChange: () => void;
  onFailed: () => void;
}

/** The direct connection to one other person in the room. */
export class Peer {
  guest: Guest;
  hasConnected = false;
  readonly #options: PeerOptions;
  readonly #connection: RTCPeerConnection;
  readonly #deadline: ReturnType<typeof setTimeout>;
  #work: Promise<void> = Promise.resolve();

  constructor(options: PeerOptions) {
    const { person, offers, own, iceServers, send, onChange, onFailed } = options;
    const connection = new RTCPeerConnection({ iceServers });
    this.#options = options;
    this.#connection = connection;
    this.#deadline = setTimeout(onFailed, CONNECT_WITHIN_MS);
    this.guest = { ...person, stream: new MediaStream(), microphone: true, camera: true };
    for (const track of own.getTracks()) connection.addTrack(track, own);
    // Someone without a camera still wants to see.
    if (offers && own.getVideoTracks().length === 0) connection.addTransceiver('video', { direction: 'recvonly' });
    connection.addEventListener('track', ({ track }) => this.guest.stream.addTrack(track));
    connection.addEventListener('icecandidate', ({ candidate }) => {
      if (candidate?.candidate) send({ candidate: { candidate: candidate.candidate, sdpMid: candidate.sdpMid } });
    });
    connection.addEventListener('connectionstatechange', () => {
      if (connection.connectionState === 'failed') onFailed();
      if (connection.connectionState !== 'connected') return;
      clearTimeout(this.#deadline);
      this.hasConnected = true;
      onChange();
    });
    if (offers) this.#inTurn(() => this.#describe('offer'));
  }

  #inTurn(task: () => Promise<void>): void {
    this.#work = this.#work.then(task).catch(() => {
      if (this.#connection.signalingState !== 'closed') this.#options.onFailed();
    });
  }

  async #describe(type: 'offer' | 'answer'): Promise<void> {
    await this.#connection.setLocalDescription();
    this.#options.send({ description: { type, sdp: this.#connection.localDescription?.sdp ?? '' } });
  }

  hear({ description, candidate, media }: Signal): void {
    if (media) {
      this.guest = { ...this.guest, ...media };
      this.#options.onChange();
    }
    this.#inTurn(async () => {
      if (description) await this.#connection.setRemoteDescription(description);
      if (description?.type === 'offer') await this.#describe('answer');
      // One address that this browser cannot use does not spoil the others.
      if (candidate) await this.#connection.addIceCandidate(candidate).catch(() => undefined);
    });
  }

  close(): void {
    clearTimeout(this.#deadline);
    this.#connection.close();
  }
}
